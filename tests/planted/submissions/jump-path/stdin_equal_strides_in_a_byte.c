/* Packs the path as runs of equal strides. Runs of single steps are counted in an int, the others in a byte. */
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
    static int previous[10000];
    int reach = 0;
    for (int i = 0; i <= reach; i++)
        while (reach < n - 1 && reach < i + nums[i])
            previous[++reach] = i;
    if (reach < n - 1) {
        puts("0");
        return 0;
    }
    static struct {
        int stride, steps;
        unsigned char leaps;
    } runs[10001];
    int count = 0, length = 1;
    for (int i = n - 1; i > 0; i = previous[i]) {
        int stride = i - previous[i];
        if (runs[count].stride != stride)
            runs[++count].stride = stride;
        if (stride == 1)
            runs[count].steps++;
        else
            runs[count].leaps++;
    }
    for (int r = 1; r <= count; r++)
        length += runs[r].steps + runs[r].leaps;
    printf("%d\n0", length);
    for (int r = count, at = 0; r > 0; r--)
        for (int k = runs[r].steps + runs[r].leaps; k > 0; k--)
            printf(" %d", at += runs[r].stride);
    puts("");
    return 0;
}
