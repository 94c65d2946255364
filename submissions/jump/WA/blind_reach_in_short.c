// Keeps each jump in 16 bits, so a jump of 65,536 or a little more becomes a short one.
bool canJump(int *nums, int numsSize) {
    int reach = 0;
    for (int i = 0; i < numsSize && i <= reach; i++) {
        unsigned short jump = (unsigned short)nums[i];
        if (i + jump > reach)
            reach = i + jump;
    }
    return reach >= numsSize - 1;
}
