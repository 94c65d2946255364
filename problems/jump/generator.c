/* Tests for Jump Game and all of its variants, which differ in their bounds and in one setting:
 *
 *   always_reachable   every test has a way to the last index
 *
 * A test is a shape, mended so that its end can be reached, with an obstacle put in. A wall is an index that no
 * jump gets past. A crossing is a wall with one jump over it, so that the answer hangs on a single cell. A needle
 * is a crossing whose jump starts far from both the wall and the start, where no search looks first. Where the end
 * must be reachable, a wall is left by a single step.
 *
 * Random arrays prove little, since nearly all have the same answer. So each shape is there for a kind of mistake:
 *
 *   one or two cells; zeros; equal jumps                  special cases for n = 1 and zeros
 *   jumps on either side of 2^7, 2^8, 2^15 and 2^16       narrow types
 *   a wall or a crossing, first, last and deep inside     off-by-one reach
 *   layers of near misses; jumps that must stop short     greedy rules; a cap on the jumps tried
 *   each quadratic scan's worst case, with either answer  slow solutions with early exits, from either end
 */
#include <generator.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Plain recursion manages this many. */
enum { SMALL_LENGTH = 18 };

/* An array to fill, and the longest jump that it may hold. */
typedef struct {
    int *nums;
    int n;
    int top;
} Course;

static int draw(int low, int high) { return (int)random_between(low, high); }
static int smaller(int a, int b) { return a < b ? a : b; }
static int larger(int a, int b) { return a > b ? a : b; }

static Course first(Course course, int n) { return (Course){course.nums, n, course.top}; }

static int draw_inside(int low, int high) { return draw(low + (high - low) / 3, high - (high - low) / 3); }

/* Either end as often as all that lies between. */
static int draw_with_ends(int low, int high) {
    int choice = draw(0, 2);
    return choice == 0 ? low : choice == 1 ? high : draw(low, high);
}

/* Shapes. */

static void fill_between(Course course, int low, int high) {
    for (int i = 0; i < course.n; i++) {
        int value = low == high ? low : draw(low, high);
        course.nums[i] = smaller(value, course.top);
    }
}

static void fill_ones(Course course) { fill_between(course, 1, 1); }
static void fill_halfway(Course course) { fill_between(course, course.n / 2, course.n / 2); }
static void fill_short(Course course) { fill_between(course, 0, 3); }
static void fill_long(Course course) { fill_between(course, 0, course.n / 4 + 2); }

/* With every value at the bound, a loop that runs on past the last index would be neither clearly fast enough nor
 * clearly too slow. */
static void fill_longest(Course course) {
    fill_between(course, course.n, course.n);
    course.nums[draw_with_ends(0, course.n - 1)] = course.top;
}

static void fill_rising(Course course) {
    for (int i = 0; i < course.n; i++)
        course.nums[i] = smaller(i + 1, course.top);
}

/* Single steps up to `from`, and then nothing but leaps over zeros, each as long as it can be. */
static void fill_leaps_from(Course course, int from) {
    fill_between(course, 0, 0);
    fill_ones(first(course, from));
    for (int i = from; i < course.n - 1; i += course.nums[i])
        course.nums[i] = smaller(course.n - 1 - i, course.top);
}

static void fill_leap(Course course) { fill_leaps_from(course, 0); }
static void fill_late_leap(Course course) { fill_leaps_from(course, course.n / 2); }

/* Long jumps over zeros, each of which must stop well short of its full length, on the one cell that leads on. */
static void fill_overshoots(Course course) {
    int longest = smaller(course.n / 3 + 3, course.top);
    fill_between(course, 0, 0);
    for (int i = 0; i < course.n - 1; i += draw(longest / 2 + 1, longest - longest / 3))
        course.nums[i] = longest;
}

/* A layer is the indices that the same number of jumps reaches. One cell of each gets to the far end of the next
 * layer. Of the others, `decoy_percent` in a hundred fall short, often by one; the rest are zeros. */
static void fill_layers(Course course, int widest, int decoy_percent) {
    widest = smaller(widest, course.top / 2);
    for (int from = 0, to = 0; to < course.n - 1;) {
        int width = draw(1, widest);
        int next = smaller(to + width, course.n - 1);
        for (int i = from; i <= to; i++)
            course.nums[i] = draw(1, 100) <= decoy_percent ? draw_with_ends(0, next - 1 - i) : 0;
        int key = draw_with_ends(from, to);
        course.nums[key] = next - key;
        from = to + 1;
        to = next;
        if (to == course.n - 1)
            fill_between((Course){course.nums + from, course.n - from, course.top}, 0, 0);
    }
    course.nums[course.n - 1] = draw(0, 1);
}

