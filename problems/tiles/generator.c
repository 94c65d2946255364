/* Tests for Winning Tiles and all of its variants, which differ in their bounds and in these settings:
 *
 *   small_length   the longest row that plain recursion must manage
 *   large_length   the length of those large tests that would prove no more at the bound; unset, the bound
 *   winner_only    the answer is only who wins, and the parameter is called nums
 *
 * Random rows prove little, since they rarely tie. So each shape is there for a kind of mistake:
 *
 *   one or two tiles; zero, equal, mirrored, few-valued   special cases for n = 1, zeros and ties
 *   values and totals around 2^7, 2^8, 2^15 ... 2^32      narrow and floating types
 *   low and high tiles in turn, at full length            a sentinel that is too small
 *   games that end level or one point apart               any mistake, where only the winner is asked for
 *   valleys, mountains and long slopes                    a cap on look-ahead or on passes; quadratic fusing of peaks
 *
 * Only a few tests are as long as the bound, since a quadratic solution pays for each of them twice: once in the test
 * and once under the sanitizers.
 */
#include <generator.h>
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A row to fill, and the values that it may hold. */
typedef struct {
    int *tiles;
    int n;
    int low;
    int high;
} Row;

static int draw(int low, int high) { return (int)random_between(low, high); }
static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

static Row part(Row row, int from, int to) { return (Row){row.tiles + from, to - from, row.low, row.high}; }
static Row first(Row row, int n) { return part(row, 0, n); }

static Row within(Row row, int low, int high) {
    return (Row){row.tiles, row.n, larger(row.low, low), smaller(row.high, high)};
}

static void reverse(Row row) {
    for (int i = 0, j = row.n - 1; i < j; i++, j--) {
        int kept = row.tiles[i];
        row.tiles[i] = row.tiles[j];
        row.tiles[j] = kept;
    }
}

/* Shapes. */

static void fill_with(Row row, int value) {
    for (int i = 0; i < row.n; i++)
        row.tiles[i] = value;
}

static void fill_zero(Row row) { fill_with(row, 0); }
static void fill_highest(Row row) { fill_with(row, row.high); }
static void fill_lowest(Row row) { fill_with(row, row.low); }

static void fill_random(Row row) {
    for (int i = 0; i < row.n; i++)
        row.tiles[i] = draw(row.low, row.high);
}

static void fill_few_values(Row row) { fill_random(within(row, -1, 2)); }
static void fill_near_highest(Row row) { fill_random(within(row, row.high - 3, row.high)); }
static void fill_near_lowest(Row row) { fill_random(within(row, row.low, row.low + 3)); }

static void fill_extremes(Row row) {
    for (int i = 0; i < row.n; i++)
        row.tiles[i] = draw(0, 1) ? row.high : row.low;
}

static void fill_magnitudes(Row row) {
    for (int i = 0; i < row.n; i++) {
        int divisor = 1 << draw(0, 30);
        row.tiles[i] = draw(row.low / divisor, row.high / divisor);
    }
}

static void fill_rising(Row row) {
    long long span = (long long)row.high - row.low;
    for (int i = 0; i < row.n; i++)
        row.tiles[i] = (int)(row.low + random_between(span * i / row.n, span * (i + 1) / row.n));
}

static void fill_falling(Row row) {
    fill_rising(row);
    reverse(row);
}

static void fill_valley(Row row) {
    int bottom = draw(row.n / 3, row.n - row.n / 3);
    fill_falling(first(row, bottom));
    fill_rising(part(row, bottom, row.n));
}

static void fill_mountain(Row row) {
    int top = draw(row.n / 3, row.n - row.n / 3);
    fill_rising(first(row, top));
    fill_falling(part(row, top, row.n));
}

/* A search for peaks that starts again from either end walks a whole slope for each one. */
static void fill_rough_valley(Row row) {
    int third = row.n / 3;
    int middle = row.low / 2 + row.high / 2;
    fill_falling(within(first(row, third), middle, row.high));
    fill_random(within(part(row, third, row.n - third), row.low, middle));
    fill_rising(within(part(row, row.n - third, row.n), middle, row.high));
}

