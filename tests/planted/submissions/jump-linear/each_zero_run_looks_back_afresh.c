/* Looks back from each run of zeros for a jump over it, and forgets what it found.
   Quadratic when one early jump is all that clears many short runs. */
#include <stdbool.h>

bool canJump(int *nums, int numsSize) {
    for (int i = 0; i < numsSize - 1; i++) {
        if (nums[i] != 0)
            continue;
        int from = i - 1;
        while (i + 1 < numsSize - 1 && nums[i + 1] == 0)
            i++;
        while (from >= 0 && from + nums[from] <= i)
            from--;
        if (from < 0)
            return false;
    }
    return true;
}
