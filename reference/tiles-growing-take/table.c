/* total[i][m] is what the mover gets of the piles from i on: all of them, less what the opponent then gets. */
enum { MOST_PILES = 100 };

int stoneGameII(int *piles, int pilesSize) {
    int total[MOST_PILES + 1][MOST_PILES + 1] = {{0}};
    int rest = 0;
    for (int i = pilesSize - 1; i >= 0; i--) {
        rest += piles[i];
        for (int m = 1; m <= pilesSize; m++)
            for (int x = 1; x <= 2 * m && i + x <= pilesSize; x++) {
                int mine = rest - total[i + x][x > m ? x : m];
                if (mine > total[i][m])
                    total[i][m] = mine;
            }
    }

    return total[0][1];
}
