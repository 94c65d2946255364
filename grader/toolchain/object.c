#include "toolchain/object.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"
#include "toolchain/scan.h"
#include "toolchain/shim.h"

#include <elf.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_TABLE_BYTES = 16 * 1024 * 1024, MOST_NAME_BYTES = 4096, SECTION_IS_LARGE = 0x10000000 };

/* A call of NAME goes to grader_NAME, or in a counted program to grader_counted_NAME. */
static const char DRIVER_FUNCTIONS[] = "malloc calloc realloc reallocarray free getline getdelim exit read write";
static const char COUNTED_FUNCTIONS[] = "memset memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat "
                                        "strncat strdup strchr strrchr strstr qsort calloc realloc free scanf fscanf "
                                        "fread fgets";

static const struct {
    const char *symbol;
    const char *same_as;
} SYNONYMS[] = {
    {"__getdelim", "getdelim"},    {"__isoc99_scanf", "scanf"},   {"__isoc23_scanf", "scanf"},
    {"__isoc99_fscanf", "fscanf"}, {"__isoc23_fscanf", "fscanf"}, {"memcpy", "memmove"},
};

typedef struct {
    int fd;
    size_t size;
    Arena *arena;
    Elf64_Ehdr header;
    Elf64_Shdr *sections;
} File;

static void *read_table(const File *file, uint64_t offset, uint64_t size) {
    if (size > MOST_TABLE_BYTES || offset > file->size || size > file->size - offset)
        return NULL;
    char *table = arena_alloc(file->arena, size + 1, 1);
    return fd_read_at(file->fd, table, size, (off_t)offset) ? table : NULL;
}

static bool read_sections(File *file) {
    Elf64_Ehdr *header = &file->header;
    if (!fd_read_at(file->fd, header, sizeof *header, 0) || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 ||
        header->e_ident[EI_CLASS] != ELFCLASS64 || header->e_shentsize != sizeof(Elf64_Shdr) ||
        header->e_shstrndx >= header->e_shnum)
        return false;
    file->sections = read_table(file, header->e_shoff, header->e_shnum * sizeof(Elf64_Shdr));
    return file->sections != NULL;
}

static bool read_names(const File *file, size_t section, Buffer *names) {
    const Elf64_Shdr *header = section < file->header.e_shnum ? &file->sections[section] : NULL;
    const char *table = header ? read_table(file, header->sh_offset, header->sh_size) : NULL;
    if (table)
        buffer_append(names, table, header->sh_size + 1);
    return table != NULL;
}

/* NULL unless `offset` starts a name of a sane length. It moves when the table grows. */
static const char *name_at(const Buffer *names, size_t offset) {
    if (offset >= names->size || strnlen(names->data + offset, MOST_NAME_BYTES) == MOST_NAME_BYTES)
        return NULL;
    return names->data + offset;
}

static Elf64_Word add_name(Buffer *names, const char *name) {
    size_t offset = names->size;
    buffer_append(names, name, strlen(name) + 1);
    return (Elf64_Word)offset;
}

static const char *redirection(const char *symbol, bool is_counted, Arena *arena) {
    if (is_counted && text_starts_with(symbol, "__cyg_profile_func_"))
        return text_ends_with(symbol, "enter") ? "grader_enter_function" : "grader_leave_function";
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (strcmp(symbol, SYNONYMS[i].symbol) == 0)
            symbol = SYNONYMS[i].same_as;
    Token word = {.text = bytes_of(symbol)};
    if (is_counted && token_is_among(word, COUNTED_FUNCTIONS))
        return arena_printf(arena, "grader_counted_%s", symbol);
    return token_is_among(word, DRIVER_FUNCTIONS) ? arena_printf(arena, "grader_%s", symbol) : NULL;
}

