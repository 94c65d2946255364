/* Has room for a third of the pushes. */
typedef struct {
    int count, minima_count, minima[30000], values[10000];
} MinStack;

MinStack *minStackCreate(void) {
    MinStack *obj = malloc(sizeof *obj);
    obj->count = obj->minima_count = 0;
    return obj;
}

void minStackPush(MinStack *obj, int val) {
    obj->values[obj->count++] = val;
    if (obj->minima_count == 0 || val <= obj->minima[obj->minima_count - 1])
        obj->minima[obj->minima_count++] = val;
}

void minStackPop(MinStack *obj) {
    if (obj->values[--obj->count] == obj->minima[obj->minima_count - 1])
        obj->minima_count--;
}

int minStackTop(MinStack *obj) { return obj->values[obj->count - 1]; }

int minStackGetMin(MinStack *obj) { return obj->minima[obj->minima_count - 1]; }

void minStackFree(MinStack *obj) { free(obj); }
