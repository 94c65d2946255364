#include <generator.h>

static void put_only_pair_at(int place, int count) {
    put_count(count);
    for (int i = 0; i < count; i++)
        put_int(i == place ? 5000 : i == place + 1 ? 6000 : (int)random_between(0, 1000));
    put_int(11000);
}

void generate(void) {
    int most = max_length("nums", 0);
    begin_test("large", "the only pair comes last");
    put_only_pair_at(most - 2, most);
    for (int count = 8; count <= 1024; count *= 2) {
        begin_test("growth", "the only pair is in the middle");
        put_only_pair_at(count / 2, count);
    }
}
