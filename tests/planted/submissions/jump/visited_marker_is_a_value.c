/* Overwrites visited cells with a marker that a cell may hold already. */
#define VISITED 77777

static bool visit(int *nums, int n, int i) {
    if (i >= n - 1)
        return true;
    if (nums[i] == VISITED)
        return false;
    int longest = nums[i];
    nums[i] = VISITED;
    for (int step = longest; step > 0; step--)
        if (visit(nums, n, i + step))
            return true;
    return false;
}

bool canJump(int *nums, int n) { return visit(nums, n, 0); }
