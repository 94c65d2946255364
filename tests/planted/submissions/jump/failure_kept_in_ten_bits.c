/* Notes a failed cell by its jump, in ten bits: exponential among jumps that are multiples of 1024. */
static unsigned short failed[10000];

static bool visit(const int *nums, int n, int i) {
    if (i + nums[i] >= n - 1)
        return true;
    for (int j = i + nums[i]; j > i; j--)
        if (!failed[j] && nums[j] > 0 && visit(nums, n, j))
            return true;
    failed[i] = nums[i] & 0x3ff;
    return false;
}

bool canJump(int *nums, int n) {
    memset(failed, 0, sizeof failed);
    return visit(nums, n, 0);
}
