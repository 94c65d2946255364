#include <stdio.h>

int main(void) {
    static char s[50002];
    int best = 0;
    if (!fgets(s, sizeof s, stdin))
        return 1;
    for (int start = 0; s[start] != '\n'; start++) {
        char seen[128] = {['\n'] = 1};
        int length = 0;
        while (!seen[(int)s[start + length]]++)
            length++;
        if (length > best)
            best = length;
    }
    printf("%d\n", best);
    return 0;
}
