#include "analysis/growth.h"

#include "analysis/curve.h"
#include "runtime/protocol.h"
#include "toolchain/call.h"

#include <math.h>
#include <string.h>

/* No polynomial that people write uses up the counted program's steps at EXPONENTIAL_SIZE. */
enum { FRAME_BYTES = 32, EXPONENTIAL_SIZE = 33, EXTRA_KIB = 256 * 1024, LEAST_FOR_SPACE = 3 };
enum { SUDDEN_STEPS = 32 /* for each element */ };

static const struct {
    const char *name;
    double power;
} CLASSES[] = {
    [CURVE_CONSTANT] = {"O(1)", 0},
    [CURVE_LOGARITHMIC] = {"O(log n)", 0.2},
    [CURVE_LINEAR] = {"O(n)", 1},
    [CURVE_LINEARITHMIC] = {"O(n log n)", 1.2},
    [CURVE_TIMES_ROOT] = {"O(n sqrt n)", 1.5},
    [CURVE_QUADRATIC] = {"O(n^2)", 2},
    [CURVE_CUBIC] = {"O(n^3)", 3},
    [CURVE_STEEPER] = {"unknown", 4},
    [CURVE_EXPONENTIAL] = {"exponential", INFINITY},
};

/* One family's counts, smallest first. */
typedef struct {
    const size_t *sizes;
    Counts *counts;
    size_t finished;
    bool was_stopped; /* one more follows those, with lower bounds */
} Family;

typedef enum { MEASURE_STEPS, MEASURE_READ, MEASURE_WRITTEN, MEASURE_DEPTH } Measure;

static const char *name_of(Curve curve) { return curve == CURVE_UNKNOWN ? "unknown" : CLASSES[curve].name; }

static Curve steeper(Curve left, Curve right) { return left > right ? left : right; }

int growth_rank(const char *growth_class) {
    for (int curve = 0; growth_class && curve < (int)COUNT_OF(CLASSES); curve++)
        if (curve != CURVE_STEEPER && strcmp(growth_class, CLASSES[curve].name) == 0)
            return curve;
    return -1;
}

double growth_power(const char *growth_class) {
    int rank = growth_rank(growth_class);
    return rank < 0 ? -1 : CLASSES[rank].power;
}

static Curve classify(const Family *family, size_t count, Measure measure) {
    /* Another branch may take a few more steps, or touch a few more variables. */
    static const double JITTERS[] = {[MEASURE_STEPS] = 8, [MEASURE_READ] = 32, [MEASURE_WRITTEN] = 32, 1};
    SCOPED_ARENA scratch = {0};
    Sample *samples = ARENA_NEW(&scratch, Sample, count);
    for (size_t i = 0; i < count; i++) {
        const Counts *counts = &family->counts[i];
        int64_t values[] = {counts->steps, counts->bytes_read, counts->bytes_written, counts->call_depth};
        samples[i] = (Sample){(double)family->sizes[i], (double)values[measure]};
    }
    return curve_of(samples, count, JITTERS[measure]);
}

static Curve classify_time(const Family *family) {
    size_t finished = family->finished;
    /* Out of steps with no warning from the smaller sizes, it is caught in a loop rather than growing. */
    if (family->was_stopped && finished > 1 &&
        family->counts[finished - 1].steps - family->counts[0].steps <
            (int64_t)family->sizes[finished - 1] * SUDDEN_STEPS)
        return CURVE_UNKNOWN;
    if (family->was_stopped && finished > 0 && family->sizes[finished] <= EXPONENTIAL_SIZE)
        return CURVE_EXPONENTIAL;
    return steeper(classify(family, family->finished, MEASURE_STEPS),
                   family->was_stopped ? classify(family, family->finished + 1, MEASURE_STEPS) : CURVE_UNKNOWN);
}

