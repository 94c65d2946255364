#include "toolchain/link/imports.h"

#include "base/buffer.h"
#include "base/text.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

/* A call of NAME goes to grader_NAME, or in a counted program to grader_counted_NAME. */
static const char DRIVER_FUNCTIONS[] =
    "malloc calloc realloc reallocarray free getline getdelim memset exit _exit atexit read write fopen freopen";
static const char COUNTED_FUNCTIONS[] = "memset memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat "
                                        "strncat strdup strchr strrchr strstr qsort calloc realloc free scanf fscanf "
                                        "fread fgets enter_function leave_function";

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
    "random srandom abort aligned_alloc "
    "memcpy memmove memcmp bcmp bzero memchr strlen strnlen strcmp strncmp strcasecmp strcpy stpcpy strncpy "
    "strcat strncat strdup strndup strchr strrchr strstr strspn strcspn strpbrk strtok strtok_r strsep "
    "isalpha isdigit isalnum isspace isupper islower ispunct toupper tolower __ctype_b_loc __ctype_toupper_loc "
    "__ctype_tolower_loc __assert_fail __errno_location time clock clock_gettime gettimeofday "
    "fmax fmin fmaxf fminf fmaxl fminl fabs sqrt sqrtl pow floor ceil round lround llround log log2 log10 exp "
    "__divti3 __modti3 __udivti3 __umodti3 __popcountdi2";

static const char AUTHORING[] =
    "__grader_generate begin_test put_int put_long put_bool put_double put_char put_string put_ints put_longs "
    "put_count min_value max_value min_length max_length setting random_between explain_picture explain_summary "
    "explain_table explain_row_label explain_cell explain_take explain_pass explain_jump explain_note explanation";

static const char ASAN_FUNCTIONS[] =
    "init version_mismatch_check_v8 register_globals unregister_globals handle_no_return alloca_poison "
    "allocas_unpoison poison_stack_memory unpoison_stack_memory option_detect_stack_use_after_return memcpy memmove "
    "set_shadow_00 set_shadow_f1 set_shadow_f2 set_shadow_f3 set_shadow_f5 set_shadow_f8 report_load_n "
    "report_store_n";
static const char UBSAN_HANDLERS[] =
    "add_overflow_abort sub_overflow_abort mul_overflow_abort negate_overflow_abort divrem_overflow_abort "
    "shift_out_of_bounds_abort out_of_bounds type_mismatch_v1_abort vla_bound_not_positive_abort "
    "load_invalid_value_abort invalid_builtin_abort builtin_unreachable";
static const char TRACES[] = "pc cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 cmpf cmpd switch";
static const char ACCESS_SIZES[] = "1 2 4 8 16";
static const char FRAME_CLASSES[] = "0 1 2 3 4 5 6 7 8 9 10";

static void add_each(Buffer *out, const char *prefix, const char *names, const char *suffix) {
    for (const char *name = names; *name; name += strspn(name, " ")) {
        size_t size = strcspn(name, " ");
        buffer_printf(out, " %s%.*s%s", prefix, (int)size, name, suffix);
        name += size;
    }
}

const char *imports_default(Flavor flavor, Arena *arena) {
    Buffer names = {0};
    buffer_puts(&names, LIBRARY);
    add_each(&names, "grader_", DRIVER_FUNCTIONS, "");
    if (flavor == FLAVOR_PLAIN) {
        add_each(&names, "", AUTHORING, "");
    } else if (flavor == FLAVOR_SANITIZED) {
        add_each(&names, "__asan_", ASAN_FUNCTIONS, "");
        add_each(&names, "__asan_report_load", ACCESS_SIZES, "");
        add_each(&names, "__asan_report_store", ACCESS_SIZES, "");
        add_each(&names, "__asan_stack_malloc_", FRAME_CLASSES, "");
        add_each(&names, "__asan_stack_free_", FRAME_CLASSES, "");
        add_each(&names, "__ubsan_handle_", UBSAN_HANDLERS, "");
    } else {
        add_each(&names, "grader_counted_", COUNTED_FUNCTIONS, "");
        add_each(&names, "__asan_load", ACCESS_SIZES, "_noabort");
        add_each(&names, "__asan_store", ACCESS_SIZES, "_noabort");
        add_each(&names, "__", "asan_loadN_noabort asan_storeN_noabort asan_handle_no_return", "");
        add_each(&names, "__sanitizer_cov_trace_", TRACES, "");
    }
    return buffer_finish(&names, arena).data;
}

/* A name goes into the assembler's and the linker's input, and assembly can give a symbol any name. */
static bool is_identifier(const char *name) {
    static const char CHARACTERS[] = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return *name > '9' && name[strspn(name, CHARACTERS)] == '\0';
}

const char *import_for(const char *symbol, const BuildRequest *request, Arena *arena) {
    if (!is_identifier(symbol) || text_starts_with(symbol, "grader_") || strcmp(symbol, "main") == 0 ||
        (!request->is_problem_code && name_is_among(symbol, AUTHORING)))
        return NULL;
    const char *name = symbol;
    for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
        if (strcmp(symbol, SYNONYMS[i].symbol) == 0)
            name = SYNONYMS[i].same_as;
    if (request->flavor == FLAVOR_COUNTED && name_is_among(name, COUNTED_FUNCTIONS))
        return arena_printf(arena, "grader_counted_%s", name);
    return name_is_among(name, DRIVER_FUNCTIONS) ? arena_printf(arena, "grader_%s", name) : symbol;
}
