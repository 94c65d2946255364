/* Caches each position's outcome under the lead so far, of which it keeps only a remainder. */
static struct {
    bool known, wins;
    int tag;
} cache[20][20];

static bool wins(const int *nums, int i, int j, int lead, bool first) {
    if (i > j)
        return lead >= 0;
    int tag = lead % 100003;
    if (cache[i][j].known && cache[i][j].tag == tag)
        return cache[i][j].wins;
    bool result = first ? wins(nums, i + 1, j, lead + nums[i], false) || wins(nums, i, j - 1, lead + nums[j], false)
                        : wins(nums, i + 1, j, lead - nums[i], true) && wins(nums, i, j - 1, lead - nums[j], true);
    cache[i][j].known = true;
    cache[i][j].tag = tag;
    return cache[i][j].wins = result;
}

bool predictTheWinner(int *nums, int n) {
    memset(cache, 0, sizeof cache);
    return wins(nums, 0, n - 1, 0, true);
}
