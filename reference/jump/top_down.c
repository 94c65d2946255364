/* Tries every jump, and remembers what it learns about each index. Without the two writes to the memo the same
 * dead ends are searched again and again, which takes exponential time. */
#include <stdbool.h>
#include <stdlib.h>

typedef enum { UNKNOWN, GOOD, BAD } Outlook;

static bool reaches_end(const int *nums, int last, int from, Outlook *memo) {
    if (memo[from] != UNKNOWN)
        return memo[from] == GOOD;
    int farthest = from + nums[from] < last ? from + nums[from] : last;
    for (int to = from + 1; to <= farthest; to++)
        if (reaches_end(nums, last, to, memo)) {
            memo[from] = GOOD;
            return true;
        }
    memo[from] = BAD;
    return false;
}

bool canJump(int *nums, int numsSize) {
    Outlook *memo = calloc((size_t)numsSize, sizeof *memo);
    memo[numsSize - 1] = GOOD;
    bool answer = reaches_end(nums, numsSize - 1, 0, memo);
    free(memo);
    return answer;
}