static void fill_stones(Course course) { fill_layers(course, 5, 0); }
static void fill_narrow_layers(Course course) { fill_layers(course, 4, 100); }
static void fill_wide_layers(Course course) { fill_layers(course, course.n / 4 + 3, 100); }
static void fill_sparse_layers(Course course) { fill_layers(course, course.n / 16 + 6, 20); }

typedef enum {
    ONES,
    LONGEST,
    HALFWAY,
    SHORT,
    LONG,
    RISING,
    LEAP,
    LATE_LEAP,
    OVERSHOOTS,
    STONES,
    NARROW_LAYERS,
    WIDE_LAYERS,
    SPARSE_LAYERS,
    SHAPE_COUNT,
} Shape;

static const struct {
    const char *name;
    void (*fill)(Course course);
} SHAPES[] = {
    [ONES] = {"single steps", fill_ones},
    [LONGEST] = {"the longest jumps", fill_longest},
    [HALFWAY] = {"jumps of half the array", fill_halfway},
    [SHORT] = {"short random jumps", fill_short},
    [LONG] = {"long random jumps", fill_long},
    [RISING] = {"rising jumps", fill_rising},
    [LEAP] = {"a leap over zeros", fill_leap},
    [LATE_LEAP] = {"single steps and then a leap over zeros", fill_late_leap},
    [OVERSHOOTS] = {"long jumps that must stop short", fill_overshoots},
    [STONES] = {"stepping stones among zeros", fill_stones},
    [NARROW_LAYERS] = {"short jumps with near misses", fill_narrow_layers},
    [WIDE_LAYERS] = {"long jumps with near misses", fill_wide_layers},
    [SPARSE_LAYERS] = {"a few jumps among zeros", fill_sparse_layers},
};

/* Obstacles. */

typedef enum { OPEN, WALL, CROSSING, NEEDLE, STEP } Obstacle;
typedef enum { START, INSIDE, END, MIDDLE } Place;

typedef struct {
    Shape shape;
    Obstacle obstacle;
    Place place;
} Plan;

/* Puts a single step wherever the way would end. */
static void mend(Course course) {
    for (int i = 0, farthest = 0; i < course.n - 1; i++) {
        if (farthest == i && course.nums[i] == 0)
            course.nums[i] = 1;
        farthest = larger(farthest, i + course.nums[i]);
    }
}

static void build_wall(Course course, int wall) {
    for (int i = 0; i <= wall; i++)
        course.nums[i] = smaller(course.nums[i], wall - i);
}

static void build_crossing(Course course, int wall, Obstacle obstacle) {
    int earliest = larger(0, wall + 1 - course.top);
    int latest = larger(0, wall - 1);
    int from = obstacle == NEEDLE ? draw_inside(earliest, latest) : draw_with_ends(earliest, latest);
    course.nums[from] = wall + 1 - from;
}

static int wall_index(Place place, int n) {
    if (place == START)
        return draw(0, smaller(2, n - 2));
    return place == END ? n - 2 : place == MIDDLE ? n / 2 : draw_inside(0, n - 2);
}

static void put_course(const char *group, const char *name, Course course) {
    begin_test(group, name);
    put_ints(course.nums, course.n);
}

/* The course has at least two cells. */
static void put_plan(const char *group, Plan plan, Course course) {
    static const char *const OBSTACLES[] = {
        [OPEN] = "",
        [WALL] = ", with a dead end",
        [CROSSING] = ", with one way past a zero",
        [NEEDLE] = ", with one hidden way past a zero",
        [STEP] = ", with a single step to take",
    };
    static const char *const PLACES[] = {
        [START] = " near the start",
        [INSIDE] = " deep inside",
        [END] = " just before the last index",
        [MIDDLE] = " in the middle",
    };
    if (plan.obstacle == WALL && setting("always_reachable"))
        plan.obstacle = STEP;

    SHAPES[plan.shape].fill(course);
    mend(course);
    int wall = wall_index(plan.place, course.n);
    if (plan.obstacle != OPEN)
        build_wall(course, wall);
    if (plan.obstacle == CROSSING || plan.obstacle == NEEDLE)
        build_crossing(course, wall, plan.obstacle);
    if (plan.obstacle != WALL)
        mend(course);

    char name[128];
    snprintf(name, sizeof name, "%s%s%s", SHAPES[plan.shape].name, OBSTACLES[plan.obstacle],
             plan.obstacle == OPEN ? "" : PLACES[plan.place]);
    put_course(group, name, course);
}

/* Every shape open, with a wall and with a crossing; `round` moves the obstacles to other places. */
static void put_all_plans(const char *group, Course room, int shortest, int longest, int round) {
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        for (int obstacle = 0; obstacle <= CROSSING; obstacle++) {
            Plan plan = {(Shape)shape, (Obstacle)obstacle, (Place)((shape + obstacle + round) % (END + 1))};
            put_plan(group, plan, first(room, draw(shortest, longest)));
        }
}

