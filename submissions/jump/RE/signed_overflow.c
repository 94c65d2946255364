/* A checksum for debugging overflows an int. The answers are right all the same. */
int checksum;

bool canJump(int *nums, int numsSize) {
    int goal = numsSize - 1;
    for (int i = numsSize - 2; i >= 0; i--) {
        checksum = checksum * 31 + nums[i];
        if (i + nums[i] >= goal)
            goal = i;
    }
    return goal == 0;
}
