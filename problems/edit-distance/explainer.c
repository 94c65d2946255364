/* The table of edits between prefixes, and one shortest way through it. */
#include <explainer.h>
#include <string.h>

static int smaller(int a, int b) { return a < b ? a : b; }

enum { LONGEST = 500 };

static int edits[LONGEST + 1][LONGEST + 1];

static void show_table(const char *word1, int n, int m) {
    explain_table("Edits that turn the first letters of word1 (down) into the first j of word2 (across)", n + 1, m + 1);
    for (int i = 0; i <= n; i++) {
        explain_row_label(i, i == 0 ? "-" : (char[]){word1[i - 1], '\0'});
        for (int j = 0; j <= m; j++)
            explain_cell(i, j, "%d", edits[i][j]);
    }
}
/* From the end backwards, so that each index is still that of the original word. */
static void show_edits(const char *word1, const char *word2, int i, int j) {
    while (i > 0 || j > 0) {
        if (i > 0 && edits[i][j] == edits[i - 1][j] + 1) {
            i--;
            explain_note("Delete the %c at index %d.", word1[i], i);
        }

        else if (j > 0 && edits[i][j] == edits[i][j - 1] + 1) {
            j--;
            explain_note("Insert %c at index %d.", word2[j], i);
        }

        else {
            i--;
            j--;
            if (word1[i] != word2[j])
                explain_note("Replace the %c at index %d with %c.", word1[i], i, word2[j]);
        }
    }
}

const char *explain(char *word1, char *word2) {
    int n = (int)strlen(word1), m = (int)strlen(word2);
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            edits[i][j] = i == 0 || j == 0 ? i + j
                                           : smaller(edits[i - 1][j - 1] + (word1[i - 1] != word2[j - 1]),
                                                     1 + smaller(edits[i - 1][j], edits[i][j - 1]));
    explain_summary("The fewest edits: %d.", edits[n][m]);
    if (n < EXPLAIN_MAX_TABLE_SIDE && m < EXPLAIN_MAX_TABLE_SIDE)
        show_table(word1, n, m);
    show_edits(word1, word2, n, m);
    return explanation();
}
