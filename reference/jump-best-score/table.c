/* score[i] is the best score on arriving at index i. */
#include <limits.h>
#include <stdlib.h>

int maxResult(int *nums, int numsSize, int k) {
    int *score = calloc((size_t)numsSize, sizeof *score);
    score[0] = nums[0];
    for (int i = 1; i < numsSize; i++) {
        int best = INT_MIN;
        for (int j = i - 1; j >= 0 && j >= i - k; j--)
            if (score[j] > best)
                best = score[j];
        score[i] = nums[i] + best;
    }

    int answer = score[numsSize - 1];
    free(score);
    return answer;
}
