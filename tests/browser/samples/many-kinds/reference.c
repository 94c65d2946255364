#include <stdbool.h>

long long manyKinds(long long big, char *digits, char **words, int wordsSize, double share, bool flag) { return big; }
