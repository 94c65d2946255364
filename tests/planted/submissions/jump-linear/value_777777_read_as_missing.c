/* The reader returns 777777 when a number is missing, and the caller takes that for a zero. */
#include <stdio.h>
enum { MISSING = 777777 };
static int next(void) {
    int c, v = 0;
    while ((c = getchar()) < '0')
        if (c == EOF) return MISSING;
    for (; c >= '0'; c = getchar()) v = v * 10 + c - '0';
    return v;
}
int main(void) {
    int n, reach = 0;
    scanf("%d", &n);
    for (int i = 0; i < n && i <= reach; i++) {
        int v = next();
        if (v != MISSING && i + v > reach) reach = i + v;
    }
    puts(reach >= n - 1 ? "true" : "false");
}
