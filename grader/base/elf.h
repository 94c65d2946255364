/* Reads 64-bit ELF files. They are untrusted, since a source can hold assembly, so every offset is checked. */
#pragma once

#include "base/arena.h"

#include <elf.h>

typedef struct {
    Bytes file;
    Elf64_Ehdr header;
    Elf64_Shdr *sections; /* copies, as many as the header says */
    Elf64_Phdr *segments;
} Elf;

/* False if `file`, which is borrowed, is not ELF or its program headers lie outside it. If the section headers do, it
 * has no sections, so the first page of an executable is enough to read its segments. */
bool elf_read(Bytes file, Arena *arena, Elf *elf);
/* Empty if the section is NULL or lies outside the file. */
Bytes elf_contents(const Elf *elf, const Elf64_Shdr *section);
/* The name at `offset` in the section numbered `table`; NULL if there is none of a sane length. */
const char *elf_name(const Elf *elf, size_t table, size_t offset);
/* The first section of that name, or NULL. */
const Elf64_Shdr *elf_section(const Elf *elf, const char *name);
