/* Plays out the games by the rules. The first player needs one move that wins; the second must have none that
 * stops them. `lead` is the first player's total so far minus the second's. */
#include <stdbool.h>

static bool first_wins(const int *nums, int left, int right, int lead, bool first_moves) {
    if (left > right)
        return lead >= 0;
    if (first_moves)
        return first_wins(nums, left + 1, right, lead + nums[left], false) ||
               first_wins(nums, left, right - 1, lead + nums[right], false);
    return first_wins(nums, left + 1, right, lead - nums[left], true) &&
           first_wins(nums, left, right - 1, lead - nums[right], true);
}

bool predictTheWinner(int *nums, int numsSize) { return first_wins(nums, 0, numsSize - 1, 0, true); }
