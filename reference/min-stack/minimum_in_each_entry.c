/* Each entry keeps the smallest value from itself downwards, which cannot change while it is on the stack. */
#include <stdlib.h>

typedef struct Entry {
    int value;
    int least;
    struct Entry *below;
} Entry;

typedef struct {
    Entry *top;
} MinStack;

MinStack *minStackCreate(void) { return calloc(1, sizeof(MinStack)); }

void minStackPush(MinStack *obj, int val) {
    Entry *entry = malloc(sizeof *entry);
    *entry = (Entry){val, obj->top && obj->top->least < val ? obj->top->least : val, obj->top};
    obj->top = entry;
}

void minStackPop(MinStack *obj) {
    Entry *entry = obj->top;
    obj->top = entry->below;
    free(entry);
}

int minStackTop(MinStack *obj) { return obj->top->value; }

int minStackGetMin(MinStack *obj) { return obj->top->least; }

void minStackFree(MinStack *obj) {
    while (obj->top)
        minStackPop(obj);
    free(obj);
}
