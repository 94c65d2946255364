/* The first player wins or ties when their lead on the whole row is not negative. While row i of the table is
 * filled, lead[j] still holds the lead on tiles i+1..j, and lead[j - 1] that on tiles i..j-1. */
#include <stdbool.h>

bool predictTheWinner(int *nums, int numsSize) {
    int lead[numsSize];
    for (int i = numsSize - 1; i >= 0; i--) {
        lead[i] = nums[i];
        for (int j = i + 1; j < numsSize; j++) {
            int left = nums[i] - lead[j];
            int right = nums[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[numsSize - 1] >= 0;
}
