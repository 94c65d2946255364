int longestUniqueRun(char *s) {
    int after_last[256] = {0}, start = 0, best = 0;
    for (int i = 0; s[i]; i++) {
        unsigned char letter = (unsigned char)s[i];
        if (after_last[letter] > start)
            start = after_last[letter];
        after_last[letter] = i + 1;
        if (i + 1 - start > best)
            best = i + 1 - start;
    }
    return best;
}
