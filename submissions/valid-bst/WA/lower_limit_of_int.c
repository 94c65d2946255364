/* Starts from a lower limit that a value can equal. */
static bool lies_between(const struct TreeNode *node, long long low, long long high) {
    if (!node)
        return true;
    return low < node->val && node->val < high && lies_between(node->left, low, node->val) &&
           lies_between(node->right, node->val, high);
}

bool isValidBST(struct TreeNode *root) { return lies_between(root, INT_MIN, LLONG_MAX); }
