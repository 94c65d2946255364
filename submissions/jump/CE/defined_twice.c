/* Two attempts left in one file. */
bool canJump(int *nums, int numsSize) { return nums[0] > 0; }

bool canJump(int *nums, int numsSize) { return nums[0] > 0 || numsSize == 1; }
