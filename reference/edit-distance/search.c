/* Tries each kind of edit on the first letters. */
#include <string.h>

static int smaller(int a, int b) { return a < b ? a : b; }

int minDistance(char *word1, char *word2) {
    if (*word1 == '\0' || *word2 == '\0')
        return (int)(strlen(word1) + strlen(word2));
    int paired = (*word1 != *word2) + minDistance(word1 + 1, word2 + 1);
    int deleted = 1 + minDistance(word1 + 1, word2);
    int inserted = 1 + minDistance(word1, word2 + 1);
    return smaller(paired, smaller(deleted, inserted));
}
