/* Every value must lie strictly between the limits that its ancestors set. The first limits lie beyond any int. */
#include <limits.h>
#include <stdbool.h>

struct TreeNode {
    int val;
    struct TreeNode *left;
    struct TreeNode *right;
};

static bool lies_between(const struct TreeNode *node, long long low, long long high) {
    if (!node)
        return true;
    return low < node->val && node->val < high && lies_between(node->left, low, node->val) &&
           lies_between(node->right, node->val, high);
}

bool isValidBST(struct TreeNode *root) { return lies_between(root, LLONG_MIN, LLONG_MAX); }
