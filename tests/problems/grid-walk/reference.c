int cheapestWalk(int **grid, int gridSize, int *gridColSize) {
    int columns = gridColSize[0];
    for (int row = 0; row < gridSize; row++) {
        for (int column = 0; column < columns; column++) {
            if (row > 0 && (column == 0 || grid[row - 1][column] < grid[row][column - 1]))
                grid[row][column] += grid[row - 1][column];
            else if (column > 0)
                grid[row][column] += grid[row][column - 1];
        }
    }
    return grid[gridSize - 1][columns - 1];
}
