/* Long ways to a zero, and zeros just out of reach. In a random array a search ends within a few jumps. */
#include <generator.h>
#include <stdbool.h>
#include <stdlib.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 50000 };

static int arr[LONGEST];

static void put_course(const char *group, const char *shape, int n, int start) {
    begin_test(group, shape);
    put_ints(arr, n);
    put_int(start);
}
/* One way leads through all indices in a random order. */
static void put_tour(const char *group, int n) {
    static int order[LONGEST];
    for (int i = 0; i < n; i++) {
        int other = draw(0, i);
        order[i] = order[other];
        order[other] = i;
    }

    for (int i = 0; i < n; i++)
        arr[order[i]] = i + 1 < n ? abs(order[i + 1] - order[i]) : 0;
    put_course(group, "a tour of every index", n, order[0]);
}

static void put_corridor(const char *group, int n, int zero) {
    for (int i = 0; i < n; i++)
        arr[i] = i != zero;
    put_course(group, "single steps to a zero at the far end", n, n - 1 - zero);
}
/* Even jumps never get to the odd indices, where the zeros are, unless there is a door. */
static void put_even_maze(const char *group, int n, bool has_door) {
    for (int i = 0; i < n; i++)
        arr[i] = i % 2 ? 0 : 2 * draw(1, n < 7 ? 1 : 3);
    if (has_door)
        arr[2 * draw(n / 4, (n - 1) / 2)] = 1;
    put_course(group, has_door ? "even jumps and one odd one" : "even jumps, with zeros at odd indices", n, 0);
}
/* Even jumps that part and meet again all along the array. None gets to the zero at index 1. */
static void put_braid(const char *group, int n) {
    for (int i = 0; i < n; i++)
        arr[i] = i == 1 ? 0 : i % 10 == 0 || i % 10 == 4 ? 2 : i % 10 == 2 ? 6 : 4;
    put_course(group, "many crossing ways, and a zero out of reach", n, n / 4 * 2);
}
/* From any index between the two ends, such a jump leaves the array. */
static void put_leap(const char *group, int n, int zero) {
    for (int i = 0; i < n; i++)
        arr[i] = i == zero ? 0 : n - 1;
    put_course(group, "one leap from end to end", n, n - 1 - zero);
}

static void put_shapes(const char *group, int n) {
    put_tour(group, n);
    put_leap(group, n, 0);
    put_leap(group, n, n - 1);
    put_corridor(group, n, 0);
    put_corridor(group, n, n - 1);
    put_even_maze(group, n, false);
    put_even_maze(group, n, true);
    put_braid(group, n);
}

void generate(void) {
    put_shapes("small", draw(8, 14));
    put_shapes("random", draw(50, 200));
    put_shapes("random", draw(300, 2000));
    put_shapes("large", LONGEST);
    for (int n = 8; n <= 1024; n *= 2)
        put_corridor("growth", n, 0);
}
