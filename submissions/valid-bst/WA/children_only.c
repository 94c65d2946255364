/* Compares each node with its children alone. */
bool isValidBST(struct TreeNode *root) {
    if (!root)
        return true;
    if ((root->left && root->left->val >= root->val) || (root->right && root->right->val <= root->val))
        return false;
    return isValidBST(root->left) && isValidBST(root->right);
}
