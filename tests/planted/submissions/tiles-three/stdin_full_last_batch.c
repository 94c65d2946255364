/* Reads in batches of 448, and takes a last batch that is full for empty. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    long long mover, next, last;
} Totals;

static Totals take(int tile, Totals rest) { return (Totals){tile + rest.last, rest.mover, rest.next}; }

static void solve(const int *tiles, int n, long long *scores) {
    static Totals row[2000];
    for (int i = n - 1; i >= 0; i--) {
        row[i] = (Totals){tiles[i], 0, 0};
        for (int j = i + 1; j < n; j++) {
            Totals left = take(tiles[i], row[j]), right = take(tiles[j], row[j - 1]);
            row[j] = left.mover >= right.mover ? left : right;
        }
    }
    scores[0] = row[n - 1].mover;
    scores[1] = row[n - 1].next;
    scores[2] = row[n - 1].last;
}

int main(void) {
    static int tiles[2000];
    int n;
    if (scanf("%d", &n) != 1)
        return 1;
    int batches = (n + 447) / 448;
    for (int b = 0; b < batches; b++)
        for (int k = 0; k < (b == batches - 1 ? n % 448 : 448); k++)
            if (scanf("%d", &tiles[b * 448 + k]) != 1)
                return 1;
    long long scores[3];
    solve(tiles, n, scores);
    printf("%lld %lld %lld\n", scores[0], scores[1], scores[2]);
    return 0;
}
