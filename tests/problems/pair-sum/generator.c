#include <generator.h>

void generate(void) {
    int count = max_length("nums", 0);
    begin_test("large", "the only pair comes last");
    put_count(count);
    for (int i = 0; i < count - 2; i++)
        put_int((int)random_between(0, 1000));
    put_int(5000);
    put_int(6000);
    put_int(11000);
}
