/* The table and a shortest way to the end, or to the farthest index that can be reached. */
#include <explainer.h>
#include <stdlib.h>

enum { NO_WAY = -1 };

static void show_table(const int *nums, int n) {
    int fewest[EXPLAIN_MAX_TABLE_SIDE];
    explain_table("From each index: can the end be reached, and in how few jumps", 3, n);
    explain_row_label(0, "nums");
    explain_row_label(1, "reaches the end");
    explain_row_label(2, "fewest jumps");
    for (int i = n - 1; i >= 0; i--) {
        fewest[i] = i == n - 1 ? 0 : NO_WAY;
        for (int j = i + 1; j < n && j <= i + nums[i]; j++)
            if (fewest[j] != NO_WAY && (fewest[i] == NO_WAY || fewest[j] + 1 < fewest[i]))
                fewest[i] = fewest[j] + 1;
        explain_cell(0, i, "%d", nums[i]);
        explain_cell(1, i, "%s", fewest[i] == NO_WAY ? "no" : "yes");
        if (fewest[i] != NO_WAY)
            explain_cell(2, i, "%d", fewest[i]);
    }
}

/* Links each index to the next on a shortest way to the farthest index that can be reached, and returns that. */
static int find_way(const int *nums, int n, int *next) {
    int *previous = calloc((size_t)n, sizeof *previous);
    int farthest = 0;
    for (int i = 0; i <= farthest; i++)
        while (farthest < n - 1 && farthest < i + nums[i])
            previous[++farthest] = i;
    for (int i = farthest; i > 0; i = previous[i])
        next[previous[i]] = i;
    free(previous);
    return farthest;
}

const char *explain(int *nums, int numsSize) {
    explain_picture("jumps");
    if (numsSize <= EXPLAIN_MAX_TABLE_SIDE)
        show_table(nums, numsSize);

    int *next = calloc((size_t)numsSize, sizeof *next);
    int farthest = find_way(nums, numsSize, next);
    int jumps = 0;
    for (int i = 0; i < farthest; i = next[i], jumps++)
        explain_jump(i, next[i], "Jump from index %d, which holds %d, to index %d.", i, nums[i], next[i]);
    free(next);

    if (numsSize == 1) {
        explain_summary("Index 0 is the last index, so no jump is needed.");
    } else if (farthest == numsSize - 1) {
        explain_summary("The last index, %d, can be reached, in %d jump%s at the fewest.", farthest, jumps,
                        jumps == 1 ? "" : "s");
    } else {
        explain_note("Index %d holds 0, and no jump passes over it.", farthest);
        explain_summary("The last index, %d, cannot be reached: no jump gets past index %d.", numsSize - 1, farthest);
    }
    return explanation();
}
