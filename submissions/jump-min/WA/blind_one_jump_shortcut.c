// Answers 1 whenever the first jump covers the array, even when the array has a single positive element.
#include <stdio.h>

int main(void) {
    static int nums[10000];
    int n, jumps = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return 1;
    for (int i = 0, edge = 0, reach = 0; i < n - 1; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (i == edge)
            jumps++, edge = reach;
    }
    printf("%d\n", nums[0] > 0 && nums[0] >= n - 1 ? 1 : jumps);
    return 0;
}
