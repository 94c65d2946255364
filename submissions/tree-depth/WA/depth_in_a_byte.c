/* Keeps depths in bytes. */
int maxDepth(struct TreeNode *root) {
    if (!root)
        return 0;
    unsigned char left = maxDepth(root->left);
    unsigned char right = maxDepth(root->right);
    return 1 + (left > right ? left : right);
}
