/* Keeps its stack in the part of the string that it has read. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    static char s[10001];
    scanf("%10000s", s);
    int depth = 0;
    for (char *c = s; *c; c++) {
        if (strchr("([{", *c))
            s[depth++] = *c == '(' ? ')' : *c + 2;
        else if (depth == 0 || s[--depth] != *c) {
            puts("false");
            return 0;
        }
    }
    puts(depth == 0 ? "true" : "false");
    return 0;
}
