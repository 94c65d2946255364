/* Carries the depth down, and notes the greatest. */
static void visit(struct TreeNode *node, int depth, int *deepest) {
    if (!node)
        return;
    if (depth > *deepest)
        *deepest = depth;
    visit(node->left, depth + 1, deepest);
    visit(node->right, depth + 1, deepest);
}

int maxDepth(struct TreeNode *root) {
    int deepest = 0;
    visit(root, 1, &deepest);
    return deepest;
}
