/* Keeps one minimum, and never restores an earlier one. */
typedef struct {
    int count, least, values[30000];
} MinStack;

MinStack *minStackCreate(void) { return calloc(1, sizeof(MinStack)); }

void minStackPush(MinStack *obj, int val) {
    if (obj->count == 0 || val < obj->least)
        obj->least = val;
    obj->values[obj->count++] = val;
}

void minStackPop(MinStack *obj) { obj->count--; }

int minStackTop(MinStack *obj) { return obj->values[obj->count - 1]; }

int minStackGetMin(MinStack *obj) { return obj->least; }

void minStackFree(MinStack *obj) { free(obj); }
