/* Balanced strings, and the same with one slip. A random string fails within its first few brackets. */
#include <generator.h>
#include <string.h>

static int draw(int low, int high) { return (int)random_between(low, high); }

enum { LONGEST = 10000 };

typedef enum { NONE, WRONG_KIND, SWAPPED, LEFT_OPEN, CLOSED_EARLY, NEVER_CLOSED, SLIP_COUNT } Slip;

static const char OPENING[] = "([{", CLOSING[] = ")]}";

/* `n` is even. Where there is a choice, `open_percent` in a hundred open another pair. */
static void fill_balanced(char *text, int n, int open_percent, int kinds) {
    static int open[LONGEST];
    for (int i = 0, depth = 0; i < n; i++) {
        if (depth == 0 || (depth < n - i && draw(1, 100) <= open_percent)) {
            open[depth] = draw(0, kinds - 1);
            text[i] = OPENING[open[depth++]];
        } else {
            text[i] = CLOSING[open[--depth]];
        }
    }
    text[n] = '\0';
}

static void put_text(const char *group, int pairs, int open_percent, int kinds, Slip slip) {
    static const char *const NAMES[] = {"nested pairs",
                                        "nested pairs, with one of the wrong kind",
                                        "nested pairs, with two neighbours swapped",
                                        "nested pairs, and two opening brackets",
                                        "nested pairs, and a pair the wrong way round",
                                        "opening brackets only"};
    static char text[LONGEST + 1];
    int n = 2 * pairs;
    fill_balanced(text, slip == LEFT_OPEN || slip == CLOSED_EARLY ? n - 2 : n, open_percent, kinds);
    text[n] = '\0';
    int at = draw(0, 1) ? n - 1 : draw(1, n - 1);
    char kept = text[at];
    if (slip == WRONG_KIND) {
        const char *side = strchr(OPENING, kept) ? OPENING : CLOSING;
        text[at] = side[(strchr(side, kept) - side + draw(1, 2)) % 3];
    }

    else if (slip == SWAPPED) {
        text[at] = text[at - 1];
        text[at - 1] = kept;
    }

    else if (slip == LEFT_OPEN || slip == CLOSED_EARLY) {
        int kind = draw(0, 2);
        text[n - 2] = (slip == LEFT_OPEN ? OPENING : CLOSING)[kind];
        text[n - 1] = OPENING[kind];
    }

    for (int i = 0; slip == NEVER_CLOSED && i < n; i++)
        text[i] = OPENING[i % kinds];
    begin_test(group, NAMES[slip]);
    put_string(text);
}

static void put_texts(const char *group, int fewest, int most) {
    for (int open_percent = 0; open_percent <= 100; open_percent += 50) {
        for (int slip = 0; slip < NEVER_CLOSED; slip++)
            put_text(group, draw(fewest, most), open_percent, 3, (Slip)slip);
        put_text(group, most, open_percent, 1, open_percent == 50 ? LEFT_OPEN : NONE);
    }
    put_text(group, most, 0, 3, NEVER_CLOSED);
}

void generate(void) {
    put_texts("small", 2, 8);
    put_texts("random", 20, 400);
    put_texts("large", LONGEST / 2, LONGEST / 2);
    for (int round = 0; round < 40; round++)
        put_texts("sweep", 2, 7);
    for (int open_percent = 0; open_percent <= 100; open_percent += 100)
        for (int pairs = 4; pairs <= 512; pairs *= 2)
            put_text("growth", pairs, open_percent, 3, open_percent == 0 ? LEFT_OPEN : NONE);
}
