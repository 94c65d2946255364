/* Sums its input, but forgets to move on, and so times out on every test. */
#include <stdio.h>

static int values[1000000];

int main(void) {
    int count = 0;
    unsigned long long sum = 0;
    for (int read = scanf("%d", &count), i = 0; read == 1 && i < count; i++)
        read = scanf("%d", &values[i]);
    for (int i = 0; i < count;)
        sum += (unsigned)values[i];
    printf("%llu\n", sum);
    return 0;
}
