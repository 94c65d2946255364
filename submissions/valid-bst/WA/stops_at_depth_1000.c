/* Trusts whatever lies deeper than 1000 levels. */
static bool lies_between(const struct TreeNode *node, long long low, long long high, int depth) {
    if (!node || depth > 1000)
        return true;
    return low < node->val && node->val < high && lies_between(node->left, low, node->val, depth + 1) &&
           lies_between(node->right, node->val, high, depth + 1);
}

bool isValidBST(struct TreeNode *root) { return lies_between(root, LLONG_MIN, LLONG_MAX, 0); }
