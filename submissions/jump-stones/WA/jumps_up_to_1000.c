/* Takes no jump to be longer than 1000. */
bool canCross(int *stones, int stonesSize) {
    size_t width = (size_t)stonesSize + 2;
    bool *lands = calloc((size_t)stonesSize * width, sizeof *lands);
    lands[0] = true;
    bool reached = false;
    for (int to = 1; to < stonesSize; to++) {
        reached = false;
        for (int from = to - 1; from >= 0 && stones[to] - stones[from] <= from + 1 && stones[to] - stones[from] <= 1000;
             from--) {
            int jump = stones[to] - stones[from];
            const bool *before = lands + from * width;
            lands[to * width + jump] = before[jump - 1] || before[jump] || before[jump + 1];
            reached |= lands[to * width + jump];
        }
    }

    free(lands);
    return reached;
}
