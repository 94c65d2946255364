#include "authoring/scaffold.h"

#include "base/file.h"
#include "base/places.h"
#include "base/text.h"
#include "problem/folder.h"

static bool copy_tree(const char *from, const char *to, Error *error) {
    SCOPED_ARENA scratch = {0};
    if (!folder_exists(from)) {
        Bytes contents;
        return file_read(from, PROBLEM_FILE_LIMIT_BYTES, &scratch, &contents, error) &&
               file_create(to, contents, error);
    }
    const char **names;
    size_t count;
    if (!folder_make(to, 0777, error) || !folder_list(from, &scratch, &names, &count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!copy_tree(path_join(&scratch, from, names[i]), path_join(&scratch, to, names[i]), error))
            return false;
    return true;
}

bool scaffold_problem(const char *folder, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *template, **names;
    size_t count = 0;
    if (!place_shipped("template", &scratch, &template, error) ||
        (folder_exists(folder) && !folder_list(folder, &scratch, &names, &count, error)))
        return false;
    if (count > 0 || file_exists(folder))
        return fail_input(error, "\"%s\" already exists and was left as it is; name a new or empty folder",
                          text_printable_name(folder, &scratch));
    return copy_tree(template, folder, error);
}
