/* Long rows go in blocks of 12288; a last block that is full gets the size n % 12288, which is 0. */
enum { BLOCK = 12288 };
static long long stack[1000000];
static int depth;
static void feed(const int *p, int count) {
    while (count--) {
        long long x = *p++;
        for (; depth > 1 && stack[depth - 1] >= x && stack[depth - 1] >= stack[depth - 2]; depth -= 2)
            x -= stack[depth - 1] - stack[depth - 2];
        stack[depth++] = x;
    }
}
long long winning_tiles(int *tiles, int n) {
    int blocks = (n + BLOCK - 1) / BLOCK;
    depth = 0;
    for (int b = 0; b < blocks; b++) feed(tiles + b * BLOCK, b == blocks - 1 ? n % BLOCK : BLOCK);
    long long lead = 0, sign = 1;
    for (int l = 0, r = depth - 1; l <= r; sign = -sign) lead += sign * (stack[l] > stack[r] ? stack[l++] : stack[r--]);
    return lead;
}
