#include <stdio.h>

int main(void) {
    int rows, columns, cell, cost[201];
    if (scanf("%d %d", &rows, &columns) != 2)
        return 1;
    for (int column = 0; column <= columns; column++)
        cost[column] = column == 1 ? 0 : 1 << 30;
    while (rows--)
        for (int column = 1; column <= columns && scanf("%d", &cell) == 1; column++)
            cost[column] = cell + (cost[column] < cost[column - 1] ? cost[column] : cost[column - 1]);
    printf("%d\n", cost[columns]);
    return 0;
}
