/* Each land cell starts as an island, and each join of two different ones leaves one fewer. */
#include <stdlib.h>

static int root_of(int *parent, int cell) {
    while (parent[cell] != cell) {
        parent[cell] = parent[parent[cell]];
        cell = parent[cell];
    }
    return cell;
}
/* 1 if the two were apart, else 0. */
static int join(int *parent, int earlier, int cell) {
    int kept = root_of(parent, earlier), joined = root_of(parent, cell);
    parent[joined] = kept;
    return kept != joined;
}

int numIslands(char **grid, int gridSize, int *gridColSize) {
    int columns = gridColSize[0], islands = 0;
    int *parent = calloc((size_t)gridSize * (size_t)columns, sizeof *parent);
    for (int row = 0; row < gridSize; row++)
        for (int column = 0; column < columns; column++) {
            if (grid[row][column] != '1')
                continue;
            int cell = row * columns + column;
            parent[cell] = cell;
            islands++;
            if (row > 0 && grid[row - 1][column] == '1')
                islands -= join(parent, cell - columns, cell);
            if (column > 0 && grid[row][column - 1] == '1')
                islands -= join(parent, cell - 1, cell);
        }
    free(parent);
    return islands;
}
