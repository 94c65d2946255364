/* The parts of the driver: the main program that is linked around every submission.
 *
 * The toolchain points the submission's calls of malloc, exit and the like at the grader_ functions of the same name.
 * Those have no argument to carry a context, which is why the runtime, unlike the grader, keeps state in statics. */
#pragma once

#include "runtime/protocol.h"

#include <elf.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void (**start)(void);
    void (**end)(void);
} FunctionArray;

typedef struct {
    char *start;
    char *end;
} SectionRange;

typedef struct {
    int (*start)(int count, char **arguments, char **environment);
    const void *returns_status; /* NULL for a main that is not int: what it leaves in its register means nothing */
} ShimMain;

/* Written by the linker, as toolchain/link/link.c tells it. */
typedef struct {
    /* The shim defines `main` for the stdin style, or else the next three. The function's nth C parameter is at
     * index n of the array that suits its type, and its result at index 0. */
    const ShimMain *main;
    void (*call)(long long *integers, double *reals, void **pointers);
    const ShimTypes *types;
    const int *output_length;

    void *frames; /* .eh_frame */
    struct {
        const Elf64_Rela *start, *end;
    } ifunc_relocations;   /* for functions with a version for each processor */
    FunctionArray preinit; /* the compiler's own constructors, as for the sanitizers */
    FunctionArray constructors;
    FunctionArray destructors;
    SectionRange data;
    SectionRange bss;
} SubmissionLayout;

#define SUBMISSION ((const SubmissionLayout *)SUBMISSION_ADDRESS)

/* lifetime.c: what a C library does around main. The first is for once a process. */
void grader_submission_load(void);
void grader_submission_construct(void);
int grader_submission_main(int count, char **arguments);
void grader_submission_destruct(void);

/* The flavor: plain.c, sanitized.c, counted.c or recorded.c. */
void grader_flavor_start(void);
/* Comes before a call's arguments are read. */
void grader_flavor_before_call(void);
void grader_flavor_note_input(const void *start, size_t size);
/* Comes before the answer is sent, and may replace it. */
void grader_flavor_after_call(void);

/* channel.c: standard input, and the answer being written. */
_Noreturn void grader_fail(const char *reason);
bool grader_input_ended(void);
void grader_input_read(void *into, size_t size);
size_t grader_input_count(void);
bool grader_answer_is_empty(void);
void grader_answer_clear(void);
void grader_answer_append(const void *data, size_t size);
void grader_answer_send(RecordKind kind);

/* function.c: reads the arguments, calls the function and appends its result to the answer. */
void grader_call_function(void);
/* What the latest call returned, and its column sizes. */
enum { RESULT_POINTERS = 2 };
extern const void *grader_result_pointers[RESULT_POINTERS];

/* nodes.c: while a list or tree is to be returned, new blocks of a node's size are marked, and freed ones are marked
 * and kept (which gives true), so that a bad link in the result can be named. The last is for a fatal signal. */
void grader_nodes_mark_new(void *block, size_t size);
bool grader_nodes_keep_freed(void *block);
void grader_nodes_explain_fault(void);

/* heap.c: the submission's allocations. Once tracked, those that it has not freed can be released. */
void *grader_malloc(size_t size);
void *grader_calloc(size_t count, size_t size);
void *grader_realloc(void *block, size_t size);
void grader_free(void *block);
void grader_heap_track(void);
void grader_heap_release(void);
/* Of a tracked block; 0 for any other address. */
size_t grader_heap_size(void *block);
/* The tracked blocks, with NULLs among them. */
void *const *grader_heap_slots(size_t *count);
/* From now on new blocks are filled with ones, as earlier calls in a shared process may well have left them. */
void grader_heap_poison(void);

/* leaks.c, in the sanitized flavor: ends the process with a report if the call leaked. */
void grader_leaks_check(void);

/* memset.c: the submission's memset. A batch gives it the arguments after the mode. */
void *grader_memset(void *to, int byte, size_t size);
void grader_memset_start_batch(char **arguments);
/* Comes before the variables are restored, if they are. */
void grader_memset_end_call(bool resets);

/* statics.c: the submission's global and static variables. */
void grader_statics_save(void);
void grader_statics_restore(void);

/* streams.c: standard streams within a batch. */
void grader_streams_silence(void);
/* Runs main on the next `size` bytes of input, with its output as the answer, and gives its exit status. */
int grader_call_main(size_t size, char **arguments);
