#include "toolchain/build/expansion.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>

#define EXPANDED_FILE "submission.i"

enum { MOST_EXPANDED_BYTES = 8 * SOURCE_LIMIT_BYTES, MARKER_BYTES = 128, NOT_THE_USERS = SOURCE_MOST_FILES };

/* From `# LINE "FILE" FLAGS`. A name that the user's own #line gave counts as the unit's file. */
static bool read_marker(Bytes line, const Source *source, size_t unit_file, SourcePlace *place) {
    if (line.size < 3 || memcmp(line.data, "# ", 2) != 0 || line.data[2] < '0' || line.data[2] > '9')
        return false;
    char marker[MARKER_BYTES] = {0}, *name;
    memcpy(marker, line.data, line.size < sizeof marker ? line.size : sizeof marker - 1);
    long number = strtol(marker + 2, &name, 10);
    name += strspn(name, " \"");
    *place = (SourcePlace){unit_file, number < SOURCE_LIMIT_BYTES ? (int)number : 0};
    for (size_t file = 0; file < source_file_count(source); file++) {
        SCOPED_ARENA scratch = {0};
        const char *own = arena_printf(&scratch, "%s\"", compiled_name(file, &scratch));
        place->file = strncmp(name, own, strlen(own)) == 0 ? file : place->file;
    }
    if (*name == '/' || *name == '<' || strstr(name, HEADERS_FILE) || strstr(name, PRELUDE_FILE))
        place->file = NOT_THE_USERS;
    return true;
}

void expansion_read(Bytes output, const Source *source, size_t unit_file, Arena *arena, Expansion *expansion) {
    Buffer texts[SOURCE_MOST_FILES] = {0}, all = {0};
    int newlines[SOURCE_MOST_FILES] = {0};
    SourcePlace place = {.file = NOT_THE_USERS};
    for (Bytes line; messages_next_line(&output, &line);) {
        if (read_marker(line, source, unit_file, &place))
            continue;
        if (place.file != NOT_THE_USERS && line.size > 0) {
            for (; newlines[place.file] + 1 < place.line; newlines[place.file]++)
                buffer_putc(&texts[place.file], '\n');
            /* A system header's macro breaks its line in parts. */
            buffer_printf(&texts[place.file], "%.*s%c", (int)line.size, line.data, *line.data == '#' ? '\n' : ' ');
            newlines[place.file] += *line.data == '#';
            buffer_printf(&all, "%.*s\n", (int)line.size, line.data);
        }
        place.line++;
    }
    for (size_t file = 0; file < SOURCE_MOST_FILES; file++)
        expansion->files[file] = buffer_finish(&texts[file], arena);
    expansion->all = buffer_finish(&all, arena);
}

bool expand_unit(const BuildDir *dir, const BuildRequest *request, const Unit *unit, const char *flags,
                 Expansion *expansion, Error *error) {
    Compilation compilation;
    Bytes output = bytes_of("");
    const char *action = arena_printf(dir->arena, "%s -E -dD -o " EXPANDED_FILE, flags);
    if (!compile_unit(dir, request, unit, "", action, &compilation, error) ||
        (compilation.succeeded && !build_dir_map(dir, EXPANDED_FILE, &output, error)))
        return false;
    bool is_usable = compilation.succeeded && output.size <= MOST_EXPANDED_BYTES;
    expansion_read(is_usable ? output : bytes_of(""), request->source, unit->file, dir->arena, expansion);
    if (!is_usable)
        expansion->all = expansion->files[unit->file] = source_file(request->source, unit->file)->text;
    return true;
}
