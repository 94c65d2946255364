/* Linear: a peak a <= b >= c plays like one tile a - b + c, and a row without peaks is played greedily. */
long long winning_tiles(int *tiles, int n) {
    long long *stack = malloc(n * sizeof(long long));
    int top = -1;
    for (int i = 0; i < n; i++) {
        long long tile = tiles[i];
        for (; top >= 1 && stack[top] >= stack[top - 1] && stack[top] >= tile; top -= 2)
            tile += stack[top - 1] - stack[top];
        stack[++top] = tile;
    }
    long long totals[2] = {0, 0};
    for (int bottom = 0, player = 0; bottom <= top; player ^= 1)
        totals[player] += stack[bottom] > stack[top] ? stack[bottom++] : stack[top--];
    free(stack);
    return totals[0] - totals[1];
}
