/* <strings.h> and <math.h> declare functions with these names, but this program includes neither. */
#include <stdio.h>

int index, y1, n, value;

void main(void) {
    scanf("%d", &n);
    for (index = 0; index < n && index <= y1; index++) {
        scanf("%d", &value);
        if (index + value > y1)
            y1 = index + value;
    }
    puts(y1 >= n - 1 ? "TRUE" : "False");
}
