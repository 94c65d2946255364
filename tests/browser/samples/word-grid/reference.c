#include <string.h>

int wordGrid(int **grid, int gridSize, int *gridColSize, char *word) { return grid[0][0] + (int)strlen(word); }
