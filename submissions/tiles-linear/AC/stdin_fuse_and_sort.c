/* Fuses peaks while it reads. Greedy play on what is left takes the tiles in falling order. */
#include <stdio.h>
#include <stdlib.h>

static long long row[1000000];

static int falling(const void *a, const void *b) {
    long long x = *(const long long *)a, y = *(const long long *)b;
    return (x < y) - (x > y);
}

int main(void) {
    int n, count = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%lld", &row[count++]);
        for (; count >= 3 && row[count - 2] >= row[count - 3] && row[count - 2] >= row[count - 1]; count -= 2)
            row[count - 3] += row[count - 1] - row[count - 2];
    }
    qsort(row, count, sizeof *row, falling);
    long long lead = 0;
    for (int i = 0; i < count; i++)
        lead += i % 2 ? -row[i] : row[i];
    printf("%lld\n", lead);
    return 0;
}
