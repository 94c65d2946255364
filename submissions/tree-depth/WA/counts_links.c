/* Counts the links on the way rather than the nodes. */
int maxDepth(struct TreeNode *root) {
    if (!root || (!root->left && !root->right))
        return 0;
    int left = maxDepth(root->left);
    int right = maxDepth(root->right);
    return 1 + (left > right ? left : right);
}
