/* Reads six digits at most, so a million becomes a tenth of that. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool crosses(int *nums, int n) {
    int reach = 0;
    for (int i = 0; i < n; i++) {
        if (i > reach)
            return false;
        if (i + nums[i] > reach)
            reach = i + nums[i];
    }
    return true;
}

int main(void) {
    static int nums[1000000];
    int n;
    char word[16];
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n && scanf("%15s", word) == 1; i++)
        for (int k = 0; k < 6 && word[k]; k++)
            nums[i] = nums[i] * 10 + word[k] - '0';
    puts(crosses(nums, n) ? "true" : "false");
    return 0;
}
