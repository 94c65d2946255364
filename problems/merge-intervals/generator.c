/* Intervals that are short beside the line, in a random order. Many long ones all join into one. */
#include <generator.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { MOST = 10000, TOP = 10000 };

static void put_interval(int start, int length) { put_ints((int[]){start, start + length}, 2); }

static void put_scattered(const char *group, int n, int line, int longest) {
    begin_test(group, "short intervals");
    put_count(n);
    for (int i = 0; i < n; i++) {
        int length = draw(0, longest);
        put_interval(draw(0, line - length), length);
    }
}
/* Starts are `step` apart. The prime stride visits them out of order. */
static void put_row(const char *group, const char *shape, int n, int step, int length) {
    begin_test(group, shape);
    put_count(n);
    for (int i = 0; i < n; i++)
        put_interval(i * 7919 % n * step, length);
}

static void put_shapes(const char *group, int n) {
    put_scattered(group, n, n, 1);
    put_scattered(group, n / 2, n, 3);
    put_scattered(group, n / 3, TOP, 6 * TOP / n / 2);
    put_row(group, "a chain that shares only ends", n, 1, 1);
    put_row(group, "neighbouring points", n, 1, 0);
    put_row(group, "intervals one apart", n / 2, 2, 1);
}

void generate(void) {
    put_shapes("small", draw(6, 12));
    put_shapes("random", draw(30, 100));
    put_shapes("random", draw(200, 1000));
    put_shapes("large", MOST);
    for (int k = 0; k < 300; k++)
        put_scattered("sweep", draw(2, 6), 12, 4);
    for (int n = 8; n <= 1024; n *= 2)
        put_row("growth", "neighbouring points", n, 1, 0);
}
