/* edits[j] turns the letters of word1 seen so far into the first j of word2. */
#include <stdlib.h>
#include <string.h>

static int smaller(int a, int b) { return a < b ? a : b; }

int minDistance(char *word1, char *word2) {
    int columns = (int)strlen(word2);
    int *edits = calloc((size_t)columns + 1, sizeof *edits);
    for (int j = 0; j <= columns; j++)
        edits[j] = j;
    for (int i = 0; word1[i] != '\0'; i++) {
        int diagonal = edits[0];
        edits[0] = i + 1;
        for (int j = 1; j <= columns; j++) {
            int paired = diagonal + (word1[i] != word2[j - 1]);
            diagonal = edits[j];
            edits[j] = smaller(paired, 1 + smaller(edits[j], edits[j - 1]));
        }
    }

    int answer = edits[columns];
    free(edits);
    return answer;
}
