// Jumps to the largest value in range, rather than to the one that reaches furthest.
#include <stdio.h>

int main(void) {
    static int nums[10000];
    int n, at = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return 1;
    while (at + nums[at] < n - 1 && nums[at] > 0) {
        int best = at + 1;
        for (int next = best; next <= at + nums[at]; next++)
            if (nums[next] > nums[best])
                best = next;
        at = best;
    }
    puts(at + nums[at] >= n - 1 ? "true" : "false");
    return 0;
}
