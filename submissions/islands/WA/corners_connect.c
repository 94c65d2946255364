/* Also steps diagonally. */
static void sink(char **grid, int rows, int columns, int row, int column) {
    if (row < 0 || row >= rows || column < 0 || column >= columns || grid[row][column] != '1')
        return;
    grid[row][column] = '0';
    for (int k = 0; k < 9; k++)
        sink(grid, rows, columns, row + k / 3 - 1, column + k % 3 - 1);
}

int numIslands(char **grid, int gridSize, int *gridColSize) {
    int islands = 0;
    for (int row = 0; row < gridSize; row++)
        for (int column = 0; column < gridColSize[row]; column++)
            if (grid[row][column] == '1') {
                islands++;
                sink(grid, gridSize, gridColSize[row], row, column);
            }
    return islands;
}
