#include "toolchain/link/object.h"

#include "base/elf.h"
#include "toolchain/source/shim.h"
#include "toolchain/source/tokenize.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_UNDEFINED = 4096 };

static uint64_t saturating_add(uint64_t left, uint64_t right) {
    return left + right < left ? UINT64_MAX : left + right;
}

static int by_name(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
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
    for (size_t i = 0; i < elf.header.e_shnum; i++)
        object->size_bytes = saturating_add(object->size_bytes, elf.sections[i].sh_size);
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
        else if (symbol.st_shndx != SHN_UNDEF)
            *ARENA_PUSH(arena, object->defined, object->defined_count) = name;
    }
    if (object->defined)
        qsort(object->defined, object->defined_count, sizeof *object->defined, by_name);
    return true;
}

bool object_defines(const Object *object, const char *name) {
    return object->defined && bsearch(&name, object->defined, object->defined_count, sizeof name, by_name);
}

static void add_undefined(Object *merged, UndefinedSymbol symbol, Arena *arena) {
    for (size_t i = 0; i < merged->undefined_count; i++) {
        if (strcmp(merged->undefined[i].name, symbol.name) == 0) {
            merged->undefined[i].is_weak &= symbol.is_weak;
            return;
        }
    }
    *ARENA_PUSH(arena, merged->undefined, merged->undefined_count) = symbol;
}

Object object_merge(const Object *objects, size_t count, Arena *arena) {
    if (count == 1)
        return *objects;
    Object merged = {0};
    for (const Object *object = objects; object < objects + count; object++) {
        merged.size_bytes = saturating_add(merged.size_bytes, object->size_bytes);
        merged.has_narrow_result |= object->has_narrow_result;
        merged.needs_executable_stack |= object->needs_executable_stack;
        for (size_t i = 0; i < object->defined_count; i++)
            *ARENA_PUSH(arena, merged.defined, merged.defined_count) = object->defined[i];
    }
    if (merged.defined)
        qsort(merged.defined, merged.defined_count, sizeof *merged.defined, by_name);
    /* Past the most, the linker finds the rest undefined. */
    for (const Object *object = objects; object < objects + count; object++)
        for (size_t i = 0; i < object->undefined_count && merged.undefined_count < MOST_UNDEFINED; i++)
            if (!object_defines(&merged, object->undefined[i].name))
                add_undefined(&merged, object->undefined[i], arena);
    return merged;
}

bool object_uses(const Object *object, const char *names) {
    for (size_t i = 0; i < object->undefined_count; i++)
        if (name_is_among(object->undefined[i].name, names))
            return true;
    return false;
}

bool object_reads_input(const Object *object) {
    return object_uses(
        object,
        "stdin _IO_2_1_stdin_ scanf vscanf wscanf vwscanf __isoc99_scanf __isoc99_vscanf "
        "__isoc99_wscanf __isoc99_vwscanf __isoc23_scanf __isoc23_vscanf __isoc23_wscanf __isoc23_vwscanf "
        "getchar getchar_unlocked getwchar getwchar_unlocked gets __gets_chk read __read_chk readv pread pread64 "
        "preadv mmap mmap64 fopen fopen64 fdopen syscall");
}
