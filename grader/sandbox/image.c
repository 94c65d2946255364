#include "sandbox/image.h"

#include "base/file.h"

#include <elf.h>
#include <string.h>

bool image_read(int program, Image *image, Error *error) {
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    *image = (Image){0};
    bool is_elf = fd_read_at(program, &header, sizeof header, 0) && memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
                  header.e_ident[EI_CLASS] == ELFCLASS64;
    for (size_t index = 0; is_elf && index < header.e_phnum; index++) {
        is_elf = fd_read_at(program, &segment, sizeof segment, (off_t)(header.e_phoff + index * sizeof segment));
        if (is_elf && segment.p_type == PT_INTERP)
            image->names_loader = true;
        if (is_elf && (segment.p_type == PT_LOAD || segment.p_type == PT_TLS) &&
            __builtin_add_overflow(image->load_bytes, segment.p_memsz, &image->load_bytes))
            image->load_bytes = UINT64_MAX;
    }
    return is_elf || fail_internal(error, "the sandbox was given a program that is not a 64-bit executable");
}
