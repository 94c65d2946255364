/* Arrays whose shortest way is long and winding, and large groups that a search must get past. */
#include <generator.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 50000 };

static int arr[LONGEST];

static void put_array(const char *group, const char *shape, int n) {
    begin_test(group, shape);
    put_ints(arr, n);
}

static void fill_distinct(int n) {
    int value = draw(-100000000, 0);
    for (int i = 0; i < n; i++)
        arr[i] = value += draw(1, 2000);
}

static void put_shortcuts(const char *group, int n, int count, int longest) {
    fill_distinct(n);
    for (int k = 0; k < count; k++) {
        int from = draw(0, n - 1);
        int to = from + draw(2, longest);
        if (to < n)
            arr[to] = arr[from];
    }
    put_array(group, "distinct values with some repeated", n);
}

static void put_crowd(const char *group, int n, int values) {
    fill_distinct(n);
    for (int i = values; i < n - 4; i++)
        arr[i] = arr[i % values];
    put_array(group, "a crowd of equal values, then a few others", n);
}

static void put_shapes(const char *group, int n) {
    put_shortcuts(group, n, n / 2, n);
    put_shortcuts(group, n, n / 8, n);
    put_shortcuts(group, n, n / 3, 12);
    put_crowd(group, n, 1);
    put_crowd(group, n, 2);
}

void generate(void) {
    put_shapes("small", draw(10, 16));
    for (int k = 0; k < 3; k++)
        put_shapes("random", draw(40, 1000));
    put_shapes("large", LONGEST);
    for (int k = 0; k < 300; k++) {
        int n = draw(6, 16);
        put_shortcuts("sweep", n, n / 2, n);
    }

    for (int n = 8; n <= 1024; n *= 2)
        put_crowd("growth", n, 1);
}
