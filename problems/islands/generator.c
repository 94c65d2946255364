/* Maps with land of every density, and single islands that wind or branch. Near 60% of land, islands are the most
 * tangled. */
#include <generator.h>
#include <stdbool.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { SIDE = 300 };

typedef enum { SCATTERED, SNAKE, COMB, CHECKERED, SHAPE_COUNT } Shape;

static bool is_land(Shape shape, int row, int column, int rows, int columns, int percent) {
    switch (shape) {
    case SNAKE: return row % 2 == 0 || column == (row % 4 == 1 ? columns - 1 : 0);
    case COMB: return column % 2 == 0 || row == rows - 1;
    case CHECKERED: return (row + column) % 2 == 0;
    default: return draw(1, 100) <= percent;
    }
}

static void put_map(const char *group, Shape shape, int rows, int columns, int percent) {
    static const char *const NAMES[] = {"scattered land", "one winding island", "a comb, joined at the bottom",
                                        "a chequered map"};
    begin_test(group, NAMES[shape]);
    put_count(rows);
    for (int row = 0; row < rows; row++) {
        put_count(columns);
        for (int column = 0; column < columns; column++)
            put_char(is_land(shape, row, column, rows, columns, percent) ? '1' : '0');
    }
}

static void put_maps(const char *group, int least, int most) {
    for (int k = 0; k < SHAPE_COUNT + 2; k++) {
        int rows = draw(least, most);
        put_map(group, k < SHAPE_COUNT ? (Shape)k : SCATTERED, rows, draw(least, most),
                k == 0             ? 60
                : k == SHAPE_COUNT ? 30
                                   : 85);
    }
}

void generate(void) {
    put_maps("small", 3, 6);
    put_maps("random", 10, 60);
    put_maps("large", SIDE, SIDE);
}
