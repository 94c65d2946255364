/* Always steps to the cheaper neighbour. */
int cheapestWalk(int **grid, int gridSize, int *gridColSize) {
    int row = 0, column = 0, last = gridColSize[0] - 1, sum = grid[0][0];
    while (row < gridSize - 1 || column < last) {
        if (column == last || (row < gridSize - 1 && grid[row + 1][column] < grid[row][column + 1]))
            row++;
        else
            column++;
        sum += grid[row][column];
    }
    return sum;
}
