/* What the grader and a FLAVOR_RECORDED program agree on. */
#pragma once

#include <stdint.h>

/* In the environment: "FIRST END BYTE STEPS". The unset memory of the sites from FIRST up to END holds BYTE, or for
 * the later ones a little more, and that of all others zero. The program ends after STEPS steps, unless that is 0. */
#define RECORDER_SETTING "GRADER_UNSET_FILL"

/* The first bytes of its standard error, kept up to date so that they outlive a crash. */
typedef struct {
    uint64_t hash;       /* of the blocks that it ran and the values that it compared, in order */
    uint64_t first_read; /* the address of the code that first read BYTE from memory, or 0 */
    /* On the latest stretch of its steps, which is half of them or a quarter at least. */
    uint64_t lowest_block; /* the addresses between which its outermost function ran */
    uint64_t highest_block;
    uint64_t is_periodic; /* it took the same steps with the same values, over and over */
    uint64_t call_depth;
    uint64_t was_stopped;
} Recording;
