/* Looks for each value's partner among the earlier ones, in a table with linear probing that is never over half
 * full. */
#include <stdlib.h>

static size_t first_slot(int value, size_t slots) { return (size_t)((unsigned)value * 2654435761ULL >> 16) % slots; }

int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    size_t slots = 2 * (size_t)numsSize + 1;
    int *table = calloc(slots, sizeof *table); /* an index plus one, or 0 */
    int *pair = calloc(2, sizeof *pair);
    for (int i = 0; i < numsSize; i++) {
        int partner = target - nums[i];
        size_t slot = first_slot(partner, slots);
        while (table[slot] != 0 && nums[table[slot] - 1] != partner)
            slot = (slot + 1) % slots;
        if (table[slot] != 0) {
            pair[0] = table[slot] - 1;
            pair[1] = i;
            break;
        }

        slot = first_slot(nums[i], slots);
        while (table[slot] != 0 && nums[table[slot] - 1] != nums[i])
            slot = (slot + 1) % slots;
        table[slot] = i + 1;
    }

    free(table);
    *returnSize = 2;
    return pair;
}
