#include "sandbox/image.h"

#include "base/elf.h"

#include <unistd.h>

bool image_read(int program, Image *image, Error *error) {
    SCOPED_ARENA scratch = {0};
    char first_page[4096];
    ssize_t size = pread(program, first_page, sizeof first_page, 0);
    Elf elf;
    *image = (Image){0};
    if (size < 0 || !elf_read((Bytes){first_page, (size_t)size}, &scratch, &elf))
        return fail_internal(error, "the sandbox was given a program that is not a 64-bit executable");
    for (const Elf64_Phdr *segment = elf.segments; segment < elf.segments + elf.header.e_phnum; segment++) {
        image->names_loader |= segment->p_type == PT_INTERP;
        if ((segment->p_type == PT_LOAD || segment->p_type == PT_TLS) &&
            __builtin_add_overflow(image->load_bytes, segment->p_memsz, &image->load_bytes))
            image->load_bytes = UINT64_MAX;
    }
    return true;
}
