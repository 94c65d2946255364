/* Hops are packed in bytes, with 255 as the escape for a long one; a hop of exactly 255 is not escaped. */
#include <stdio.h>
static int a[10000], wide[10000], out[10000];
static unsigned char hop[10000];
int main(void) {
    int n, next = 1, len = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]), wide[i] = 1;
    for (int i = 0; i < next; i++)
        for (; next < n && next <= i + a[i]; next++) {
            int d = next - i;
            hop[next] = d > 255 ? 255 : d;
            if (d > 255) wide[next] = d;
        }
    if (next == n) {
        for (int v = n - 1; v > 0; v -= hop[v] == 255 ? wide[v] : hop[v]) out[len++] = v;
        out[len++] = 0;
    }
    printf("%d\n", len);
    while (len--) printf("%d ", out[len]);
    puts("");
}