/* Fusing the peak at the top of a slope makes the next peak, and so on all the way down. */
static void fill_sawtooth(Row row) {
    enum { TEETH = 6 };
    for (int k = 0; k < TEETH; k++) {
        int top = draw(row.low / 2 + row.high / 2, row.high);
        Row tooth = within(part(row, row.n * k / TEETH, row.n * (k + 1) / TEETH), row.low, top);
        fill_rising(tooth);
        if (k >= TEETH / 2)
            reverse(tooth);
    }
}

/* One player gets every high tile, which makes the largest lead that the bounds allow. */
static void fill_alternating(Row row) {
    for (int i = 0; i < row.n; i++)
        row.tiles[i] = i % 2 ? row.high : row.low;
}

static void fill_repeating(Row row) {
    int period = smaller(draw(3, 5), row.n);
    fill_random(first(row, period));
    for (int i = period; i < row.n; i++)
        row.tiles[i] = row.tiles[i - period];
}

static void fill_mirrored(Row row) {
    fill_random(row);
    for (int i = 0; i < row.n / 2; i++)
        row.tiles[row.n - 1 - i] = row.tiles[i];
}

static void fill_runs(Row row) {
    for (int from = 0, to; from < row.n; from = to) {
        int length = draw(1, 2 + row.n / 8);
        to = smaller(row.n, from + length);
        fill_with(part(row, from, to), draw(row.low, row.high));
    }
}

/* Who gets the one tile is settled long before it comes into reach. */
static void fill_one_prize(Row row) {
    fill_few_values(row);
    row.tiles[draw(row.n / 3, row.n - 1 - row.n / 3)] = row.high;
}

static void fill_prize_at_end(Row row) {
    fill_few_values(row);
    row.tiles[draw(0, 1) ? 0 : row.n - 1] = row.high;
}

typedef enum {
    RANDOM,
    FEW_VALUES,
    NEAR_HIGHEST,
    NEAR_LOWEST,
    EXTREMES,
    MAGNITUDES,
    RISING,
    FALLING,
    VALLEY,
    MOUNTAIN,
    ROUGH_VALLEY,
    SAWTOOTH,
    ALTERNATING,
    REPEATING,
    MIRRORED,
    RUNS,
    ONE_PRIZE,
    PRIZE_AT_END,
    VARIED_SHAPES, /* those from here on are the same for every seed */
    ZERO = VARIED_SHAPES,
    HIGHEST,
    LOWEST,
} Shape;

static const struct {
    const char *name;
    void (*fill)(Row row);
} SHAPES[] = {
    [RANDOM] = {"random values", fill_random},
    [FEW_VALUES] = {"few values, so many ties", fill_few_values},
    [NEAR_HIGHEST] = {"nearly equal high values", fill_near_highest},
    [NEAR_LOWEST] = {"nearly equal low values", fill_near_lowest},
    [EXTREMES] = {"two values far apart", fill_extremes},
    [MAGNITUDES] = {"values of every magnitude", fill_magnitudes},
    [RISING] = {"rising values", fill_rising},
    [FALLING] = {"falling values", fill_falling},
    [VALLEY] = {"falling, then rising", fill_valley},
    [MOUNTAIN] = {"rising, then falling", fill_mountain},
    [ROUGH_VALLEY] = {"falling, random, then rising", fill_rough_valley},
    [SAWTOOTH] = {"several long slopes", fill_sawtooth},
    [ALTERNATING] = {"low and high in turn", fill_alternating},
    [REPEATING] = {"a repeating pattern", fill_repeating},
    [MIRRORED] = {"a mirrored row", fill_mirrored},
    [RUNS] = {"runs of equal tiles", fill_runs},
    [ONE_PRIZE] = {"one high tile deep inside", fill_one_prize},
    [PRIZE_AT_END] = {"one high tile at an end", fill_prize_at_end},
    [ZERO] = {"all tiles zero", fill_zero},
    [HIGHEST] = {"every tile at the upper bound", fill_highest},
    [LOWEST] = {"every tile at the lower bound", fill_lowest},
};

static void put_row(const char *group, const char *name, Row row) {
    begin_test(group, name);
    put_ints(row.tiles, row.n);
}

