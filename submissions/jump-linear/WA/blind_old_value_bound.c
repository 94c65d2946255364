// Clamps each jump to 100,000, the bound of the shorter problem.
#include <stdio.h>

int main(void) {
    int n, reach = 0;
    if (scanf("%d", &n) != 1)
        return 1;
    for (int i = 0, jump; i < n && i <= reach && scanf("%d", &jump) == 1; i++) {
        if (jump > 100000)
            jump = 100000;
        if (i + jump > reach)
            reach = i + jump;
    }
    puts(reach >= n - 1 ? "true" : "false");
    return 0;
}
