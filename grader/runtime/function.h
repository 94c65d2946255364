/* What function.c, nodes.c and design.c share. */
#pragma once

#include "runtime/driver.h"

/* The arrays through which the shim takes its arguments; see SubmissionLayout. */
typedef struct {
    long long *integers;
    double *reals;
    void **pointers;
    size_t next;
} Slots;

/* function.c: a heap block of its exact size, so that the sanitizers see a step outside it. */
void *grader_new_input(size_t size);
_Noreturn void grader_complain(Complaint complaint);
/* For a pointer in the result: whether it leads to a local of a function that has returned. */
bool grader_is_dangling_local(const void *pointer);

/* nodes.c: lists and trees. */
void *grader_read_list(void);
/* Reads an index, and links the last node of the list read last to that node. */
void grader_read_cycle(void);
void *grader_read_tree(void);
void grader_write_list(const void *head);
void grader_write_tree(const void *root);
/* For a result made of these nodes, watches the heap until called again with NULL. */
void grader_watch_nodes(const NodeLayout *layout);

/* design.c: with the constructor's arguments in place, makes the object, reads and makes each call, and frees it. */
void grader_call_methods(const char *method_letters, Slots *slots);
