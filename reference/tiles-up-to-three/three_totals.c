/* The mover gets all that is left, less what the opponent secures afterwards. after[k] is the mover's total once k +
 * 1 more tiles are gone. */
char *stoneGameIII(int *stoneValue, int stoneValueSize) {
    int rest = 0;
    int after[3] = {0, 0, 0};
    for (int i = stoneValueSize - 1; i >= 0; i--) {
        int least = after[0];
        for (int k = 1; k < 3; k++)
            if (after[k] < least)
                least = after[k];
        rest += stoneValue[i];
        after[2] = after[1];
        after[1] = after[0];
        after[0] = rest - least;
    }

    int alice = after[0], bob = rest - alice;
    return alice > bob ? "Alice" : alice < bob ? "Bob" : "Tie";
}
