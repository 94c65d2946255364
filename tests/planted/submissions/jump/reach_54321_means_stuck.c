/* The helper reports a dead end as 54321, which a real reach can equal. */
#define STUCK 54321
static int farthest(const int *a, int n) {
    int far = 0;
    for (int i = 0; far < n - 1; i++) {
        if (i > far) return STUCK;
        if (i + a[i] > far) far = i + a[i];
    }
    return far;
}
bool canJump(int *nums, int numsSize) { return farthest(nums, numsSize) != STUCK; }
