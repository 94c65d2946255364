/* What an executable asks of the kernel before its first instruction, where no filter sees it. */
#pragma once

#include "base/error.h"

#include <stdint.h>

typedef struct {
    bool names_loader;   /* the kernel would open that file, and run it instead */
    uint64_t load_bytes; /* of address space; UINT64_MAX if it is more */
} Image;

/* Fails for anything but a 64-bit ELF file. */
bool image_read(int program, Image *image, Error *error);
