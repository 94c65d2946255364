/* Marks a whole jump whenever it goes farther and differs from the last: quadratic on long jumps of two lengths. */
bool canJump(int *nums, int n) {
    char *reached = calloc(n, 1);
    reached[0] = 1;
    for (int i = 0, reach = 0; i < n && reached[i] && !reached[n - 1]; i++) {
        int to = i + nums[i] < n ? i + nums[i] : n - 1;
        if (to <= reach)
            continue;
        if (i > 0 && nums[i] == nums[i - 1])
            reached[to] = 1;
        else
            for (int j = i; j <= to; j++)
                reached[j] |= 1;
        reach = to;
    }
    return reached[n - 1];
}
