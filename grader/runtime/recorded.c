/* The flavor that shows what a run depends on. The compiler calls in here at every block, comparison, function and
 * load, by the hooks of ThreadSanitizer, and the source is marked to call in wherever new memory is left unset. */
#include "runtime/recorded.h"

#include "runtime/driver.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_FILLED_BYTES = 16 * 1024 * 1024, DISTINCT_FILLS = 8, KNOWN_SITES = 1024, KNOWN_DEPTH = 4096 };
enum { FIRST_STRETCH = 256, LONGEST_STRETCH = 1 << 20, LEAST_PERIODS = 16 };

#define CALLER ((uintptr_t)__builtin_return_address(0) - 1)

static struct {
    Recording *recording;
    long first_site, end_site, most_steps;
    unsigned char byte;
    long steps;
    uint64_t depth;
    uint64_t calls;
    uint64_t call_at[KNOWN_DEPTH]; /* by depth */
    struct {
        uint64_t call;
        const void *start;
        size_t size;
    } filled[KNOWN_SITES];
} state;

/* `borders` is the prefix function of Knuth, Morris and Pratt, which gives the period of `steps`. */
static struct {
    uint32_t steps[LONGEST_STRETCH];
    uint32_t borders[LONGEST_STRETCH];
    uint32_t count;
    uint32_t length;
    uint64_t depth, lowest_block, highest_block;
} stretch;

static void start_stretch(uint32_t length) {
    stretch.count = 0;
    stretch.length = length < LONGEST_STRETCH ? length : LONGEST_STRETCH;
    stretch.depth = UINT64_MAX;
}

/* A null pointer and one of fill crash alike but for this. The fault happens again on return. */
static void note_fault(int number, siginfo_t *details, void *context) {
    (void)number, (void)context;
    state.recording->hash += (uint64_t)details->si_code + (uintptr_t)details->si_addr;
    fflush_unlocked(stdout);
}

void grader_flavor_start(void) {
    sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = note_fault, .sa_flags = (int)(SA_SIGINFO | SA_RESETHAND)},
              NULL);
    char *setting = getenv(RECORDER_SETTING);
    if (setting) {
        state.first_site = strtol(setting, &setting, 10);
        state.end_site = strtol(setting, &setting, 10);
        state.byte = (unsigned char)strtol(setting, &setting, 10);
        state.most_steps = strtol(setting, &setting, 10);
    }
    state.recording = mmap(NULL, sizeof(Recording), PROT_READ | PROT_WRITE, MAP_SHARED, STDERR_FILENO, 0);
    if (state.recording == MAP_FAILED || write(STDERR_FILENO, &(Recording){0}, sizeof(Recording)) < 0)
        grader_fail("cannot keep its trace");
    start_stretch(FIRST_STRETCH);
}

void grader_flavor_before_call(void) {}

void grader_flavor_note_input(const void *start, size_t size) { (void)start, (void)size; }

void grader_flavor_after_call(void) {}

static uint64_t mixed(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

static void end_stretch(void) {
    Recording *record = state.recording;
    record->is_periodic = (stretch.count - stretch.borders[stretch.count - 1]) * LEAST_PERIODS <= stretch.count;
    record->lowest_block = stretch.lowest_block;
    record->highest_block = stretch.highest_block;
    record->call_depth = state.depth;
    if (state.steps >= state.most_steps) {
        record->was_stopped = true;
        fflush(stdout);
        _exit(0);
    }
    start_stretch((uint32_t)state.steps);
}

static void take_step(uint64_t value) {
    if (state.most_steps == 0)
        return;
    uint32_t step = (uint32_t)mixed(0, value);
    uint32_t border = stretch.count ? stretch.borders[stretch.count - 1] : 0;
    while (border > 0 && stretch.steps[border] != step)
        border = stretch.borders[border - 1];
    stretch.borders[stretch.count] = border + (stretch.count > 0 && stretch.steps[border] == step);
    stretch.steps[stretch.count++] = step;
    state.steps++;
    if (stretch.count == stretch.length)
        end_stretch();
}

static void note(uint64_t value) {
    state.recording->hash = mixed(state.recording->hash, value);
    take_step(value);
}

void __sanitizer_cov_trace_pc(void) {
    uint64_t block = CALLER;
    if (state.depth < stretch.depth) {
        stretch.depth = state.depth;
        stretch.lowest_block = stretch.highest_block = block;
    } else if (state.depth == stretch.depth) {
        stretch.lowest_block = block < stretch.lowest_block ? block : stretch.lowest_block;
        stretch.highest_block = block > stretch.highest_block ? block : stretch.highest_block;
    }
    note(block);
}

#define COMPARISON(name, type)                                                                                         \
    void __sanitizer_cov_trace_##name(type left, type right) {                                                         \
        uint64_t bits[2] = {0};                                                                                        \
        __builtin_memcpy(&bits[0], &left, sizeof left);                                                                \
        __builtin_memcpy(&bits[1], &right, sizeof right);                                                              \
        note(mixed(mixed(1, bits[0]), bits[1]));                                                                       \
    }

