/* The deque holds the indices in reach that no later one beats, so its front has the best score. */
#include <stdlib.h>

int maxResult(int *nums, int numsSize, int k) {
    int *score = calloc((size_t)numsSize, sizeof *score);
    int *deque = calloc((size_t)numsSize, sizeof *deque);
    int front = 0, back = 1;
    score[0] = nums[0];
    for (int i = 1; i < numsSize; i++) {
        if (deque[front] < i - k)
            front++;
        score[i] = nums[i] + score[deque[front]];
        while (back > front && score[deque[back - 1]] <= score[i])
            back--;
        deque[back++] = i;
    }

    int answer = score[numsSize - 1];
    free(score);
    free(deque);
    return answer;
}
