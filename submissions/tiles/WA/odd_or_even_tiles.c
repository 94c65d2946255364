/* Taking all the odd or all the even tiles never loses, but it is not the best play. */
long long winning_tiles(int *tiles, int n) {
    long long difference = 0;
    for (int i = 0; i < n; i++)
        difference += i % 2 ? -tiles[i] : tiles[i];
    return n % 2 ? difference : llabs(difference);
}
