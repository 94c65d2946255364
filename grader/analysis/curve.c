#include "analysis/curve.h"

#include <math.h>
#include <stdbool.h>

enum { LEAST_SAMPLES = 3, SAMPLES_FOR_WIDE_WINDOW = 5, RISES = 4, ROOT_SPANS = 3 };
enum { LOGARITHM_SHOWS_FROM = 1000, MOST_STEPS_PER_DOUBLING = 24 };

/* Each class by the power of n that stands for it; 0 stands for log n. */
static const struct {
    Curve curve;
    double power;
} MODELS[] = {{CURVE_LOGARITHMIC, 0}, {CURVE_LINEAR, 1},  {CURVE_QUADRATIC, 2},
              {CURVE_CUBIC, 3},       {CURVE_STEEPER, 4}, {CURVE_EXPONENTIAL, 6}};

static double model(double size, double power) { return power > 0 ? pow(size, power) : log(size); }

/* Compares the growth since the first sample at two later ones, which cancels the fixed cost. */
static Curve nearest_model(Sample first, Sample middle, Sample last) {
    double measured = (last.count - first.count) / (middle.count - first.count), least_gap = INFINITY;
    Curve nearest = CURVE_UNKNOWN;
    for (size_t i = 0; i < sizeof MODELS / sizeof *MODELS; i++) {
        double power = MODELS[i].power, start = model(first.size, power);
        double gap = fabs(log(measured * (model(middle.size, power) - start) / (model(last.size, power) - start)));
        if (gap < least_gap) {
            least_gap = gap;
            nearest = MODELS[i].curve;
        }
    }
    return nearest;
}

/* What one more element costs, on the way from one sample to another. */
static double marginal_between(Sample from, Sample to) { return (to.count - from.count) / (to.size - from.size); }

static double marginal(const Sample *sample) { return marginal_between(sample[-1], *sample); }

/* A large linear term hides a higher one from nearest_model. It shows in the marginal cost, which at each doubling
 * rises by the same amount for n log n, and by twice as much as before for n^2. */
static Curve look_behind_linear(const Sample *samples, size_t count) {
    double rises[RISES];
    if (count < RISES + 2)
        return CURVE_LINEAR;
    const Sample *last = &samples[count - 1];
    for (int i = 0; i < RISES; i++)
        if ((rises[i] = marginal(last - i) - marginal(last - i - 1)) <= 0)
            return CURVE_LINEAR;
    double growth = marginal(last) / marginal(last - RISES);
    double quickening = (rises[0] + rises[1]) / (rises[2] + rises[3]);
    if (quickening > 3 && rises[0] > 1.5 * rises[1] && rises[1] > 1.5 * rises[2] && growth > 1.1)
        return CURVE_QUADRATIC;
    /* A hash table's chains lengthen by fits until it is rebuilt; a logarithm's rises are even. */
    double mean = (marginal(last) - marginal(last - RISES)) / RISES;
    bool is_even = true;
    for (int i = 0; i < RISES; i++)
        is_even &= rises[i] < 2.1 * mean;
    return is_even && quickening > 0.6 && growth > 1.2 ? CURVE_LINEARITHMIC : CURVE_LINEAR;
}

/* Blocks of a whole root fit every second doubling alike, so the marginal cost is taken over two at a time. From one
 * such span to the next its rise doubles, where that of n^2 is fourfold; and it climbs further than a logarithm. */
static bool grows_by_root(const Sample *samples, size_t count) {
    double marginals[ROOT_SPANS];
    if (count <= 2 * ROOT_SPANS)
        return false;
    for (size_t i = 0; i < ROOT_SPANS; i++)
        marginals[i] = marginal_between(samples[count - 3 - 2 * i], samples[count - 1 - 2 * i]);
    double rise = marginals[0] - marginals[1], earlier_rise = marginals[1] - marginals[2];
    return marginals[2] > 0 && earlier_rise > 0 && rise > 1.2 * earlier_rise && rise < 2.8 * earlier_rise &&
           marginals[0] > 2.6 * marginals[2] && marginals[0] < 6 * marginals[2];
}

/* A switch from one linear branch to a costlier one steepens the curve once, and a power of n at every size. */
static bool steepens_steadily(const Sample *samples, size_t count) {
    const Sample *last = &samples[count - 1];
    double earlier = count > LEAST_SAMPLES ? marginal(last - 2) : 0;
    return earlier >= 0 && marginal(last - 1) > earlier && marginal(last) > marginal(last - 1);
}

static bool is_flat(const Sample *samples, size_t count, double jitter) {
    double lowest = INFINITY, highest = 0;
    for (size_t i = 0; i < count; i++) {
        lowest = fmin(lowest, samples[i].count);
        highest = fmax(highest, samples[i].count);
    }
    return highest - lowest <= jitter;
}

/* Where a search ends is luck, so its counts are too uneven to fit. But they gain next to nothing for each element. */
static bool is_far_below_linear(const Sample *samples, size_t count) {
    const Sample *last = &samples[count - 1];
    double doublings = log2(last->size / samples->size);
    return last->count > samples->count && last->size > LOGARITHM_SHOWS_FROM &&
           is_flat(samples, count, fmin(last->size / 8, MOST_STEPS_PER_DOUBLING * doublings));
}

Curve curve_of(const Sample *samples, size_t count, double jitter) {
    if (count < LEAST_SAMPLES)
        return CURVE_UNKNOWN;
    const Sample *last = &samples[count - 1];
    if (is_flat(samples, count, jitter) || is_flat(last - (LEAST_SAMPLES - 1), LEAST_SAMPLES, 0))
        return CURVE_CONSTANT;
    if (is_far_below_linear(samples, count))
        return CURVE_LOGARITHMIC;
    const Sample *middle = last - (count >= SAMPLES_FOR_WIDE_WINDOW ? 2 : 1);
    if (middle->count <= samples->count || last[-1].count < middle->count || last->count < last[-1].count)
        return CURVE_UNKNOWN;
    Curve curve = nearest_model(*samples, *middle, *last);
    if ((curve == CURVE_LINEAR || curve == CURVE_QUADRATIC) && grows_by_root(samples, count))
        return CURVE_TIMES_ROOT;
    if (curve >= CURVE_QUADRATIC && !steepens_steadily(samples, count))
        return CURVE_UNKNOWN;
    return curve == CURVE_LINEAR ? look_behind_linear(samples, count) : curve;
}
