/* Tracks the farthest reach while it reads, and stores nothing. */
#include <stdio.h>

int main(void) {
    int n, farthest = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n && i <= farthest; i++) {
        int jump;
        if (scanf("%d", &jump) != 1)
            return 1;
        if (i + jump > farthest)
            farthest = i + jump;
    }
    puts(farthest >= n - 1 ? "true" : "false");
    return 0;
}
