/* Looks right only where there is no left child. */
int maxDepth(struct TreeNode *root) { return root ? 1 + maxDepth(root->left ? root->left : root->right) : 0; }