/* One step, then one jump of `distance` over zeros. A narrow type turns that jump into a short one. */
static void put_leap(const char *group, const char *name, Course course, int distance) {
    fill_between(course, 0, 0);
    course.nums[0] = 1;
    course.nums[1] = distance;
    put_course(group, name, course);
}

static void put_powers_of_two(Course room) {
    static const int POWERS[] = {1 << 7, 1 << 8, 1 << 15, 1 << 16};
    for (int k = 0; k < COUNT_OF(POWERS) && POWERS[k] < room.top; k++) {
        int power = POWERS[k];
        for (int distance = power - 1; distance <= power + 1; distance++)
            put_leap(distance == power ? "small" : "sweep", "a jump next to a power of two", first(room, 6), distance);
        if (power + 2 > room.n)
            continue;
        const char *group = power < 1000 ? "random" : "large";
        put_leap(group, "a jump of a power of two that just arrives", first(room, power + 2), power);
        if (!setting("always_reachable"))
            put_leap(group, "a jump one short of a power of two", first(room, power + 2), power - 1);
    }
}

/* Groups. `room` is an array of the greatest length. */

static void put_small(Course room) {
    room.nums[0] = 0;
    put_course("small", "one index, with no jump", first(room, 1));
    room.nums[0] = room.top;
    put_course("small", "one index, with the longest jump", first(room, 1));
    for (int n = 2; n <= 3; n++) {
        put_plan("small", (Plan){LEAP, OPEN, END}, first(room, n));
        put_plan("small", (Plan){LONGEST, WALL, END}, first(room, n));
    }
    put_all_plans("small", room, 4, SMALL_LENGTH, 0);
}

static void put_large(Course room) {
    static const Plan PLANS[] = {
        {HALFWAY, WALL, END},    /* every jump is tried, in either order, and none is covered by an earlier one */
        {LONGEST, WALL, INSIDE}, /* much the same, also for a search backward from the end */
        {LONGEST, NEEDLE, END},  /* much the same, with the other answer */
        {ONES, OPEN, END},       /* the deepest recursion; the longest search for a predecessor from the left */
        {LEAP, WALL, END},       /* the longest search for a predecessor from the right */
        {LEAP, OPEN, END},       /* the longest jump that is needed */
        {LATE_LEAP, OPEN, END},  /* a long search from either side for the jump over each zero */
        {OVERSHOOTS, OPEN, END}, /* no cap on the jumps tried, from either end, finds the way */
        {NARROW_LAYERS, WALL, END}, {NARROW_LAYERS, CROSSING, INSIDE}, {WIDE_LAYERS, OPEN, END},
    };
    for (int k = 0; k < COUNT_OF(PLANS); k++)
        put_plan("large", PLANS[k], room);
    Course tenth = first(room, room.n / 10 + 1);
    put_plan("large", (Plan){LONGEST, OPEN, END}, tenth);
    put_plan("large", (Plan){LONGEST, WALL, START}, tenth);
    put_plan("large", (Plan){LONG, WALL, INSIDE}, tenth);
    put_plan("large", (Plan){SPARSE_LAYERS, OPEN, END}, tenth);
}

/* Each jump lands one cell past the next one's, among zeros: 6 4 2 0 0 0 0. A search back from each zero gets longer
 * every time. It draws nothing. */
static void put_nested(const char *group, Course course) {
    int depth = smaller((course.n - 1) / 2, course.top / 2);
    for (int i = 0; i < course.n; i++)
        course.nums[i] = larger(0, 2 * (depth - i % (2 * depth)));
    mend(course);
    put_course(group, "nested jumps over zeros", course);
}

/* Nothing here is put at a random place, which would make the counts jump about from one size to the next. */
static void put_growth(Course room) {
    static const Plan FAMILIES[] = {
        {HALFWAY, WALL, END}, {LONGEST, WALL, MIDDLE}, {ONES, OPEN, END}, {LATE_LEAP, OPEN, END}};
    for (int k = 0; k < COUNT_OF(FAMILIES); k++)
        for (int n = 8; n <= 512; n *= 2)
            put_plan("growth", FAMILIES[k], first(room, n));
    for (int n = 8; n <= 512; n *= 2)
        put_nested("growth", first(room, n));
}

void generate(void) {
    Course room = {NULL, max_length("nums", 0), (int)max_value("nums")};
    room.nums = calloc((size_t)room.n, sizeof *room.nums);

    put_small(room);
    put_all_plans("random", room, 40, 600, 1);
    put_large(room);
    put_powers_of_two(room);
    for (int round = 0; round < 12; round++)
        put_all_plans("sweep", room, 4, 14, round);
    put_nested("large", room);
    put_growth(room);
    free(room.nums);
}
