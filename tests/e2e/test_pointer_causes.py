"""A learner's mistakes with lists, trees and designs get the right verdict, cause and fix."""
import pytest
from harness import grader, judge_text

LEVELS = """int **levelOrder(struct TreeNode *root, int *returnSize, int **returnColumnSizes) {
    static struct TreeNode *queue[2001];
    static int *rows[2000], sizes[2000], values[2000];
    int head = 0, tail = 0, depth = 0;
    if (root) queue[tail++] = root;
    for (; head < tail; depth++) {
        rows[depth] = values + head;
        sizes[depth] = tail - head;
        for (int end = tail; head < end; head++) {
            values[head] = queue[head]->val;
            if (queue[head]->left) queue[tail++] = queue[head]->left;
            if (queue[head]->right) queue[tail++] = queue[head]->right;
        }
    }
    *returnSize = depth;
    *returnColumnSizes = sizes;
    return rows;
}"""


@pytest.mark.parametrize("local", ["sizes", "values"])
def test_a_result_that_points_to_a_local_array_fails(local):
    source = LEVELS.replace(f", {local}[2000]", "").replace("int head", f"int {local}[2000], head")
    report = judge_text("tree-levels", source, "--quick")
    assert report["verdict"] == "RE" and "local array" in report["failure"]["message"]


def test_a_result_that_points_to_static_arrays_passes():
    assert judge_text("tree-levels", LEVELS, "--quick")["verdict"] == "AC"


COPY = """struct ListNode *reverseList(struct ListNode *head) {
    struct ListNode *pool = malloc(5000 * sizeof *pool), *out = NULL;
    for (int n = 0; head; head = head->next, n++) {
        struct ListNode *node = malloc(sizeof *node);
        node->val = head->val;
        node->next = out;
        out = node;
    }
    return out;
}"""
UNSET_LINK = COPY.replace("node->next =", "if (out) node->next =")
DEPTH = """static int larger(int a, int b) { return a > b ? a : b; }
int maxDepth(struct TreeNode *root) {
    if (!root) return 0;
    return 1 + larger(maxDepth(root->left), maxDepth(root->right));
}"""
STACK = """typedef struct { int n, values[30000], least[30000]; } MinStack;
MinStack *minStackCreate(void) {
    MinStack *obj = malloc(sizeof(MinStack));
    obj->n = 0;
    return obj;
}
void minStackPush(MinStack *obj, int val) {
    obj->least[obj->n] = obj->n && obj->least[obj->n - 1] < val ? obj->least[obj->n - 1] : val;
    obj->values[obj->n++] = val;
}
void minStackPop(MinStack *obj) { obj->n--; }
int minStackTop(MinStack *obj) { return obj->values[obj->n - 1]; }
int minStackGetMin(MinStack *obj) { return obj->least[obj->n - 1]; }
void minStackFree(MinStack *obj) { free(obj); }"""
CYCLE = """bool hasCycle(struct ListNode *head) {
    for (struct ListNode *slow = head, *fast = head; fast != NULL;) {
        slow = slow->next;
        fast = fast->next->next;
        if (slow == fast) return true;
    }
    return false;
}"""

# The problem, the source, and the diagnosis: its kind, its line and some of its words.
MISTAKES = {
    "unset link": ("reverse-list", UNSET_LINK, "uninitialised-memory", 4, "link"),
    "unset link in a pool": ("reverse-list", UNSET_LINK.replace("malloc(sizeof *node)", "pool + n"),
                             "uninitialised-memory", 2, "link"),
    "size of the pointer": ("reverse-list", COPY.replace("sizeof *node", "sizeof(node)"),
                            "heap-buffer-overflow", 6, "size of a pointer"),
    "size of a pointer type": ("min-stack", STACK.replace("sizeof(MinStack)", "sizeof(MinStack *)"),
                               "heap-buffer-overflow", None, "size of a pointer"),
    "constructor without return": ("min-stack", STACK.replace("return obj;", ""),
                                   "missing-return", 2, "`minStackCreate`"),
    "path without return": ("tree-depth", DEPTH.replace("return a > b ? a : b;", "if (a != b) return a > b ? a : b;"),
                            "missing-return", 1, "`larger`"),
    "no base case": ("tree-depth", DEPTH.replace("if (!root) return 0;", ""), "null-dereference", 4, "`root` is NULL"),
    "two steps at the end": ("list-cycle", CYCLE, "null-dereference", 4, "`fast` or `fast->next`"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_with_pointers_is_named(name):
    problem, source, kind, line, words = MISTAKES[name]
    diagnosis = judge_text(problem, source)["diagnosis"]
    assert diagnosis["kind"] == kind and line in (None, diagnosis["line"]) and words in diagnosis["message"], diagnosis


@pytest.mark.parametrize("bystander", ["/* once:\n int *seen = malloc(sizeof(seen));\n */",
                                       "int *volatile one = malloc(sizeof(int *));\n\n"])
def test_a_write_through_null_is_not_blamed_on_a_block(bystander):
    source = "bool canJump(int *a, int n) {\n%s\n int *volatile p = NULL; *p = a[0]; return *p; }" % bystander
    diagnosis = judge_text("jump", source)["diagnosis"]
    assert (diagnosis["kind"], diagnosis["line"]) == ("null-dereference", 5)


def test_a_returned_local_is_blamed_only_where_the_answer_is_a_pointer():
    unused = "int *unused(void) { int t = 0; return &t; } bool canJump(int *a, int n) { return n > 1; }"
    report = judge_text("jump", unused)
    assert report["verdict"] == "WA" and not report.get("diagnosis")
    node = "struct ListNode *reverseList(struct ListNode *head) { struct ListNode out = {0}; return &out; }"
    assert judge_text("reverse-list", node)["diagnosis"]["kind"] == "use-after-return"


def test_answers_that_differ_past_the_cut_are_not_shown_as_equal():
    forgets = STACK.replace("obj->values[obj->n++] = val;", "if (obj->n < 900) obj->values[obj->n++] = val;")
    assert "got       the same, up to the cut" in grader("judge", "min-stack", "-", "--quick", stdin=forgets).stdout
