/* Gives each row from right to left. */
static void visit(struct TreeNode *node, int depth, int **levels, int *sizes, int *count) {
    if (!node)
        return;
    if (depth == *count)
        ++*count;
    levels[depth] = realloc(levels[depth], (sizes[depth] + 1) * sizeof(int));
    levels[depth][sizes[depth]++] = node->val;
    visit(node->right, depth + 1, levels, sizes, count);
    visit(node->left, depth + 1, levels, sizes, count);
}

int **levelOrder(struct TreeNode *root, int *returnSize, int **returnColumnSizes) {
    int **levels = calloc(2000, sizeof *levels);
    int *sizes = calloc(2000, sizeof *sizes);
    int depth = 0;
    visit(root, 0, levels, sizes, &depth);
    *returnSize = depth;
    *returnColumnSizes = sizes;
    return levels;
}
