/* Written as before C99. */
typedef enum { false, true } bool;

bool canJump(int *nums, int numsSize) {
    int i, reach = 0;
    for (i = 0; i < numsSize; i++) {
        if (i > reach)
            return false;
        if (i + nums[i] > reach)
            reach = i + nums[i];
    }
    return true;
}
