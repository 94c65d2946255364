/* Each index enters the queue once, when it is first reached. */
#include <stdbool.h>
#include <stdlib.h>

bool canReach(int *arr, int arrSize, int start) {
    int *queue = calloc((size_t)arrSize, sizeof *queue);
    bool *seen = calloc((size_t)arrSize, sizeof *seen);
    int count = 0;
    bool found = false;
    queue[count++] = start;
    seen[start] = true;
    for (int head = 0; head < count && !found; head++) {
        int at = queue[head];
        found = arr[at] == 0;
        for (int sign = -1; sign <= 1; sign += 2) {
            int next = at + sign * arr[at];
            if (next >= 0 && next < arrSize && !seen[next]) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }

    free(queue);
    free(seen);
    return found;
}
