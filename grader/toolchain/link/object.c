#include "toolchain/link/object.h"

#include "base/elf.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

enum { MOST_UNDEFINED = 4096, HUGE_DATA_BYTES = 1 << 30 };

static bool has_huge_data(const Elf *elf) {
    uint64_t room = HUGE_DATA_BYTES;
    for (size_t i = 0; i < elf->header.e_shnum; i++)
        if (__builtin_sub_overflow(room, elf->sections[i].sh_size, &room))
            return true;
    return false;
}

bool object_read(Bytes file, Arena *arena, Object *object) {
    *object = (Object){0};
    SCOPED_ARENA scratch = {0};
    Elf elf;
    const Elf64_Shdr *table = elf_read(file, &scratch, &elf) ? elf_section(&elf, ".symtab") : NULL;
    if (!table)
        return false;
    const Elf64_Shdr *stack = elf_section(&elf, ".note.GNU-stack");
    object->needs_executable_stack = stack && (stack->sh_flags & SHF_EXECINSTR);
    object->has_huge_data = has_huge_data(&elf);
    Bytes symbols = elf_contents(&elf, table);
    for (size_t at = 0; at + sizeof(Elf64_Sym) <= symbols.size; at += sizeof(Elf64_Sym)) {
        Elf64_Sym symbol;
        memcpy(&symbol, symbols.data + at, sizeof symbol);
        if (ELF64_ST_BIND(symbol.st_info) == STB_LOCAL)
            continue;
        const char *name = elf_name(&elf, table->sh_link, symbol.st_name);
        if (!name || object->undefined_count == MOST_UNDEFINED)
            return false;
        object->has_narrow_result |= strcmp(name, SHIM_NARROW_RESULT) == 0;
        /* The linker makes the GOT itself. */
        if (symbol.st_shndx == SHN_UNDEF && strcmp(name, "_GLOBAL_OFFSET_TABLE_") != 0)
            *ARENA_PUSH(arena, object->undefined, object->undefined_count) =
                (UndefinedSymbol){arena_strdup(arena, name), .is_weak = ELF64_ST_BIND(symbol.st_info) == STB_WEAK};
    }
    return true;
}

bool object_uses(const Object *object, const char *names) {
    for (size_t i = 0; i < object->undefined_count; i++)
        if (name_is_among(object->undefined[i].name, names))
            return true;
    return false;
}
