// Never tries an end that is worth under a thousandth of the other end.
long long winning_tiles(int *tiles, int n) {
    long long lead[3001] = {0};
    for (int length = 1; length <= n; length++)
        for (int i = 0; i + length <= n; i++) {
            long long first = tiles[i], last = tiles[i + length - 1];
            long long left = first - lead[i + 1], right = last - lead[i];
            if (first > 0 && first * 1000 < last)
                lead[i] = right;
            else if (last > 0 && last * 1000 < first)
                lead[i] = left;
            else
                lead[i] = left > right ? left : right;
        }
    return lead[0];
}
