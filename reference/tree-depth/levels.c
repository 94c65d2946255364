/* Each round of a breadth-first search takes one whole level. */
struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

enum { MOST_NODES = 10000 };

int maxDepth(struct TreeNode *root) {
    static struct TreeNode *queue[MOST_NODES];
    int count = 0, levels = 0;
    if (root)
        queue[count++] = root;
    for (int head = 0; head < count; levels++)
        for (int end = count; head < end; head++) {
            if (queue[head]->left)
                queue[count++] = queue[head]->left;
            if (queue[head]->right)
                queue[count++] = queue[head]->right;
        }
    return levels;
}
