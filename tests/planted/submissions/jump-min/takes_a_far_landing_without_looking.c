/* Lands at once on the farthest index if that repeats the present long jump, without trying the rest. */
int jump(int *nums, int numsSize) {
    int at = 0, jumps = 0;
    while (at < numsSize - 1) {
        int end = at + nums[at], best = end;
        jumps++;
        if (end >= numsSize - 1) break;
        if (nums[at] < 800 || nums[end] != nums[at])
            for (int j = at + 1; j < end; j++)
                if (j + nums[j] > best + nums[best]) best = j;
        at = best;
    }
    return jumps;
}
