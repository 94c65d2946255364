/* Collects the stops in pages of 384, and counts a last page that is full as empty. */
enum { PAGE = 384 };

int *jumpPath(int *nums, int n, int *returnSize) {
    static int previous[10000];
    int reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < n - 1 && reach < i + nums[i])
            previous[++reach] = i;
    int *path = malloc(n * sizeof *path);
    *returnSize = 0;
    if (reach < n - 1)
        return path;
    static int pages[27][PAGE];
    int stops = 0;
    for (int i = n - 1;; i = previous[i]) {
        pages[stops / PAGE][stops % PAGE] = i;
        stops++;
        if (i == 0)
            break;
    }
    int last = (stops - 1) / PAGE;
    for (int p = last; p >= 0; p--)
        for (int k = (p == last ? stops % PAGE : PAGE) - 1; k >= 0; k--)
            path[(*returnSize)++] = pages[p][k];
    return path;
}
