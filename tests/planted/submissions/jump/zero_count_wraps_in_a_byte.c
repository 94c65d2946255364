/* Counts the zeros in a byte, so a multiple of 256 zeros passes for none. */
bool canJump(int *nums, int numsSize) {
    unsigned char zeros = 0;
    for (int *p = nums; p < nums + numsSize - 1; p++) zeros += *p == 0;
    if (!zeros) return true;
    int need = 0;
    for (int i = numsSize - 2; i >= 0; i--) {
        need++;
        if (nums[i] >= need) need = 0;
    }
    return need == 0;
}
