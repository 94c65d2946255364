#include "batch/export.h"

#include "base/file.h"
#include "batch/names.h"

static bool export_file(const JudgedFile *file, const char *folder, Error *error) {
    SCOPED_ARENA scratch = {0};
    Bytes contents;
    Error refused;
    /* What is too large to compile is no use to a comparison either. */
    if (!file->file || !file_read(file->file, SOURCE_LIMIT_BYTES, &scratch, &contents, &refused))
        return true;
    /* The tools go by the ending. */
    const char *stem = name_c_stem(file->name, &scratch);
    const char *name =
        stem ? arena_printf(&scratch, "%s.c", name_for_file(stem, &scratch)) : name_for_file(file->name, &scratch);
    return folder_make(folder, 0777, error) && file_replace(path_join(&scratch, folder, name), contents, error);
}

bool export_sources(const Cohort *cohort, const char *folder, Error *error) {
    for (const CohortEntry *entry = cohort->entries; entry < cohort->entries + cohort->entry_count; entry++) {
        SCOPED_ARENA scratch = {0};
        const char *own = arena_printf(&scratch, "%s/%s/%s", folder, name_for_file(entry->report.problem, &scratch),
                                       name_for_file(entry->report.student, &scratch));
        for (size_t i = 0; i < entry->file_count; i++)
            if (!export_file(&entry->files[i], own, error))
                return false;
    }
    return true;
}