static bool rename_symbols(Elf64_Sym *symbols, size_t count, Buffer *names, bool is_counted, Arena *arena,
                           Object *object) {
    for (Elf64_Sym *symbol = symbols; symbol < symbols + count; symbol++) {
        if (ELF64_ST_BIND(symbol->st_info) == STB_LOCAL)
            continue;
        const char *name = name_at(names, symbol->st_name);
        if (!name || names->size > MOST_TABLE_BYTES || object->need_count > MOST_NAME_BYTES)
            return false;
        const char *renamed = NULL;
        object->has_narrow_result |= strcmp(name, SHIM_NARROW_RESULT) == 0;
        if (symbol->st_shndx == SHN_UNDEF) {
            *ARENA_PUSH(arena, object->needs, object->need_count) = arena_strdup(arena, name);
            renamed = redirection(name, is_counted, arena);
        } else if (!text_starts_with(name, "__grader_")) {
            renamed = arena_printf(arena, "submission.%s", name);
        }
        if (renamed)
            symbol->st_name = add_name(names, renamed);
    }
    return true;
}

/* Large variables, which code reaches by 64-bit addresses, stay apart so that they can follow the small ones. */
static void rename_sections(File *file, Buffer *names) {
    for (Elf64_Shdr *section = file->sections; section < file->sections + file->header.e_shnum; section++) {
        const char *name = name_at(names, section->sh_name);
        if (!name)
            continue;
        if (strcmp(name, ".bss") == 0) {
            section->sh_name = add_name(names, "submission_bss");
        } else if (strcmp(name, ".lbss") == 0) {
            section->sh_name = add_name(names, "submission_large");
        } else if (strcmp(name, ".data") == 0 || strcmp(name, ".ldata") == 0) {
            section->sh_name = add_name(names, "submission_data");
            section->sh_flags &= ~(uint64_t)SECTION_IS_LARGE;
        }
    }
}

static bool write_at(const File *file, const void *data, size_t size, uint64_t offset) {
    return lseek(file->fd, (off_t)offset, SEEK_SET) >= 0 && fd_write_all(file->fd, data, size);
}

/* A table of names has grown, so it moves to the end of the file. */
static bool write_names(File *file, size_t section, const Buffer *names) {
    file->sections[section].sh_offset = file->size;
    file->sections[section].sh_size = names->size;
    file->size += names->size;
    return write_at(file, names->data, names->size, file->sections[section].sh_offset);
}

static const Elf64_Shdr *find_symbol_table(const File *file) {
    for (size_t i = 0; i < file->header.e_shnum; i++)
        if (file->sections[i].sh_type == SHT_SYMTAB)
            return &file->sections[i];
    return NULL;
}

bool object_isolate(int fd, bool is_counted, Arena *arena, Object *object, Error *error) {
    *object = (Object){0};
    struct stat status;
    if (fstat(fd, &status) != 0)
        return fail_errno(error, "cannot read the compiled file");
    SCOPED_ARENA scratch = {0};
    File file = {.fd = fd, .size = (size_t)status.st_size, .arena = &scratch};
    const Elf64_Shdr *table = read_sections(&file) ? find_symbol_table(&file) : NULL;
    Elf64_Sym *symbols = table ? read_table(&file, table->sh_offset, table->sh_size) : NULL;
    SCOPED_BUFFER symbol_names = {0};
    SCOPED_BUFFER section_names = {0};
    Object found = {.is_sound = true};
    if (!symbols || !read_names(&file, table->sh_link, &symbol_names) ||
        !read_names(&file, file.header.e_shstrndx, &section_names) ||
        !rename_symbols(symbols, table->sh_size / sizeof *symbols, &symbol_names, is_counted, arena, &found))
        return true;

    bool shares_names = table->sh_link == file.header.e_shstrndx;
    rename_sections(&file, shares_names ? &symbol_names : &section_names);
    if (!write_at(&file, symbols, table->sh_size / sizeof *symbols * sizeof *symbols, table->sh_offset) ||
        !write_names(&file, table->sh_link, &symbol_names) ||
        (!shares_names && !write_names(&file, file.header.e_shstrndx, &section_names)) ||
        !write_at(&file, file.sections, file.header.e_shnum * sizeof(Elf64_Shdr), file.header.e_shoff))
        return fail_errno(error, "cannot write the compiled file");
    *object = found;
    return true;
}

bool object_needs(const Object *object, const char *symbol) {
    for (size_t i = 0; i < object->need_count; i++)
        if (strcmp(object->needs[i], symbol) == 0)
            return true;
    return false;
}
