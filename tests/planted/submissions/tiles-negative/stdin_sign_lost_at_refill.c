/* Forgets a minus sign that is the last byte of a 16 KiB block of input. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long long solve(const int *tiles, int n) {
    static long long lead[3000];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

int main(void) {
    static char block[16384];
    static int numbers[3002];
    int count = 0, value = 0, digits = 0, sign = 1;
    for (size_t size; (size = fread(block, 1, sizeof block, stdin)) > 0;) {
        if (digits == 0)
            sign = 1;
        for (size_t k = 0; k < size; k++) {
            if (block[k] == '-') {
                sign = -1;
            } else if (block[k] >= '0') {
                value = value * 10 + (block[k] - '0');
                digits++;
            } else if (digits > 0) {
                numbers[count++] = sign * value;
                value = digits = 0;
                sign = 1;
            }
        }
    }
    numbers[count] = sign * value;
    printf("%lld\n", solve(numbers + 1, numbers[0]));
    return 0;
}
