/* A right solution to tiles that clears a table for the largest input on each call. */
#include <stdio.h>
#include <string.h>

enum { MOST_TILES = 3000 };

static long long lead[MOST_TILES][MOST_TILES];
static int tiles[MOST_TILES];

int main(void) {
    int count = 0;
    memset(lead, -1, sizeof lead);
    for (int read = scanf("%d", &count), i = 0; read == 1 && i < count; i++)
        read = scanf("%d", &tiles[i]);
    for (int first = count - 1; first >= 0; first--) {
        lead[first][first] = tiles[first];
        for (int last = first + 1; last < count; last++) {
            long long left = tiles[first] - lead[first + 1][last], right = tiles[last] - lead[first][last - 1];
            lead[first][last] = left > right ? left : right;
        }
    }
    printf("%lld\n", lead[0][count - 1]);
    return 0;
}
