/* The answer must be the word true or false. */
#include <stdio.h>

int main(void) {
    int n, reach = 0;
    scanf("%d", &n);
    for (int i = 0, value; i < n && i <= reach && scanf("%d", &value) == 1; i++)
        if (i + value > reach)
            reach = i + value;
    printf("The answer is %d\n", reach >= n - 1);
    return 0;
}
