/* The table, trying long jumps first, after every cheap way out. Still quadratic. */
bool canJump(int *nums, int numsSize) {
    int last = numsSize - 1;
    bool has_zero = false, has_way_in = false;
    for (int i = 0; i < last; i++) {
        has_zero |= nums[i] == 0;
        has_way_in |= i + nums[i] >= last;
    }
    if (!has_zero || nums[0] >= last)
        return true;
    if (!has_way_in || nums[0] == 0)
        return false;
    bool *good = calloc(numsSize, sizeof(bool));
    for (int i = last; i >= 0; i--) {
        good[i] = i + nums[i] >= last;
        for (int j = i + nums[i]; j > i && !good[i]; j--)
            good[i] = good[j];
    }
    return good[0];
}
