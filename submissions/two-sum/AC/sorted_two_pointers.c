/* Sorts values with their indices, and returns the larger value's index first. */
typedef struct {
    int value, index;
} Item;

static int by_value(const void *a, const void *b) { return ((const Item *)a)->value - ((const Item *)b)->value; }

int *twoSum(int *nums, int numsSize, int target, int *returnSize) {
    Item items[numsSize];
    for (int i = 0; i < numsSize; i++)
        items[i] = (Item){nums[i], i};
    qsort(items, numsSize, sizeof *items, by_value);
    int low = 0, high = numsSize - 1;
    while (low < high && items[low].value + items[high].value != target) {
        if (items[low].value + items[high].value < target)
            low++;
        else
            high--;
    }

    int *pair = malloc(2 * sizeof *pair);
    pair[0] = items[high].index;
    pair[1] = items[low].index;
    *returnSize = 2;
    return pair;
}
