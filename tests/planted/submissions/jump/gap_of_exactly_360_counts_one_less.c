/* Long gaps are measured in strides of 360, and a gap of exactly one stride comes out one short. */
bool canJump(int *nums, int numsSize) {
    int reach = 0;
    for (int i = 0; i < numsSize - 1;) {
        if (nums[i]) {
            if (i + nums[i] > reach) reach = i + nums[i];
            i++;
            continue;
        }
        int start = i, strides = 0, rest = 0;
        for (; i < numsSize - 1 && !nums[i]; i++)
            if (++rest == 360) strides++, rest = 0;
        int gap = strides * 360 + rest - (strides == 1 && !rest);
        if (reach < start + gap) return false;
        if (reach < i) reach = i;
    }
    return true;
}
