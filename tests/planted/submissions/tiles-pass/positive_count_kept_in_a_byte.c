/* Counts the positive tiles in a byte, and passes at once when that count wraps to 0. */
#include <stdio.h>
int t[3000], d[3001];
int main(void) {
    int n;
    unsigned char positive = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", t + i);
        if (t[i] > 0) positive++;
    }
    for (int k = 0; positive && k < n; k++)
        for (int i = 0; i + k < n; i++) {
            int best = 0;
            if (t[i] - d[i + 1] > best) best = t[i] - d[i + 1];
            if (t[i + k] - d[i] > best) best = t[i + k] - d[i];
            d[i] = best;
        }
    printf("%d\n", d[0]);
}
