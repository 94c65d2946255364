#include "toolchain/link/object.h"

#include "base/elf.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

enum { MOST_NEEDS = 4096, HUGE_DATA_BYTES = 1 << 30 };

static bool has_huge_data(const Elf *elf) {
    uint64_t room = HUGE_DATA_BYTES;
    for (const Elf64_Shdr *section = elf->sections; section < elf->sections + elf->header.e_shnum; section++)
        if (__builtin_sub_overflow(room, section->sh_size, &room))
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
    object->runs_code_on_stack = stack && (stack->sh_flags & SHF_EXECINSTR);
    object->has_huge_data = has_huge_data(&elf);
    Bytes symbols = elf_contents(&elf, table);
    for (size_t at = 0; at + sizeof(Elf64_Sym) <= symbols.size; at += sizeof(Elf64_Sym)) {
        Elf64_Sym symbol;
        memcpy(&symbol, symbols.data + at, sizeof symbol);
        if (ELF64_ST_BIND(symbol.st_info) == STB_LOCAL)
            continue;
        const char *name = elf_name(&elf, table->sh_link, symbol.st_name);
        if (!name || object->need_count == MOST_NEEDS)
            return false;
        object->has_narrow_result |= strcmp(name, SHIM_NARROW_RESULT) == 0;
        /* The linker makes the offset table itself. */
        if (symbol.st_shndx == SHN_UNDEF && strcmp(name, "_GLOBAL_OFFSET_TABLE_") != 0)
            *ARENA_PUSH(arena, object->needs, object->need_count) =
                (Need){arena_strdup(arena, name), .is_optional = ELF64_ST_BIND(symbol.st_info) == STB_WEAK};
    }
    return true;
}

bool object_needs(const Object *object, const char *names) {
    for (size_t i = 0; i < object->need_count; i++)
        if (name_is_among(object->needs[i].name, names))
            return true;
    return false;
}
