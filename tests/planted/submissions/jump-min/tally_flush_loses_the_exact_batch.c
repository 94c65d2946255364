/* Counts jumps in batches of 700, and drops a last batch that is exactly full. */
int jump(int *nums, int numsSize) {
    int total = 0, batch = 0, end = 0, far = 0;
    for (int i = 0; i + 1 < numsSize; i++) {
        far = i + nums[i] > far ? i + nums[i] : far;
        if (i < end) continue;
        end = far;
        if (batch == 700) total += batch, batch = 0;
        batch++;
    }
    return total + batch % 700;
}
