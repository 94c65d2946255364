/* Compares each node with every node of its two subtrees. */
#include <stdbool.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

static bool all_on_side(const struct TreeNode *node, int value, bool below) {
    if (!node)
        return true;
    return (below ? node->val < value : node->val > value) && all_on_side(node->left, value, below) &&
           all_on_side(node->right, value, below);
}

bool isValidBST(struct TreeNode *root) {
    if (!root)
        return true;
    return all_on_side(root->left, root->val, true) && all_on_side(root->right, root->val, false) &&
           isValidBST(root->left) && isValidBST(root->right);
}
