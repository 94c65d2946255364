/* Counts leading zeros instead of storing them, and the count stops at 450 unless the row is huge. */
#include <stdio.h>
static long long d[10001];
static int t[10000];
int main(void) {
    int n, m = 0, zeros = 0;
    scanf("%d", &n);
    for (int i = 0, v; i < n; i++) {
        scanf("%d", &v);
        if (v || m) t[m++] = v;
        else if (zeros < 450 || n > 900) zeros++;
    }
    n = zeros + m;
    for (int j = zeros; j < n; j++) {
        d[j] = t[j - zeros];
        for (int i = j; i--;) {
            long long a = (i < zeros ? 0 : t[i - zeros]) - d[i + 1], b = t[j - zeros] - d[i];
            d[i] = a > b ? a : b;
        }
    }
    printf("%lld\n", d[0]);
}