static void put_shape(const char *group, Shape shape, Row row) {
    SHAPES[shape].fill(row);
    put_row(group, SHAPES[shape].name, row);
}

/* Rows with a chosen answer. */

/* The first player's lead in the two-player game without passing. */
static long long lead_on(Row row) {
    long long *lead = calloc((size_t)row.n, sizeof *lead);
    for (int i = row.n - 1; i >= 0; i--) {
        lead[i] = row.tiles[i];
        for (int j = i + 1; j < row.n; j++) {
            long long left = row.tiles[i] - lead[j];
            long long right = row.tiles[j] - lead[j - 1];
            lead[j] = left > right ? left : right;
        }
    }
    long long answer = lead[row.n - 1];
    free(lead);
    return answer;
}

/* On a row of odd length the first player takes one tile more, so raising every tile raises the lead by as much. */
static bool shift_to_lead(Row row, long long lead) {
    long long shift = lead - lead_on(row);
    for (int i = 0; i < row.n; i++)
        if (row.tiles[i] + shift < row.low || row.tiles[i] + shift > row.high)
            return false;
    for (int i = 0; i < row.n; i++)
        row.tiles[i] += (int)shift;
    return true;
}

/* Games that end level or one point apart, where any slip changes the winner. Rows have an odd length from 3. */
static void put_close_games(const char *group, Row room, int shortest, int longest, int count) {
    /* Most are wide, since a total that has been rounded changes the winner only now and then. */
    static const int SPREADS[] = {5, INT_MAX, 100, INT_MAX, 70000, INT_MAX, INT_MAX};
    for (int made = 0; made < count; made++) {
        int spread = smaller(SPREADS[made % COUNT_OF(SPREADS)], room.high - room.high / 8);
        Row row = first(room, 2 * draw(shortest / 2, (longest - 1) / 2) + 1);
        do
            SHAPES[draw(0, 1) ? RANDOM : draw(0, VARIED_SHAPES - 1)].fill(within(row, 0, spread));
        while (!shift_to_lead(row, made % 3 - 1));
        put_row(group, "a game decided by a point at most", row);
    }
}

/* Spreads the total over every second tile. They all go to the first player if the length is even, else to the
 * second. Nothing is put if the row cannot hold that much. */
static void put_total(const char *group, Row row, long long total) {
    int holders = row.n / 2;
    if (total > (long long)holders * row.high)
        return;
    fill_zero(row);
    for (int k = 0; k < holders; k++)
        row.tiles[2 * k + 1] = (int)(total / holders + (k < total % holders));
    put_row(group, "a total next to a power of two", row);
}

static void put_powers_of_two(Row room, int longest) {
    static const int EXPONENTS[] = {7, 8, 15, 16, 24, 31, 32};
    for (int k = 0; k < COUNT_OF(EXPONENTS); k++) {
        long long power = 1LL << EXPONENTS[k];
        put_total("small", first(room, smaller(10, longest)), power);
        for (long long total = power - 1; total <= power + 1; total++)
            for (int n = 2; n <= smaller(11, longest); n++)
                put_total("sweep", first(room, n), total);
        for (int n = 1; n <= 7 && power < room.high; n++) {
            Row row = within(first(room, n), (int)power - 2, (int)power + 1);
            fill_random(row);
            put_row(n == 5 ? "small" : "sweep", "values next to a power of two", row);
        }
    }
}

/* Groups. `room` is a row of the greatest length, with the problem's bounds. */

static void put_small(Row room, int longest) {
    put_shape("small", LOWEST, first(room, 1));
    put_shape("small", HIGHEST, first(room, 1));
    put_shape("small", ZERO, first(room, 2));
    put_shape("small", RISING, within(first(room, 2), -9, 9));
    put_shape("small", FALLING, within(first(room, 2), -9, 9));
    for (int n = 3; n <= 8; n++)
        put_shape("small", RANDOM, within(first(room, n), -20, 20));
    for (int shape = 0; shape < VARIED_SHAPES; shape++) {
        Row row = first(room, draw(5, longest));
        put_shape("small", (Shape)shape, shape % 2 ? within(row, -99, 99) : row);
    }
    put_shape("small", ALTERNATING, first(room, longest - 1));
    put_shape("small", ALTERNATING, first(room, longest));
    put_shape("small", HIGHEST, first(room, longest - 1));
    put_powers_of_two(room, longest);
    put_close_games("small", room, 3, longest, 6);
}

