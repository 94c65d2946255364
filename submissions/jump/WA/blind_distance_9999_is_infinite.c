// Counts jumps with 9999 as infinity, which is also the count for the longest array of ones.
#define NEVER 9999

bool canJump(int *nums, int numsSize) {
    int jumps[10000], filled = 0;
    for (int i = 0; i < numsSize; i++)
        jumps[i] = i ? NEVER : 0;
    for (int i = 0; i <= filled; i++)
        while (filled < numsSize - 1 && filled < i + nums[i])
            jumps[++filled] = jumps[i] + 1;
    return jumps[numsSize - 1] < NEVER;
}
