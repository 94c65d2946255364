/* What trying an input costs, from counts alone. A unit of work is about a nanosecond on the machine where the rates
 * were fitted; nothing here reads a clock. */
#pragma once

#include "mutation/trace.h"

typedef int64_t Work;

enum { PROCESS_WORK = 350 * 1000, SIZE_CLASSES = 65 };

typedef struct {
    size_t size;    /* arguments_size */
    size_t scalars; /* in all the arguments */
} InputSize;

typedef struct {
    Work call_work;
    Work scalar_work;
    int64_t fixed_steps;    /* of a call on a small input */
    int64_t step_limit;     /* of an ordinary traced call */
    double least_power;     /* 1 if a call has lists to read, else 0 */
    double reference_power; /* of the reference's declared class; negative if it has none */
    double power;           /* by which the steps have grown with the size */
    struct {
        double size;
        double steps;
    } most[SIZE_CLASSES];         /* the most steps so far, by the number of binary digits in the size */
    double factors[SIZE_CLASSES]; /* by which the size to that power gives the steps to expect */
} CostModel;

CostModel cost_model(const Program *counted, bool has_lists, double reference_power);
/* Sets the fixed cost from a call on a small input; a traced call may take `allowance` steps more. */
void cost_calibrate(CostModel *model, int64_t steps, int64_t allowance);
void cost_learn(CostModel *model, size_t size, int64_t steps);
double cost_expected_steps(const CostModel *model, size_t size);

/* Of making an input and tracing `steps` of it. */
Work cost_of_trace(const CostModel *model, InputSize size, double steps);
/* Of the reference's answer, and of the plain program's too if no trace gave one. */
Work cost_of_check(const CostModel *model, InputSize size, double steps, bool needs_plain);
/* Of all that an input of `steps` needs, if traced up to `step_limit`, which may be 0. */
Work cost_of_input(const CostModel *model, InputSize size, double steps, int64_t step_limit);
/* The same for the steps that are expected at its size. */
Work cost_expected(const CostModel *model, InputSize size, int64_t step_limit);
/* About the longest list that this much work pays for. */
size_t cost_affordable_scalars(const CostModel *model, Work work);
