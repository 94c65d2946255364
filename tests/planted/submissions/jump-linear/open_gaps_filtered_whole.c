/* Walks backwards with a list of gaps not yet jumped, and filters all of it to drop the nearest.
   Quadratic when many gaps stay open behind many that close one by one. */
#include <stdbool.h>

static int gaps[1000000];

bool canJump(int *nums, int numsSize) {
    int open = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        int reach = i + nums[i];
        if (nums[i] == 0) {
            if (i == numsSize - 2 || nums[i + 1] != 0)
                gaps[open++] = i;
        } else if (open > 0 && reach > gaps[open - 1]) {
            int kept = 0;
            for (int k = 0; k < open; k++)
                if (gaps[k] >= reach)
                    gaps[kept++] = gaps[k];
            open = kept;
        }
    }
    return open == 0;
}
