/* Keeps a counter for each kind, and so lets pairs cross. */
bool isValid(char *s) {
    const char *all = "([{)]}";
    int open[3] = {0};
    for (; *s; s++) {
        int k = strchr(all, *s) - all;
        if ((open[k % 3] += k < 3 ? 1 : -1) < 0)
            return false;
    }
    return !open[0] && !open[1] && !open[2];
}
