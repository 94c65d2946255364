/* Lets a value equal the one before it. */
static bool rises(struct TreeNode *node, struct TreeNode **previous) {
    if (!node)
        return true;
    if (!rises(node->left, previous) || (*previous && (*previous)->val > node->val))
        return false;
    *previous = node;
    return rises(node->right, previous);
}

bool isValidBST(struct TreeNode *root) {
    struct TreeNode *previous = NULL;
    return rises(root, &previous);
}
