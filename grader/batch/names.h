/* What the names in a class's folder say: whose work a file is, and for which problem. */
#pragma once

#include "report/cohort.h"

/* The name that Canvas or Moodle gives a file or folder in a download. */
typedef struct {
    Platform platform;
    const char *student;
    const char *id; /* or NULL */
    bool late;
    int64_t upload;       /* Canvas's number for the file, which grows with time; else 0 */
    const char *original; /* the name that the student gave the file; may be empty */
} PlatformName;

bool name_read_platform(const char *name, Arena *arena, PlatformName *parsed);
/* Reads the first of `names` that is a platform's, and gives its address; or NULL. */
const char **name_find_platform(const char **names, size_t count, Arena *arena, PlatformName *parsed);
/* Hidden files, and what editors, archivers and file managers leave behind. */
bool name_is_leftover(const char *name);
bool name_is_zip(const char *name);
bool name_is_header(const char *name);
/* Whether a folder that holds a file of this name is a problem's. */
bool name_marks_problem(const char *name);
/* The name without its ending, if that is one that C files arrive with; else NULL. */
const char *name_c_stem(const char *name, Arena *arena);
/* Whether `stem` is the problem's id, but for letter case and `_` or a blank for `-`. With `or_copy`, it may
 * also end as copies do: "-1", " (2)" or " copy". */
bool name_spells_problem(const char *stem, const char *id, bool or_copy);
/* The same for the name of a source or header: "Add-1.h" spells "add.h". */
bool name_spells_file(const char *name, const char *wanted);
/* The one of `wanted` that `name` is, or else spells; or NULL. */
const char *name_among_files(const char *name, Texts wanted);
/* As valid UTF-8: zips made on Windows hold names in other encodings. */
const char *name_decoded(const char *name, Arena *arena);
/* Only the letters and digits, in lower case and without accents, so that spellings of one name are equal. */
const char *name_folded(const char *name, Arena *arena);
/* A name that any file system takes. One that had to be changed ends in a digest, so that no two become one. */
const char *name_for_file(const char *name, Arena *arena);
/* How many bytes all the names of the students who handed something in start with alike. GitHub Classroom calls each
 * clone ASSIGNMENT-LOGIN. */
size_t names_common_prefix(const Cohort *cohort);
