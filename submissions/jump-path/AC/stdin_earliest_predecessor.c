/* Walks back from the end, each time to the first index that reaches the current one. */
#include <stdio.h>

static int nums[10000], path[10000];

int main(void) {
    int n, length = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &nums[i]);
    path[length++] = n - 1;
    for (int goal = n - 1; goal > 0;) {
        int i = 0;
        while (i < goal && i + nums[i] < goal)
            i++;
        if (i == goal) {
            puts("0");
            return 0;
        }
        path[length++] = goal = i;
    }
    printf("%d\n", length);
    while (length > 0)
        printf("%d ", path[--length]);
    return 0;
}
