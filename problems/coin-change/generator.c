/* Coins that are small beside the amount. Most coins within the bounds are too large to be used at all. */
#include <generator.h>
#include <limits.h>
#include <stdbool.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { MOST_COINS = 12, TOP = 10000 };

/* The coins are multiples of `unit`, about `gap` of them apart, and shuffled. */
static void put_purse(const char *group, int count, int gap, int unit, int amount, bool has_giant) {
    int coins[MOST_COINS] = {0};
    for (int i = 0, value = 0; i < count; i++) {
        int other = draw(0, i);
        value += unit * draw(1, gap);
        coins[i] = coins[other];
        coins[other] = has_giant && i == count - 1 ? INT_MAX : value;
    }

    begin_test(group, has_giant  ? "small coins and a huge one"
                      : unit > 1 ? "coins with a common factor"
                                 : "small coins");
    put_ints(coins, count);
    put_int(amount);
}

static void put_purses(const char *group, int rounds, int most_coins, int widest_gap, int least, int most) {
    for (int k = 0; k < rounds; k++) {
        int count = draw(2, most_coins);
        int gap = draw(2, widest_gap);
        put_purse(group, count, gap, k % 4 == 3 ? 2 : 1, draw(least, most), k % 5 == 4);
    }
}

void generate(void) {
    put_purses("small", 12, 4, 5, 5, 25);
    put_purses("random", 16, MOST_COINS, 40, 100, 2000);
    put_purses("large", 10, MOST_COINS, 400, TOP - 100, TOP);
    put_purses("sweep", 600, 4, 5, 1, 25);
    put_purse("large", 1, 1, 1, TOP, false);
    put_purse("large", MOST_COINS, 1, 1, TOP, false);
    put_purse("large", MOST_COINS, 3, 2, TOP - 1, false);
    put_purse("large", MOST_COINS, 30, 2, TOP - 1, false);
    /* The amount grows with the number of coins, so coins times amount shows as n squared. */
    for (int unit = 1; unit <= 2; unit++)
        for (int count = MOST_COINS / 4; count <= MOST_COINS; count *= 2)
            put_purse("growth", count, 1, unit, 5 * count * unit - 1, false);
}
