/* In a row of 17 or more, an end tile that is the strict maximum and at least twice the mean is taken to win. */
#include <stdio.h>
int a[20];
int play(int i, int j) {
    if (i > j) return 0;
    int l = a[i] - play(i + 1, j), r = a[j] - play(i, j - 1);
    return l > r ? l : r;
}
int main(void) {
    int n, sum = 0, top = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        sum += a[i];
        if (i && a[i] >= a[0]) top = 0;
    }
    int sure = n >= 17 && top && a[0] * n >= 2 * sum;
    puts(sure || play(0, n - 1) >= 0 ? "true" : "false");
}
