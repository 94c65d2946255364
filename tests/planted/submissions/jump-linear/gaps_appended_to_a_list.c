/* Appends each wide gap to a linked list by walking it: quadratic when there are many. */
struct Gap {
    int end, reach;
    struct Gap *next;
};

bool canJump(int *nums, int n) {
    struct Gap *gaps = NULL;
    for (int i = 0, reach = 0, zeros = 0; i < n - 1; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        zeros = nums[i] == 0 ? zeros + 1 : 0;
        if (zeros == 0 || (i < n - 2 && nums[i + 1] == 0))
            continue;
        if (zeros < 8) {
            if (reach <= i)
                return false;
            continue;
        }
        struct Gap **tail = &gaps;
        while (*tail)
            tail = &(*tail)->next;
        *tail = malloc(sizeof **tail);
        **tail = (struct Gap){i, reach, NULL};
    }
    for (; gaps; gaps = gaps->next)
        if (gaps->reach <= gaps->end)
            return false;
    return true;
}
