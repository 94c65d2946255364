/* Searches the whole tree anew for the nodes at each depth. */
#include <stdlib.h>
#include <string.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

enum { MOST_NODES = 2000 };

/* Writes the values that lie `depth` levels below the node, and returns how many. */
static int collect(const struct TreeNode *node, int depth, int *values) {
    if (!node)
        return 0;
    if (depth == 0) {
        *values = node->val;
        return 1;
    }
    int left = collect(node->left, depth - 1, values);
    return left + collect(node->right, depth - 1, values + left);
}

int **levelOrder(struct TreeNode *root, int *returnSize, int **returnColumnSizes) {
    int **levels = calloc(MOST_NODES, sizeof *levels);
    int *sizes = calloc(MOST_NODES, sizeof *sizes);
    int depth = 0;
    int values[MOST_NODES];
    for (int size; (size = collect(root, depth, values)) > 0; depth++) {
        sizes[depth] = size;
        levels[depth] = calloc((size_t)size, sizeof **levels);
        memcpy(levels[depth], values, (size_t)size * sizeof *values);
    }
    *returnSize = depth;
    *returnColumnSizes = sizes;
    return levels;
}
