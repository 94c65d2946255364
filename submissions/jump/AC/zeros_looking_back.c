/* Only a zero can stop you, so it looks back from each for a jump over it. Quadratic. */
bool canJump(int *nums, int numsSize) {
    for (int zero = 0; zero < numsSize - 1; zero++) {
        if (nums[zero] != 0)
            continue;
        int i = zero - 1;
        while (i >= 0 && i + nums[i] <= zero)
            i--;
        if (i < 0)
            return false;
    }
    return true;
}
