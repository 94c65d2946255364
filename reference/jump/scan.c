/* An index that can jump to any good index can jump to the closest one, so of the whole table only that one
 * needs keeping. */
#include <stdbool.h>

bool canJump(int *nums, int numsSize) {
    int closest_good = numsSize - 1;
    for (int i = numsSize - 2; i >= 0; i--)
        if (i + nums[i] >= closest_good)
            closest_good = i;
    return closest_good == 0;
}
