/* Prints the right answer, but also reports it in its exit status. */
#include <stdio.h>

int main(void) {
    int n, reach = 0;
    scanf("%d", &n);
    for (int i = 0, value; i < n && i <= reach && scanf("%d", &value) == 1; i++)
        if (i + value > reach)
            reach = i + value;
    puts(reach >= n - 1 ? "true" : "false");
    return reach < n - 1;
}
