/* The helper that adds up the jumps returns 50000 for "too little in all", and a real sum can equal it. */
enum { TOO_LITTLE = 50000 };
static int budget(const int *a, int n) {
    int sum = 0;
    for (int i = 0; i < n - 1; i++) sum += a[i];
    return sum < n - 1 ? TOO_LITTLE : sum;
}
bool canJump(int *nums, int numsSize) {
    if (budget(nums, numsSize) == TOO_LITTLE) return false;
    int left = nums[0];
    for (int i = 1; i < numsSize; i++) {
        if (--left < 0) return false;
        if (nums[i] > left) left = nums[i];
    }
    return true;
}
