/* Steps only to the right. */
typedef struct {
    int value;
    int index;
} Cell;

typedef struct {
    int *jumps; /* plus one; 0 for an index not reached yet */
    int *queue;
    int count;
    int n;
} Search;

static int by_value(const void *left, const void *right) {
    return ((const Cell *)left)->value - ((const Cell *)right)->value;
}

static void reach(Search *search, int from, int to) {
    if (to >= 0 && to < search->n && search->jumps[to] == 0) {
        search->jumps[to] = search->jumps[from] + 1;
        search->queue[search->count++] = to;
    }
}

int minJumps(int *arr, int arrSize) {
    size_t n = (size_t)arrSize;
    Cell *cells = calloc(n, sizeof *cells);
    for (int i = 0; i < arrSize; i++)
        cells[i] = (Cell){arr[i], i};
    qsort(cells, n, sizeof *cells, by_value);
    int *group = calloc(n, sizeof *group); /* where the cells with an index's value start */
    for (int k = 0; k < arrSize; k++)
        group[cells[k].index] = k > 0 && cells[k].value == cells[k - 1].value ? group[cells[k - 1].index] : k;

    bool *used = calloc(n, sizeof *used);
    Search search = {calloc(n, sizeof(int)), calloc(n, sizeof(int)), 1, arrSize};
    search.jumps[0] = 1;
    for (int head = 0; head < search.count; head++) {
        int at = search.queue[head];
        reach(&search, at, at + 1);
        if (used[group[at]])
            continue;
        used[group[at]] = true;
        for (int k = group[at]; k < arrSize && cells[k].value == arr[at]; k++)
            reach(&search, at, cells[k].index);
    }

    int answer = search.jumps[arrSize - 1] - 1;
    free(cells);
    free(group);
    free(used);
    free(search.jumps);
    free(search.queue);
    return answer;
}
