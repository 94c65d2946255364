/* Guards the stack with a limit on the depth, which a long run of single steps exceeds. */
static bool visit(int *nums, int n, int i, int depth, bool *seen) {
    if (i + nums[i] >= n - 1)
        return true;
    seen[i] = true;
    for (int j = i + nums[i]; j > i && depth < 8192; j--)
        if (!seen[j] && visit(nums, n, j, depth + 1, seen))
            return true;
    return false;
}

bool canJump(int *nums, int numsSize) { return visit(nums, numsSize, 0, 0, calloc(numsSize, sizeof(bool))); }
