#include "toolchain/link/imports.h"

#include "base/buffer.h"
#include "base/text.h"
#include "toolchain/flavor.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* A call of NAME goes to grader_NAME, unless the flavor has a wrapper of its own. */
static const char DRIVER_FUNCTIONS[] =
    "malloc calloc realloc reallocarray aligned_alloc posix_memalign strdup strndup free getline getdelim "
    "memset exit _exit atexit read write fopen freopen";

static const struct {
    const char *symbol;
    const char *same_as;
} SYNONYMS[] = {
    {"__getdelim", "getdelim"},
    {"__isoc99_scanf", "scanf"},
    {"__isoc23_scanf", "scanf"},
    {"__isoc99_fscanf", "fscanf"},
    {"__isoc23_fscanf", "fscanf"},
    {"memcpy", "memmove"},
    {"__asan_memset", "memset"},
    {"_Exit", "_exit"},
    {"__cyg_profile_func_enter", "enter_function"},
    {"__cyg_profile_func_exit", "leave_function"},
};

/* Only what every version of glibc has, on every processor. */
static const char LIBRARY[] =
    "stdin stdout stderr printf fprintf sprintf snprintf vprintf vfprintf vsnprintf puts fputs putchar putc fputc "
    "fwrite fflush perror scanf fscanf sscanf __isoc99_scanf __isoc99_fscanf __isoc99_sscanf getchar getc fgetc ungetc "
    "fgets gets fread feof ferror fclose setbuf setvbuf getchar_unlocked getc_unlocked putchar_unlocked "
    "putc_unlocked fread_unlocked fwrite_unlocked __uflow __overflow "
    "qsort qsort_r bsearch abs labs llabs div atoi atol atoll atof strtol strtoll strtoul strtoull strtod rand srand "
    "random srandom abort "
    "memcpy memmove memcmp bcmp bzero memchr strlen strnlen strcmp strncmp strcasecmp strcpy stpcpy strncpy "
    "strcat strncat strchr strrchr strstr strspn strcspn strpbrk strtok strtok_r strsep "
    "isalpha isdigit isalnum isspace isupper islower ispunct toupper tolower __ctype_b_loc __ctype_toupper_loc "
    "__ctype_tolower_loc __assert_fail __errno_location time clock clock_gettime gettimeofday "
    "fmax fmin fmaxf fminf fmaxl fminl fabs sqrt sqrtl pow floor ceil round lround llround log log2 log10 exp "
    "__divti3 __modti3 __udivti3 __umodti3 __popcountdi2";

static void add_group(Buffer *out, SymbolGroup group) {
    for (const char *name = group.names; name && *name; name += strspn(name, " ")) {
        size_t size = strcspn(name, " ");
        buffer_printf(out, " %s%.*s%s", group.prefix, (int)size, name, group.suffix);
        name += size;
    }
}

const char *imports_default(Flavor flavor, Arena *arena) {
    Buffer names = {0};
    buffer_puts(&names, LIBRARY);
    add_group(&names, (SymbolGroup){"grader_", DRIVER_FUNCTIONS, ""});
    add_group(&names, FLAVORS[flavor].wrappers);
    for (size_t i = 0; i < COUNT_OF(FLAVORS[flavor].imports); i++)
        add_group(&names, FLAVORS[flavor].imports[i]);
    return buffer_finish(&names, arena).data;
}

/* A name goes into the assembler's and the linker's input, and assembly can give a symbol any name. */
static bool is_identifier(const char *name) {
    static const char CHARACTERS[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return *name > '9' && name[strspn(name, CHARACTERS)] == '\0';
}

const char *import_for(const char *symbol, const BuildRequest *request, Arena *arena) {
    if (!is_identifier(symbol) || text_starts_with(symbol, "grader_") || strcmp(symbol, "main") == 0 ||
        (!request->is_problem_code && name_is_among(symbol, AUTHORING_FUNCTIONS)))
        return NULL;
    const char *name = symbol;
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (strcmp(symbol, SYNONYMS[i].symbol) == 0)
            name = SYNONYMS[i].same_as;
    SymbolGroup wrappers = FLAVORS[request->flavor].wrappers;
    if (wrappers.names && name_is_among(name, wrappers.names))
        return arena_printf(arena, "%s%s", wrappers.prefix, name);
    return name_is_among(name, DRIVER_FUNCTIONS) ? arena_printf(arena, "grader_%s", name) : symbol;
}
