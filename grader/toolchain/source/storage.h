/* Where the arrays of a source live, as far as its tokens show. */
#pragma once

#include "base/arena.h"

typedef enum { STORAGE_UNKNOWN, STORAGE_STATIC, STORAGE_STACK } Storage;

/* Of the declared arrays that are indexed on this line; unknown unless they all agree. */
Storage storage_on_line(Bytes text, int line);
