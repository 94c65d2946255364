/* Its queue is too short for a large island. */
int numIslands(char **grid, int gridSize, int *gridColSize) {
    static int queue[10000];
    int columns = gridColSize[0], islands = 0;
    for (int first = 0; first < gridSize * columns; first++) {
        if (grid[first / columns][first % columns] != '1')
            continue;
        islands++;
        int count = 0;
        queue[count++] = first;
        grid[first / columns][first % columns] = '2';
        for (int head = 0; head < count; head++)
            for (int k = 0; k < 4; k++) {
                int r = queue[head] / columns + (k == 0) - (k == 1), c = queue[head] % columns + (k == 2) - (k == 3);
                if (r >= 0 && r < gridSize && c >= 0 && c < columns && grid[r][c] == '1') {
                    grid[r][c] = '2';
                    queue[count++] = r * columns + c;
                }
            }
    }
    return islands;
}
