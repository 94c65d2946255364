/* When a level starts, the queue holds exactly that level. */
#include <stdlib.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

enum { MOST_NODES = 2000 };

int **levelOrder(struct TreeNode *root, int *returnSize, int **returnColumnSizes) {
    int **levels = calloc(MOST_NODES, sizeof *levels);
    int *sizes = calloc(MOST_NODES, sizeof *sizes);
    int depth = 0;
    struct TreeNode *queue[MOST_NODES];
    int count = 0;
    if (root)
        queue[count++] = root;
    for (int head = 0; head < count; depth++) {
        sizes[depth] = count - head;
        levels[depth] = calloc((size_t)sizes[depth], sizeof **levels);
        for (int k = 0; k < sizes[depth]; k++) {
            struct TreeNode *node = queue[head++];
            levels[depth][k] = node->val;
            if (node->left)
                queue[count++] = node->left;
            if (node->right)
                queue[count++] = node->right;
        }
    }
    *returnSize = depth;
    *returnColumnSizes = sizes;
    return levels;
}
