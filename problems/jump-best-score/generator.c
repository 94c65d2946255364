/* Long arrays of losses, with jumps of every scale: the window then decides each landing. */
#include <generator.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 100000, TOP = 10000 };

static void put_losses(const char *group, int n, int k, int highest) {
    begin_test(group, "mostly losses");
    put_count(n);
    for (int i = 0; i < n; i++)
        put_int(draw(-TOP, highest));
    put_int(k);
}

void generate(void) {
    for (int k = 2; k <= 5; k++)
        put_losses("small", draw(8, 16), k, -1);
    for (int k = 2; k <= 512; k *= 2)
        put_losses("random", draw(600, 3000), draw(k, 2 * k), k % 3 == 1 ? TOP / 100 : -1);
    for (int k = 1; k <= LONGEST; k *= 10)
        put_losses("large", LONGEST, k, -TOP / 2);
    put_losses("large", LONGEST, LONGEST - 2, -1);
}
