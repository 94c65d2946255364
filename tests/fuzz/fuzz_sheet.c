/* A roster, as a spreadsheet saves it. */
#include "targets.h"

#include "batch/sheet.h"

const char *fuzz_sheet(Bytes data, Arena *arena) {
    Sheet sheet;
    Error error = {0};
    if (!sheet_parse(data, arena, &sheet, &error))
        return fuzz_is_refusal(&error) ? NULL : "a sheet was refused without a reason";
    for (size_t row = 0; row < sheet.count; row++) {
        if (sheet.rows[row].count == 0)
            return "an empty row was kept";
        for (size_t column = 0; column < sheet.rows[row].count; column++)
            if (!fuzz_is_utf8(sheet.rows[row].cells[column]))
                return "a cell is not UTF-8";
    }
    return NULL;
}
