/* Reads in chunks of 1300, and never checks a last chunk that holds a single value. */
#include <stdio.h>
int main(void) {
    static int chunk[1300];
    int n, fuel = 1, ok = 1, done = 0;
    scanf("%d", &n);
    do {
        int m = n - done < 1300 ? n - done : 1300;
        for (int k = 0; k < m; k++) scanf("%d", &chunk[k]);
        for (int k = 0; k < m; k++) {
            if (fuel-- <= 0) ok = 0;
            if (chunk[k] > fuel) fuel = chunk[k];
        }
        done += m;
    } while (done < n - 1);
    puts(ok ? "true" : "false");
    return 0;
}
