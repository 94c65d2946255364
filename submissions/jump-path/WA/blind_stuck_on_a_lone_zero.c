// Gives up whenever the first element is 0, even when it is the only one.
#include <stdio.h>

int main(void) {
    static int nums[10000], from[10000], path[10000];
    int n, filled = 0, count = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return 1;
    from[0] = -1;
    for (int i = 0; i <= filled; i++)
        while (filled < n - 1 && filled < i + nums[i])
            from[++filled] = i;
    if (nums[0] != 0 && filled == n - 1)
        for (int at = n - 1; at >= 0; at = from[at])
            path[count++] = at;
    printf("%d\n", count);
    while (count > 0)
        printf("%d ", path[--count]);
    return 0;
}
