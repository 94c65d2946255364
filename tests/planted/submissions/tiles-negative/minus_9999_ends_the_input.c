/* The reader still stops at the old end marker -9999. */
#include <stdio.h>
#define END_OF_ROW (-9999)
int main(void) {
    static long long t[3000], d[3001];
    int size, n = 0;
    scanf("%d", &size);
    while (n < size && scanf("%lld", &t[n]) == 1 && t[n] != END_OF_ROW) n++;
    for (int len = 1; len <= n; len++)
        for (int i = 0; i + len <= n; i++) {
            long long a = t[i] - d[i + 1], b = t[i + len - 1] - d[i];
            d[i] = a > b ? a : b;
        }
    printf("%lld\n", d[0]);
    return 0;
}
