/* Its MAX macro measures the deeper subtree twice, at every level. */
#define MAX(a, b) ((a) > (b) ? (a) : (b))

int maxDepth(struct TreeNode *root) { return root ? 1 + MAX(maxDepth(root->left), maxDepth(root->right)) : 0; }
