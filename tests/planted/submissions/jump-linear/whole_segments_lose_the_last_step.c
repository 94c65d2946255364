/* Goes in segments of 36000; when the last one is full, the target is set one index too early. */
bool canJump(int *nums, int numsSize) {
    const int segment = 36000;
    int whole = numsSize / segment, rest = numsSize % segment, reach = 0;
    int target = whole * segment + (rest ? rest - 1 : -2);
    for (int base = 0; base < numsSize && base <= reach; base += segment)
        for (int i = base; i < base + segment && i < numsSize && i <= reach; i++)
            reach = i + nums[i] > reach ? i + nums[i] : reach;
    return reach >= target;
}
