/* Starts each maximum at 0, as if the walk could begin anywhere. */
int maxResult(int *nums, int numsSize, int k) {
    int *score = calloc((size_t)numsSize, sizeof *score);
    score[0] = nums[0];
    for (int i = 1; i < numsSize; i++) {
        int best = 0;
        for (int j = i - 1; j >= 0 && j >= i - k; j--)
            if (score[j] > best)
                best = score[j];
        score[i] = nums[i] + best;
    }

    int answer = score[numsSize - 1];
    free(score);
    return answer;
}
