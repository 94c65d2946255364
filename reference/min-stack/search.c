/* Looks at every value for each minimum. */
#include <stdlib.h>

enum { MOST_CALLS = 30000 };

typedef struct {
    int values[MOST_CALLS];
    int count;
} MinStack;

MinStack *minStackCreate(void) { return calloc(1, sizeof(MinStack)); }

void minStackPush(MinStack *obj, int val) { obj->values[obj->count++] = val; }

void minStackPop(MinStack *obj) { obj->count--; }

int minStackTop(MinStack *obj) { return obj->values[obj->count - 1]; }

int minStackGetMin(MinStack *obj) {
    int least = obj->values[0];
    for (int i = 1; i < obj->count; i++)
        if (obj->values[i] < least)
            least = obj->values[i];
    return least;
}

void minStackFree(MinStack *obj) { free(obj); }