static Curve classify_space(const Family *family) {
    size_t count = family->finished + (family->was_stopped && family->finished < LEAST_FOR_SPACE);
    Curve curve = CURVE_UNKNOWN;
    for (Measure measure = MEASURE_READ; measure <= MEASURE_DEPTH; measure++)
        curve = steeper(curve, classify(family, count, measure));
    return curve;
}

/* The counts are the submission's to forge, so they are kept where sums of them cannot overflow. */
static bool is_plausible(const Counts *counts) {
    return ((uint64_t)(counts->steps | counts->bytes_read | counts->bytes_written | counts->call_depth) >> 48) == 0;
}

static bool count_family(const Program *counted, const Bytes *inputs, size_t count, Limits limits, Arena *arena,
                         Family *family, Error *error) {
    Batch batch;
    limits.memory_kib += EXTRA_KIB;
    limits.cpu_ms *= 2;
    limits.wall_ms *= 2;
    if (!program_call_many(counted, inputs, count, BATCH_RESET, limits, arena, &batch, error))
        return false;
    family->counts = ARENA_NEW(arena, Counts, count);
    for (size_t i = 0; i < batch.answered && batch.answers[i].size == sizeof(Counts) && !family->was_stopped; i++) {
        memcpy(&family->counts[i], batch.answers[i].data, sizeof(Counts));
        if (!is_plausible(&family->counts[i]))
            break;
        family->was_stopped = family->counts[i].was_stopped != 0;
        family->finished += !family->was_stopped;
    }
    return true;
}

static void keep_points(const Family *family, Arena *arena, Growth *growth) {
    growth->point_count = family->finished;
    growth->points = ARENA_NEW(arena, GrowthPoint, family->finished);
    for (size_t i = 0; i < family->finished; i++) {
        const Counts *counts = &family->counts[i];
        int64_t bytes = counts->bytes_read > counts->bytes_written ? counts->bytes_read : counts->bytes_written;
        growth->points[i] =
            (GrowthPoint){(int64_t)family->sizes[i], counts->steps, bytes + FRAME_BYTES * counts->call_depth};
    }
}

/* A family ends where the sizes stop rising. */
static size_t family_length(const InputSet *families, size_t first) {
    size_t end = first + 1;
    while (end < families->count && families->sizes[end] > families->sizes[end - 1])
        end++;
    return end - first;
}

bool growth_measure(const Program *counted, const InputSet *families, Limits limits, Arena *arena, Growth *growth,
                    Error *error) {
    Curve time = CURVE_UNKNOWN, space = CURVE_UNKNOWN;
    *growth = (Growth){0};
    for (size_t first = 0, length; first < families->count; first += length) {
        SCOPED_ARENA scratch = {0};
        Family family = {.sizes = families->sizes + first};
        length = family_length(families, first);
        if (!count_family(counted, families->inputs + first, length, limits, &scratch, &family, error))
            return false;
        Curve family_time = classify_time(&family);
        if (family_time > time) {
            time = family_time;
            growth->shape = arena_strdup(arena, families->shapes[first]);
            keep_points(&family, arena, growth);
        }
        space = steeper(space, classify_space(&family));
        /* No other family could be steeper, or finish where the smallest input does not. */
        growth->is_final = time == CURVE_EXPONENTIAL || (family.was_stopped && family.finished == 0);
        if (growth->is_final)
            break;
    }
    growth->time = name_of(time);
    growth->space = name_of(space);
    return true;
}

bool growth_add(const Program *counted, const InputSet *family, Limits limits, Arena *arena, Growth *growth,
                Error *error) {
    Growth more;
    if (!growth_measure(counted, family, limits, arena, &more, error))
        return false;
    bool is_past_naming = growth_rank(growth->time) < 0 && growth->shape;
    if (growth_rank(more.time) > (is_past_naming ? CURVE_STEEPER : growth_rank(growth->time))) {
        more.space = growth->space;
        *growth = more;
    }
    return true;
}
