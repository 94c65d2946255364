/* A depth-first search that tries long jumps first and visits no index twice. Quadratic. */
static bool visit(int *nums, int n, int i, bool *seen) {
    if (i + nums[i] >= n - 1)
        return true;
    seen[i] = true;
    for (int j = i + nums[i]; j > i; j--)
        if (!seen[j] && visit(nums, n, j, seen))
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) { return visit(nums, numsSize, 0, calloc(numsSize, sizeof(bool))); }
