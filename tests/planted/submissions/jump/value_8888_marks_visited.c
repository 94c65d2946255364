/* Marks visited indices in place with 8888, so a real 8888 is never expanded. */
#define VISITED 8888
bool canJump(int *nums, int numsSize) {
    int stack[numsSize], top = 0, pushed = 0;
    stack[top++] = 0;
    while (top) {
        int at = stack[--top], step = nums[at];
        if (at == numsSize - 1) return true;
        if (step == VISITED) continue;
        nums[at] = VISITED;
        while (pushed < numsSize - 1 && pushed < at + step) stack[top++] = ++pushed;
    }
    return false;
}
