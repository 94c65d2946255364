#include "analysis/fuzz/cost.h"

#include "mutation/pattern.h"

#include <math.h>

enum { CALL_WORK = 5000, SCALAR_WORK = 30, TEXT_CALL_WORK = 7000, TEXT_SCALAR_WORK = 150, TRACED_STEP_WORK = 9 };
enum { STEEPEST_POWER = 3, SHORT_CLASS = 4 };
static const double PLAIN_STEP_WORK = 0.4, MOST_WORK = 1e15;

CostModel cost_model(const Program *counted, bool has_lists, double reference_power) {
    bool reads_text = counted->style == STYLE_STDIN;
    return (CostModel){.call_work = counted->needs_own_process ? 2 * PROCESS_WORK
                                    : reads_text               ? TEXT_CALL_WORK
                                                               : CALL_WORK,
                       .scalar_work = reads_text ? TEXT_SCALAR_WORK : SCALAR_WORK,
                       .least_power = has_lists,
                       .power = has_lists,
                       .reference_power = reference_power};
}

void cost_calibrate(CostModel *model, int64_t steps, int64_t allowance) {
    model->fixed_steps = steps;
    model->step_limit = 2 * steps + allowance;
}

static int class_of(size_t size) { return size == 0 ? 0 : 64 - __builtin_clzll(size); }

void cost_learn(CostModel *model, size_t size, int64_t steps) {
    double growing = (double)(steps - model->fixed_steps);
    int index = class_of(size);
    if (index == 0 || growing <= model->most[index].steps)
        return;
    model->most[index].size = (double)size;
    model->most[index].steps = growing;
    /* From short inputs, of which many have been tried, to the worst of the long ones. */
    int base = SHORT_CLASS;
    while (base > 1 && model->most[base].steps == 0)
        base--;
    model->power = model->least_power;
    for (int high = base + 2; high < SIZE_CLASSES && model->most[base].steps > 0; high++)
        if (model->most[high].steps > 0)
            model->power = fmax(model->power, log(model->most[high].steps / model->most[base].steps) /
                                                  log(model->most[high].size / model->most[base].size));
    model->power = fmin(model->power, STEEPEST_POWER);
    for (index = 1; index < SIZE_CLASSES; index++)
        model->factors[index] = fmax(index > base ? model->factors[index - 1] : 0,
                                     model->most[index].steps / pow(fmax(1, model->most[index].size), model->power));
}

double cost_expected_steps(const CostModel *model, size_t size) {
    return (double)model->fixed_steps + model->factors[class_of(size)] * pow((double)size, model->power);
}

Work cost_of_trace(const CostModel *model, InputSize size, double steps) {
    return model->call_work + model->scalar_work * (Work)size.scalars + TRACED_STEP_WORK * (Work)steps;
}

Work cost_of_check(const CostModel *model, InputSize size, double steps, bool needs_plain) {
    double plain = PLAIN_STEP_WORK * steps;
    double reference = model->reference_power < 0 ? plain : pow((double)size.size, model->reference_power);
    return CALL_WORK / 2 + (Work)fmin(MOST_WORK, reference + (needs_plain ? plain : 0));
}

Work cost_of_input(const CostModel *model, InputSize size, double steps, int64_t step_limit) {
    return cost_of_trace(model, size, fmin(steps, (double)step_limit)) +
           cost_of_check(model, size, steps, steps > (double)step_limit || step_limit == 0);
}

Work cost_expected(const CostModel *model, InputSize size, int64_t step_limit) {
    return cost_of_input(model, size, cost_expected_steps(model, size.size), step_limit);
}

size_t cost_affordable_scalars(const CostModel *model, Work work) {
    size_t low = 1, high = MOST_FUZZED_SCALARS;
    while (high > low + low / 16 + 1) {
        size_t middle = (size_t)ceil(sqrt((double)low * (double)high));
        *(cost_expected(model, (InputSize){middle, middle}, model->step_limit) <= work ? &low : &high) = middle;
    }
    return high;
}
