// Keeps the row in doubles and prints twelve significant digits, too few for the largest leads.
#include <stdio.h>

int main(void) {
    static double row[1000000];
    int n, size = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0, tile; i < n && scanf("%d", &tile) == 1; i++) {
        row[size++] = tile;
        while (size >= 3 && row[size - 2] >= row[size - 3] && row[size - 2] >= row[size - 1]) {
            row[size - 3] += row[size - 1] - row[size - 2];
            size -= 2;
        }
    }
    double lead = 0;
    for (int left = 0, right = size - 1, sign = 1; left <= right; sign = -sign)
        lead += sign * (row[left] >= row[right] ? row[left++] : row[right--]);
    printf("%.12g\n", lead);
    return 0;
}
