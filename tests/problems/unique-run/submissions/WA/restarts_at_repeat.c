/* Starts afresh at a repeat, and so loses the characters just before it. */
int longestUniqueRun(char *s) {
    char seen[128] = {0};
    int length = 0, best = 0;
    for (; *s; s++) {
        if (seen[(int)*s]) {
            memset(seen, 0, sizeof seen);
            length = 0;
        }
        seen[(int)*s] = 1;
        if (++length > best)
            best = length;
    }
    return best;
}
