/* Does not look at the stack at the end. */
bool isValid(char *s) {
    char *awaited = malloc(strlen(s) + 1);
    size_t depth = 0;
    bool fits = true;
    for (; *s != '\0' && fits; s++) {
        switch (*s) {
        case '(': awaited[depth++] = ')'; break;
        case '[': awaited[depth++] = ']'; break;
        case '{': awaited[depth++] = '}'; break;
        default: fits = depth > 0 && awaited[--depth] == *s;
        }
    }

    free(awaited);
    return fits;
}
