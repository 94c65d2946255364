/* Keeps a whole route for each index, and copies it on ties as well as on improvements.
   Cubic when a long chain of short jumps leads into a stretch of long ones. */
#include <stdio.h>
#include <stdlib.h>

static int nums[10000], length[10000];
static short *route[10000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &nums[i]);
    route[0] = calloc(1, sizeof(short));
    length[0] = 1;
    for (int i = 0; i < n - 1 && route[i]; i++) {
        int steps = length[i], far = i + nums[i] < n ? i + nums[i] : n - 1;
        for (int j = i + 1; j <= far; j++) {
            if (!route[j])
                route[j] = malloc((steps + 1) * sizeof(short));
            else if (steps + 1 > length[j])
                continue;
            for (int k = 0; k < steps; k++)
                route[j][k] = route[i][k];
            route[j][steps] = j;
            length[j] = steps + 1;
        }
        free(route[i]);
    }
    printf("%d\n", length[n - 1]);
    for (int k = 0; k < length[n - 1]; k++)
        printf("%d ", route[n - 1][k]);
    printf("\n");
    free(route[n - 1]);
    return 0;
}
