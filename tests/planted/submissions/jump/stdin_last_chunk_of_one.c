/* Reads in chunks of 256, and rounds their number so that a last chunk of one cell is lost. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    int n, chunk[256], reach = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    bool stuck = false;
    for (int c = 0; c < (n + 254) / 256; c++) {
        int base = c * 256, size = n - base < 256 ? n - base : 256;
        for (int k = 0; k < size; k++)
            if (scanf("%d", &chunk[k]) != 1)
                return 1;
        for (int k = 0; k < size; k++) {
            stuck |= base + k > reach;
            if (base + k + chunk[k] > reach)
                reach = base + k + chunk[k];
        }
    }
    puts(stuck ? "false" : "true");
    return 0;
}
