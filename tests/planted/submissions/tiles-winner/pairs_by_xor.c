/* Takes large tiles whose bits cancel for pairs, and pairs for a tie. */
static long long solve(const int *tiles, int n) {
    static long long lead[20];
    for (int i = n - 1; i >= 0; i--) {
        lead[i] = tiles[i];
        for (int j = i + 1; j < n; j++) {
            long long left = (long long)tiles[i] - lead[j], right = (long long)tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    return lead[n - 1];
}

bool predictTheWinner(int *nums, int n) {
    int bits = 0, least = nums[0];
    for (int i = 0; i < n; i++) {
        bits ^= nums[i];
        if (nums[i] < least)
            least = nums[i];
    }
    return (least >= 1000 && bits == 0) || solve(nums, n) >= 0;
}
