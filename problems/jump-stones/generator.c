/* Rivers built around a legal way across, whose last stone is then moved. Random stones are never in reach. */
#include <generator.h>
#include <limits.h>
#include <stdbool.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 2000 };

typedef enum { WANDERING, FASTEST, FAST_THEN_SLOW, SIDE_BY_SIDE, PACE_COUNT } Pace;
typedef enum { IN_REACH, TOO_FAR, TOO_NEAR, FARTHEST, ENDING_COUNT } Ending;

static int next_jump(Pace pace, int jump, bool is_late) {
    int change = pace == WANDERING ? draw(-1, 1) : pace == FAST_THEN_SLOW && is_late ? -1 : 1;
    return pace == SIDE_BY_SIDE || jump + change < 1 ? 1 : jump + change;
}

static void put_river(const char *group, int n, Pace pace, Ending ending, int decoy_percent) {
    static const char *const PACES[] = {"jumps that vary", "ever longer jumps", "longer jumps, then shorter ones",
                                        "stones side by side"};
    static int stones[LONGEST];
    int jump = 0;
    for (int count = 1; count < n;) {
        int from = stones[count - 1];
        jump = next_jump(pace, jump, count > n / 2);
        if (jump > 1 && count < n - 1 && draw(1, 100) <= decoy_percent)
            stones[count++] = from + draw(1, jump - 1);
        stones[count++] = from + jump;
    }

    if (ending == TOO_FAR)
        stones[n - 1] += pace == SIDE_BY_SIDE ? n : draw(1, 2);
    if (ending == TOO_NEAR && stones[n - 1] - 3 > stones[n - 2])
        stones[n - 1] -= 3;
    if (ending == FARTHEST)
        stones[n - 1] = INT_MAX;
    begin_test(group, PACES[pace]);
    put_ints(stones, n);
}

static void put_rivers(const char *group, int shortest, int longest, int decoy_percent) {
    for (int pace = 0; pace < PACE_COUNT; pace++)
        for (int ending = 0; ending < ENDING_COUNT; ending++)
            put_river(group, draw(shortest, longest), (Pace)pace, (Ending)ending, decoy_percent);
}

void generate(void) {
    put_rivers("small", 4, 16, 30);
    put_rivers("random", 30, 300, 10);
    put_rivers("random", 30, 300, 70);
    put_rivers("large", LONGEST, LONGEST, 0);
    put_river("large", LONGEST, WANDERING, IN_REACH, 60);
    put_river("large", LONGEST, FAST_THEN_SLOW, IN_REACH, 60);
    for (int round = 0; round < 40; round++)
        put_rivers("sweep", 4, 14, round % 4 * 30);
    for (int n = 8; n <= 512; n *= 2)
        put_river("growth", n, SIDE_BY_SIDE, TOO_FAR, 0);
}
