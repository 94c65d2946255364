/* Candidates are ranked by a key with 16 bits for the reach, which wraps for jumps near 65536. */
int *jumpPath(int *nums, int numsSize, int *returnSize) {
    int *path = calloc(numsSize, sizeof(int)), count = 1, at = 0;
    while (at != numsSize - 1) {
        if (nums[at] == 0) { count = 0; break; }
        if (at + nums[at] >= numsSize - 1) { path[count++] = numsSize - 1; break; }
        unsigned best = 0;
        for (int j = at + 1; j <= at + nums[at]; j++) {
            unsigned step = nums[j] > 65535 ? 10000 : nums[j];
            unsigned key = (j + step) << 16 | j;
            if (key > best) best = key;
        }
        path[count++] = at = best & 0xffff;
    }
    *returnSize = count;
    return path;
}
