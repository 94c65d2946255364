#include "base/elf.h"

#include <string.h>

enum { MOST_NAME_BYTES = 4096 };

static bool lies_within(Bytes file, uint64_t offset, uint64_t size) {
    return offset <= file.size && size <= file.size - offset;
}

static void *copy_table(Bytes file, uint64_t offset, size_t size, Arena *arena) {
    return lies_within(file, offset, size) ? arena_copy(arena, file.data + offset, size) : NULL;
}

bool elf_read(Bytes file, Arena *arena, Elf *elf) {
    *elf = (Elf){.file = file};
    Elf64_Ehdr *header = &elf->header;
    if (file.size < sizeof *header)
        return false;
    memcpy(header, file.data, sizeof *header);
    if (memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 || header->e_ident[EI_CLASS] != ELFCLASS64)
        return false;
    elf->sections = copy_table(file, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr), arena);
    elf->segments = copy_table(file, header->e_phoff, header->e_phnum * sizeof(Elf64_Phdr), arena);
    header->e_shnum = elf->sections ? header->e_shnum : 0;
    return elf->segments != NULL;
}

Bytes elf_contents(const Elf *elf, const Elf64_Shdr *section) {
    if (!section || !lies_within(elf->file, section->sh_offset, section->sh_size))
        return bytes_of("");
    return (Bytes){elf->file.data + section->sh_offset, section->sh_size};
}

const char *elf_name(const Elf *elf, size_t table, size_t offset) {
    Bytes names = elf_contents(elf, table < elf->header.e_shnum ? &elf->sections[table] : NULL);
    if (offset >= names.size)
        return NULL;
    size_t room = names.size - offset < MOST_NAME_BYTES ? names.size - offset : MOST_NAME_BYTES;
    return memchr(names.data + offset, '\0', room) ? names.data + offset : NULL;
}

const Elf64_Shdr *elf_section(const Elf *elf, const char *name) {
    for (size_t i = 0; i < elf->header.e_shnum; i++) {
        const char *found = elf_name(elf, elf->header.e_shstrndx, elf->sections[i].sh_name);
        if (found && strcmp(found, name) == 0)
            return &elf->sections[i];
    }
    return NULL;
}
