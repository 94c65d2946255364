/* Plants the one pair. Counted from half of the target and modulo 5, every other value is 1, and the pair is 2 and
 * -2, 0 and 0, or for an odd target 2 and -1. So no other sum can be the target. */
#include <generator.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 10000, TOP = 1000000000 };

typedef enum { APART, EQUAL, WITH_HALF, KIND_COUNT } Kind;

/* Values lie within 5 * `spread` + 2 of half the target. */
static void put_pair(const char *group, int n, int spread, Kind kind, int first, int second) {
    static const char *const NAMES[] = {"one pair", "a pair of equal values", "one pair, and half of the target"};
    static int nums[LONGEST];
    int room = TOP - 5 * spread - 2 < TOP / 2 ? TOP - 5 * spread - 2 : TOP / 2 - 1;
    int half = draw(0, 1) ? draw(-room, room) : draw(-2, 2);
    for (int i = 0; i < n; i++)
        nums[i] = half + 5 * draw(-spread, spread) + 1;
    if (kind == WITH_HALF)
        nums[draw(0, n - 1)] = half;
    int distance = kind == EQUAL ? 0 : 5 * draw(-spread, spread) + 2;
    int odd = kind == APART ? draw(0, 1) : 0;
    nums[first] = half + distance;
    nums[second] = half - distance + odd;
    begin_test(group, NAMES[kind]);
    put_ints(nums, n);
    put_int(2 * half + odd);
}

static void put_pairs(const char *group, int count, int shortest, int longest) {
    static const int SPREADS[] = {1, 2000, 100000, TOP / 5 - 1};
    for (int k = 0; k < count; k++) {
        int n = draw(shortest, longest);
        int first = k % 5 == 0 ? 0 : k % 5 == 1 ? n - 2 : draw(0, n - 2);
        int second = k % 5 == 0 ? n - 1 : draw(first + 1, n - 1);
        put_pair(group, n, SPREADS[k % 4], (Kind)(k % KIND_COUNT), first, second);
    }
}

void generate(void) {
    put_pairs("small", 12, 2, 12);
    put_pairs("random", 24, 20, 1000);
    put_pairs("large", 8, LONGEST, LONGEST);
    put_pairs("sweep", 300, 2, 8);
    for (int n = 16; n <= 2048; n *= 2)
        put_pair("growth", n, 100000, APART, n - 2, n - 1);
}
