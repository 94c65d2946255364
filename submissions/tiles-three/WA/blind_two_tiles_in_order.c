// Hands out a row of one or two tiles from the left, without letting the first player choose.
#include <stdio.h>

int main(void) {
    static long long tiles[2000], total[2001][3];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%lld", &tiles[i]) != 1)
            return 1;
    if (n < 3) {
        printf("%lld %lld 0\n", tiles[0], tiles[1]);
        return 0;
    }
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long left = tiles[i] + total[i + 1][2], right = tiles[i + length - 1] + total[i][2];
            int takes_left = left >= right;
            long long second = total[i + takes_left][0], third = total[i + takes_left][1];
            total[i][0] = takes_left ? left : right;
            total[i][1] = second;
            total[i][2] = third;
        }
    printf("%lld %lld %lld\n", total[0][0], total[0][1], total[0][2]);
    return 0;
}
