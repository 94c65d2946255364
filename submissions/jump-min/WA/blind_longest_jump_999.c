// Tries distances below 1,000 only, though a jump of exactly 1,000 is legal.
int jump(int *nums, int numsSize) {
    int jumps[10000] = {0}, filled = 0;
    for (int i = 0; i <= filled; i++)
        while (filled < numsSize - 1 && filled < i + nums[i] && filled + 1 - i < 1000)
            jumps[++filled] = jumps[i] + 1;
    return jumps[numsSize - 1];
}