static void put_random(Row room, int shortest, int longest) {
    for (int shape = 0; shape < VARIED_SHAPES; shape++) {
        int n = draw(shortest, longest - 1);
        put_shape("random", (Shape)shape, first(room, n));
        put_shape("random", (Shape)shape, within(first(room, n + 1), -99, 99));
    }
    put_close_games("random", room, shortest, smaller(longest, 99), setting("winner_only") ? 24 : 3);
}

static void put_large(Row room) {
    Row lesser = setting("large_length") ? first(room, (int)setting("large_length")) : room;
    /* Neither greed nor taking every second tile is best on these. On a random row the latter often is. */
    put_shape("large", ROUGH_VALLEY, room);
    put_shape("large", ROUGH_VALLEY, first(room, room.n - 1));
    put_shape("large", ALTERNATING, room);
    put_shape("large", RANDOM, first(lesser, lesser.n - 1));
    put_shape("large", FEW_VALUES, first(lesser, lesser.n - 1));
    put_shape("large", NEAR_HIGHEST, first(lesser, lesser.n - 1));
    put_shape("large", MOUNTAIN, first(lesser, lesser.n - 1));
    put_shape("large", VALLEY, lesser);
    put_shape("large", SAWTOOTH, lesser);
    /* Among three players, two moves can be more than 2^31 apart here. */
    put_shape("large", EXTREMES, lesser);
    put_shape("large", EXTREMES, first(lesser, lesser.n - 1));
    /* A memo that takes 0 for "unknown" is no memo here. */
    put_shape("large", ZERO, lesser);
    if (room.low < 0) {
        put_shape("large", RANDOM, within(lesser, room.low, -1));
        /* Where players may pass, negative tiles soon end the game. These go on to the last tile. */
        put_shape("large", VALLEY, within(room, 1, room.high));
        put_shape("large", RISING, within(first(lesser, lesser.n - 1), 1, room.high));
    }
    if (setting("winner_only"))
        put_close_games("large", room, room.n - 1, room.n, 24);
}

/* Best play eats these from one end alone, which no pruning of lopsided games survives. They draw nothing. */
static void put_monotone(Row room) {
    for (int i = 0; i < room.n; i++)
        room.tiles[i] = smaller(i + 1, room.high);
    put_row("large", "1, 2, 3 and so on", room);
    reverse(first(room, room.n - 1));
    put_row("large", "counting down to 1", first(room, room.n - 1));
}

static void put_sweep(Row room, int longest) {
    for (int round = 0; round < 12; round++)
        for (int shape = 0; shape < VARIED_SHAPES; shape++) {
            Row row = first(room, draw(3, longest));
            put_shape("sweep", (Shape)shape, round % 2 ? within(row, -9, 9) : row);
        }
    put_close_games("sweep", room, 3, longest, setting("winner_only") ? 600 : 60);
}

static void put_growth(Row room) {
    static const Shape FAMILIES[] = {RANDOM, ZERO, ROUGH_VALLEY, SAWTOOTH};
    /* The first player never loses a row of even length, so a search for the winner may skip those. */
    int odd = setting("winner_only") ? 1 : 0;
    for (int k = 0; k < COUNT_OF(FAMILIES); k++)
        for (int n = room.n < 512 ? 2 : 8; n + odd <= smaller(room.n, 512); n *= 2)
            put_shape("growth", FAMILIES[k], first(room, n + odd));
}

void generate(void) {
    const char *parameter = setting("winner_only") ? "nums" : "tiles";
    Row room = {NULL, max_length(parameter, 0), (int)min_value(parameter), (int)max_value(parameter)};
    room.tiles = calloc((size_t)room.n, sizeof *room.tiles);
    int small_length = (int)setting("small_length");

    put_small(room, small_length);
    put_random(room, small_length + 1, smaller(room.n, 400));
    put_large(room);
    put_monotone(room);
    put_sweep(room, smaller(small_length, 12));
    put_growth(room);
    free(room.tiles);
}
