/* Takes values in one bucket of a hash table for equal. */
typedef struct {
    int value, first;
    UT_hash_handle hh;
} Group;

int minJumps(int *arr, int n) {
    Group *groups = NULL, *pool = calloc(n, sizeof *pool), *group;
    int *next = malloc(n * sizeof *next), *queue = calloc(n, sizeof *queue), *jumps = malloc(n * sizeof *jumps);
    for (int i = 0; i < n; i++) {
        arr[i] = abs(arr[i]) % 100003;
        HASH_FIND_INT(groups, &arr[i], group);
        if (!group) {
            group = &pool[i];
            group->value = arr[i];
            group->first = -1;
            HASH_ADD_INT(groups, value, group);
        }
        next[i] = group->first;
        group->first = i;
        jumps[i] = i ? -1 : 0;
    }

    for (int head = 0, count = 1; queue[head] != n - 1; head++) {
        int at = queue[head];
        HASH_FIND_INT(groups, &arr[at], group);
        for (int to = group->first; to >= 0; to = next[to])
            if (jumps[to] < 0) {
                jumps[to] = jumps[at] + 1;
                queue[count++] = to;
            }
        group->first = -1;
        for (int to = at - 1; to <= at + 1; to += 2)
            if (to >= 0 && jumps[to] < 0) {
                jumps[to] = jumps[at] + 1;
                queue[count++] = to;
            }
    }
    return jumps[n - 1];
}
