#include "toolchain/flavor.h"

/* Solutions turn LeetCode's sanitizer off to seem faster. */
#define NO_OPTING_OUT                                                                                                  \
    " -U__SANITIZE_ADDRESS__ -Dno_sanitize(...)= -D__no_sanitize__(...)= -Dno_sanitize_address="                       \
    " -D__no_sanitize_address__= -Dno_address_safety_analysis= -Dno_sanitize_undefined="

#define ACCESS_SIZES "1 2 4 8 16"
#define FRAME_CLASSES "0 1 2 3 4 5 6 7 8 9 10"

const char AUTHORING_FUNCTIONS[] =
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
static const char COUNTED_FUNCTIONS[] = "memset memmove memcmp memchr strlen strcmp strncmp strcpy strncpy strcat "
                                        "strncat strdup strchr strrchr strstr qsort calloc realloc free scanf fscanf "
                                        "fread fgets enter_function leave_function";
static const char TRACES[] = "pc cmp1 cmp2 cmp4 cmp8 const_cmp1 const_cmp2 const_cmp4 const_cmp8 cmpf cmpd switch";

/* An optimiser drops faulty reads whose values are unused, and rewrites loops, so the analyses go without one; gcc can
 * still keep variables in registers, which halves a sanitized run, and reuse an index from one check to the next. The
 * checks left out fire on harmless code, or before AddressSanitizer can say more. Counting borrows the kernel's
 * sanitizer, which calls a function of ours at each load and store. */
/* clang-format off */
const FlavorSpec FLAVORS[FLAVOR_COUNT] = {
    [FLAVOR_PLAIN] = {
        .flags.both = "-O2 -fno-asynchronous-unwind-tables -Wall",
        .flags.gcc = "",
        .flags.clang = "",
        .runtime = "plain.o",
        .host_flags = "-static",
        .host_task = "link with the static C library (libc.a)",
        .imports = {{"", AUTHORING_FUNCTIONS, ""}},
    },
    [FLAVOR_SANITIZED] = {
        .flags.both = "-gdwarf-4 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fsanitize-recover=bounds"
                      " -fno-sanitize=object-size,pointer-overflow,nonnull-attribute,float-cast-overflow" NO_OPTING_OUT,
        .flags.gcc = "-Og -fno-tree-dce -fno-ipa-pure-const -fno-ipa-reference-addressable -fno-inline"
                     " -fcse-follow-jumps",
        .flags.clang = "-O0 -fno-sanitize=function",
        .runtime = "sanitized.o",
        /* Binding a function at its first call would spoil the fill of the stack. */
        .host_flags = "-fsanitize=address,undefined -Wl,-z,now",
        .host_task = "link with the sanitizers",
        .imports = {{"__asan_", ASAN_FUNCTIONS, ""},
                    {"__asan_report_load", ACCESS_SIZES, ""},
                    {"__asan_report_store", ACCESS_SIZES, ""},
                    {"__asan_stack_malloc_", FRAME_CLASSES, ""},
                    {"__asan_stack_free_", FRAME_CLASSES, ""},
                    {"__ubsan_handle_", UBSAN_HANDLERS, ""}},
    },
    [FLAVOR_COUNTED] = {
        .flags.both = "-O0 -fno-asynchronous-unwind-tables -fno-builtin -finstrument-functions"
                      " -fsanitize=kernel-address",
        .flags.gcc = "-fsanitize-coverage=trace-pc,trace-cmp --param=asan-instrumentation-with-call-threshold=0"
                     " --param=asan-stack=0 --param=asan-globals=0 -fno-sanitize-address-use-after-scope",
        .flags.clang = "-fsanitize-coverage=trace-pc,trace-cmp,no-prune -mllvm -asan-stack=0 -mllvm -asan-globals=0"
                       " -mllvm -asan-instrumentation-with-call-threshold=0",
        .runtime = "counted.o",
        .host_flags = "-static",
        .host_task = "link with the static C library (libc.a)",
        .wrappers = {"grader_counted_", COUNTED_FUNCTIONS, ""},
        .imports = {{"__asan_load", ACCESS_SIZES " N", "_noabort"},
                    {"__asan_store", ACCESS_SIZES " N", "_noabort"},
                    {"__asan_", "handle_no_return", ""},
                    {"__sanitizer_cov_trace_", TRACES, ""}},
    },
    [FLAVOR_RECORDED] = {
        .flags.both = "-O0 -gdwarf-4 -g1 -fsanitize=thread -fsanitize-coverage=trace-pc,trace-cmp",
        .flags.gcc = "",
        .flags.clang = "-fsanitize-coverage=no-prune -mllvm -tsan-instrument-read-before-write",
        .runtime = "recorded.o",
        .host_flags = "-static",
        .host_task = "link with the static C library (libc.a)",
        .imports = {{"__tsan_read", ACCESS_SIZES " _range", ""},
                    {"__tsan_write", ACCESS_SIZES " _range", ""},
                    {"__tsan_", "init func_entry func_exit memcpy memmove memset", ""},
                    {"__grader_", "unset unset_malloc unset_realloc", ""},
                    {"__sanitizer_cov_trace_", TRACES, ""}},
    },
};
/* clang-format on */
