/* Notes a repeated minimum once, and drops it with the first copy. */
typedef struct {
    int count, minima_count, values[30000], minima[30000];
} MinStack;

MinStack *minStackCreate(void) {
    MinStack *obj = malloc(sizeof *obj);
    obj->count = obj->minima_count = 0;
    return obj;
}

void minStackPush(MinStack *obj, int val) {
    obj->values[obj->count++] = val;
    if (obj->minima_count == 0 || val < obj->minima[obj->minima_count - 1])
        obj->minima[obj->minima_count++] = val;
}

void minStackPop(MinStack *obj) {
    obj->count--;
    if (obj->count == 0)
        obj->minima_count = 0;
    else if (obj->minima_count > 1 && obj->values[obj->count] == obj->minima[obj->minima_count - 1])
        obj->minima_count--;
}

int minStackTop(MinStack *obj) { return obj->values[obj->count - 1]; }

int minStackGetMin(MinStack *obj) { return obj->minima[obj->minima_count - 1]; }

void minStackFree(MinStack *obj) { free(obj); }
