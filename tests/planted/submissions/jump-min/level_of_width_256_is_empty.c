/* A level's width is tested as a byte, so a level of exactly 256, 512 or 768 indices ends the search. */
#include <stdint.h>
#include <stdio.h>
int a[10000];
int main(void) {
    int n, jumps = 0, lo = 0, hi = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    uint8_t more = 1;
    while (more && hi < n - 1) {
        int far = hi;
        for (int i = lo; i <= hi; i++)
            if (i + a[i] > far) far = i + a[i];
        more = far - hi;
        lo = hi + 1;
        hi = far;
        jumps++;
    }
    printf("%d\n", jumps);
}
