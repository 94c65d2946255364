/* Paints every whole and half point that is covered, and reads off the painted stretches. The half points keep [1,
 * 2] apart from [3, 4]. */
#include <stdbool.h>
#include <stdlib.h>

enum { POINTS = 2 * 10000 + 2 };

int **merge(int **intervals, int intervalsSize, int *intervalsColSize, int *returnSize, int **returnColumnSizes) {
    (void)intervalsColSize;
    int **merged = calloc((size_t)intervalsSize, sizeof *merged);
    *returnColumnSizes = calloc((size_t)intervalsSize, sizeof **returnColumnSizes);
    int count = 0;
    bool covered[POINTS] = {false};
    for (int i = 0; i < intervalsSize; i++)
        for (int point = 2 * intervals[i][0]; point <= 2 * intervals[i][1]; point++)
            covered[point] = true;
    for (int point = 0, start = 0; point < POINTS - 1; point++) {
        if (!covered[point]) {
            start = point + 1;
        } else if (!covered[point + 1]) {
            merged[count] = calloc(2, sizeof **merged);
            merged[count][0] = start / 2;
            merged[count][1] = point / 2;
            (*returnColumnSizes)[count++] = 2;
        }
    }
    *returnSize = count;
    return merged;
}
