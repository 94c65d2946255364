/* Fuses peaks, then orders what is left with a quicksort that sends equal tiles to one side.
   Quadratic on a valley with a long flat floor. */
#include <stdio.h>

static long long row[1000000];

static void swap(int i, int j) {
    long long kept = row[i];
    row[i] = row[j];
    row[j] = kept;
}

static void sort_falling(int low, int high) {
    while (low < high) {
        swap(low + (high - low) / 3, high);
        int split = low;
        for (int i = low; i < high; i++)
            if (row[i] > row[high])
                swap(i, split++);
        swap(split, high);
        if (split - low < high - split) {
            sort_falling(low, split - 1);
            low = split + 1;
        } else {
            sort_falling(split + 1, high);
            high = split - 1;
        }
    }
}

static int is_peak(long long a, long long b, long long c) {
    return (b > a && b >= c) || (b >= a && b > c);
}

int main(void) {
    int n, m = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%lld", &row[m++]);
        while (m >= 3 && is_peak(row[m - 3], row[m - 2], row[m - 1])) {
            row[m - 3] += row[m - 1] - row[m - 2];
            m -= 2;
        }
    }
    int sorted = 1;
    for (int i = 1; i < m; i++)
        if (row[i] > row[i - 1])
            sorted = 0;
    if (!sorted)
        sort_falling(0, m - 1);
    long long lead = 0;
    for (int i = 0; i < m; i++)
        lead += i % 2 ? -row[i] : row[i];
    printf("%lld\n", lead);
    return 0;
}
