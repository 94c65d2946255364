/* Compares Alice's total with half of the sum, rounded. */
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

    int alice = after[0], bob = rest / 2;
    return alice > bob ? "Alice" : alice < bob ? "Bob" : "Tie";
}
