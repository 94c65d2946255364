// On an odd row, takes an end and assumes that the second player does no better than the odd-or-even strategy.
#include <stdio.h>
#include <stdlib.h>

static int parity_lead(const int *nums, int n) {
    int lead = 0;
    for (int i = 0; i < n; i++)
        lead += i % 2 ? -nums[i] : nums[i];
    return abs(lead);
}

int main(void) {
    int nums[20] = {0}, n;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0; i < n; i++)
        if (scanf("%d", &nums[i]) != 1)
            return 1;
    int wins = n % 2 == 0 || nums[0] >= parity_lead(nums + 1, n - 1) || nums[n - 1] >= parity_lead(nums, n - 1);
    puts(wins ? "true" : "false");
    return 0;
}
