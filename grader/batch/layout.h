/* How a class's folders are laid out: at which depth the students are, and which problem a name stands for. */
#pragma once

#include "batch/intake.h"
#include "batch/listing.h"

typedef struct {
    size_t student_level; /* the index, in an item's names, of the one that names its student */
    bool by_problem;      /* the folders just above that are named after problems */
    bool of_downloads;    /* the folders there are not students, but each a download from Canvas or Moodle */
} Layout;

Layout layout_find(const IntakeRequest *request, const Listing *listing);
/* The assigned or known problem that a folder's name or a file's stem spells, or NULL. */
const Task *layout_problem_named(const IntakeRequest *request, const char *stem);
/* Whether a file may be taken for this known problem without being told. One from a later release may not: it would
 * change the grades of a class that was graded before. */
bool layout_may_guess(const IntakeRequest *request, const Task *known);
/* A folder's name, without the ending if the folder is a zip. */
const char *layout_folder_name(const char *name, Arena *arena);
