/* Starts from walking all the way, and tries every legal jump until none shortens anything. */
#include <stdbool.h>
#include <stdlib.h>

int minJumps(int *arr, int arrSize) {
    int *jumps = calloc((size_t)arrSize, sizeof *jumps);
    for (int i = 0; i < arrSize; i++)
        jumps[i] = i;
    for (bool improved = true; improved;) {
        improved = false;
        for (int from = 0; from < arrSize; from++)
            for (int to = 0; to < arrSize; to++)
                if ((abs(from - to) == 1 || arr[from] == arr[to]) && jumps[from] + 1 < jumps[to]) {
                    jumps[to] = jumps[from] + 1;
                    improved = true;
                }
    }

    int answer = jumps[arrSize - 1];
    free(jumps);
    return answer;
}
