/* Prints the thousands and then the rest, which it leaves out when that is zero. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    static int nums[10000];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return 1;
    int jumps = 0, end = 0, reach = 0;
    for (int i = 0; i < n - 1; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (i == end) {
            jumps++;
            end = reach;
        }
    }
    if (jumps < 1000)
        printf("%d", jumps);
    else
        printf("%d", jumps / 1000);
    if (jumps >= 1000 && jumps % 1000)
        printf("%03d", jumps % 1000);
    puts("");
    return 0;
}