COMPARISON(cmp1, uint8_t)
COMPARISON(cmp2, uint16_t)
COMPARISON(cmp4, uint32_t)
COMPARISON(cmp8, uint64_t)
COMPARISON(const_cmp1, uint8_t)
COMPARISON(const_cmp2, uint16_t)
COMPARISON(const_cmp4, uint32_t)
COMPARISON(const_cmp8, uint64_t)
COMPARISON(cmpf, float)
COMPARISON(cmpd, double)

void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t *cases) {
    (void)cases;
    note(value);
}

/* The address is a step, so that a scan over equal items is not periodic; it may be random, so it is not hashed. */
static void note_read(uintptr_t code, const unsigned char *start, size_t size) {
    size_t matching = 0;
    while (state.byte && !state.recording->first_read && matching < size && start[matching] == state.byte)
        matching++;
    if (matching == size)
        state.recording->first_read = code;
    take_step((uintptr_t)start);
}

#define ACCESSES(prefix, size)                                                                                         \
    void __tsan_##prefix##read##size(const void *start) { note_read(CALLER, start, size); }                            \
    void __tsan_##prefix##write##size(const void *start) { take_step((uintptr_t)start); }

ACCESSES(, 1)
ACCESSES(, 2)
ACCESSES(, 4)
ACCESSES(, 8)
ACCESSES(, 16)
ACCESSES(unaligned_, 2)
ACCESSES(unaligned_, 4)
ACCESSES(unaligned_, 8)
ACCESSES(unaligned_, 16)

void __tsan_init(void) {}

void __tsan_read_range(const void *start, size_t size) { (void)start, (void)size; }

void __tsan_write_range(const void *start, size_t size) { (void)start, (void)size; }

void *__tsan_memcpy(void *to, const void *from, size_t size) { return memmove(to, from, size); }

void *__tsan_memmove(void *to, const void *from, size_t size) { return memmove(to, from, size); }

void *__tsan_memset(void *to, int byte, size_t size) { return memset(to, byte, size); }

void __tsan_func_entry(void) { state.call_at[++state.depth % KNOWN_DEPTH] = ++state.calls; }

void __tsan_func_exit(void) { state.depth--; }

static void fill(int site, void *start, size_t size) {
    bool is_chosen = site >= state.first_site && site < state.end_site;
    memset(start, is_chosen ? (int)(state.byte + (site - state.first_site) % DISTINCT_FILLS) : 0,
           size < MOST_FILLED_BYTES ? size : MOST_FILLED_BYTES);
}

/* A variable in a loop's body is filled once a call: later rounds find what the earlier ones left, on any machine. */
void *__grader_unset(int site, void *start, size_t size) {
    note(size);
    __auto_type last = &state.filled[site % KNOWN_SITES];
    uint64_t call = state.call_at[state.depth % KNOWN_DEPTH];
    if (last->call != call || last->start != start || last->size != size)
        fill(site, start, size);
    *last = (typeof(*last)){call, start, size};
    return NULL;
}

void *__grader_unset_realloc(int site, void *block, size_t size) {
    note(size);
    size_t kept = malloc_usable_size(block);
    char *grown = realloc(block, size);
    if (!grown || size <= kept)
        return grown;
    fill(site, grown + kept, size - kept);
    /* What lies past the block is not the block's, and a read of it is another fault. */
    memset(grown + size, 0, malloc_usable_size(grown) - size);
    return grown;
}

void *__grader_unset_malloc(int site, size_t size) { return __grader_unset_realloc(site, NULL, size); }
