/* A sanitizer's report, which the program under it can forge. */
#include "targets.h"

#include "analysis/fault.h"

#include <string.h>

const char *fuzz_fault(Bytes data, Arena *arena) {
    Fault fault;
    if (!fault_read(bytes_copy(arena, data), arena, &fault))
        return NULL;
    if (fault.line < 0 || fault.frame_count > FAULT_MOST_FRAMES)
        return "a line or a count of frames is out of range";
    return fault.kind[0] && fuzz_is_utf8(fault.message) && !strchr(fault.message, '\x1b')
               ? NULL
               : "a fault has no kind, or its message is not printable";
}
