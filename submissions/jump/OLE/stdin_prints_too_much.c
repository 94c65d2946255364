/* Prints 80 MB. */
#include <stdio.h>

int main(void) {
    for (int i = 0; i < 2000000; i++)
        puts("still looking for a way to the last one");
    return 0;
}
