"""Small problems over lists, trees and calls. Each is its problem.json and its reference."""
from authoring import write_files

INTS = [-2147483648, 2147483647]


def nodes(name, kind, most=300, **more):
    return {"name": name, "type": kind, "length": [0, most], "values": [-100, 100], **more}


def integer(name, low, high):
    return {"name": name, "type": "int", "values": [low, high]}


DROP_ODD = """struct ListNode *dropOdd(struct ListNode *head) {
    struct ListNode before = {.next = head};
    for (struct ListNode *last = &before; last->next;) {
        struct ListNode *node = last->next;
        if (node->val % 2) { last->next = node->next; free(node); }
        else last = node;
    }
    return before.next;
}
"""
LOOPS = """bool loops(struct ListNode *head) {
    for (struct ListNode *fast = head; fast && fast->next;)
        if ((fast = fast->next->next) == (head = head->next)) return true;
    return false;
}
"""
ORDERED = """static bool within(struct TreeNode *node, long long low, long long high) {
    return !node || (low < node->val && node->val < high && within(node->left, low, node->val) &&
                     within(node->right, node->val, high));
}
bool ordered(struct TreeNode *root) { return within(root, LLONG_MIN, LLONG_MAX); }
"""
GRAFT = """struct TreeNode *graft(struct TreeNode *root, int val) {
    if (!root) {
        root = malloc(sizeof *root);
        root->val = val;
        root->left = root->right = NULL;
    } else if (val < root->val) root->left = graft(root->left, val);
    else if (val > root->val) root->right = graft(root->right, val);
    return root;
}
"""
CACHE = """typedef struct { int room, count, keys[21], values[21]; } Cache;
Cache *cacheCreate(int room) { Cache *cache = calloc(1, sizeof *cache); cache->room = room; return cache; }
static int find(Cache *c, int key) { int i = 0; while (i < c->count && c->keys[i] != key) i++; return i; }
static void renew(Cache *c, int i, int key, int value) {
    for (; i > 0; i--) c->keys[i] = c->keys[i - 1], c->values[i] = c->values[i - 1];
    c->keys[0] = key, c->values[0] = value;
}
int cacheGet(Cache *c, int key) {
    int i = find(c, key);
    if (i == c->count) return -1;
    int value = c->values[i];
    renew(c, i, key, value);
    return value;
}
void cachePut(Cache *c, int key, int value) {
    int i = find(c, key);
    c->count += i == c->count && c->count < c->room;
    renew(c, i, key, value);
}
void cacheFree(Cache *c) { free(c); }
"""
PILE = """typedef struct { int count; long long letters; char *words[200]; } Pile;
Pile *pileCreate() { return calloc(1, sizeof(Pile)); }
void pilePush(Pile *p, char *word) { p->letters += strlen(p->words[p->count++] = word); }
void pilePop(Pile *p) { p->letters -= strlen(p->words[--p->count]); }
bool pileTopIs(Pile *p, const char *word) { return strcmp(p->words[p->count - 1], word) == 0; }
double pileMean(Pile *p) { return (double)p->letters / p->count; }
void pileFree(Pile *p) { free(p); }
"""
SQUEEZE = """int squeeze(int *nums, int numsSize) {
    int kept = 1;
    for (int i = 1; i < numsSize; i++)
        if (nums[i] != nums[kept - 1]) nums[kept++] = nums[i];
    return kept;
}
"""
WORD = {"name": "word", "type": "string", "length": [1, 30], "alphabet": "a-c"}

PROBLEMS = {
    "drop-odd": ({"function": "dropOdd", "parameters": [nodes("head", "list")], "result": {"type": "list"},
                  "examples": [{"input": "head = [1,2,4]", "answer": [2, 4]}]}, DROP_ODD),
    "loops": ({"function": "loops", "parameters": [nodes("head", "list", cycle="pos")], "result": {"type": "bool"},
               "examples": [{"input": "head = [3,2,0], pos = 1", "answer": True}]}, LOOPS),
    "ordered": ({"function": "ordered", "parameters": [nodes("root", "tree", values=INTS)], "result": {"type": "bool"},
                 "examples": [{"input": {"root": [5, 1, 7, None, None, 3]}, "answer": False}]}, ORDERED),
    "graft": ({"function": "graft", "result": {"type": "tree"},
               "parameters": [nodes("root", "tree", 150, order="increasing"), integer("val", -100, 100)],
               "examples": [{"input": "[4,2], 3", "answer": [4, 2, None, None, 3]}]}, GRAFT),
    "cache": ({"class": "Cache", "parameters": [integer("room", 1, 20)], "calls": [1, 400], "methods": [
        {"name": "get", "parameters": [integer("key", 0, 1000)], "result": "int"},
        {"name": "put", "parameters": [integer("key", 0, 1000), integer("value", 0, 100000)]}],
        "examples": [{"input": '["Cache","put","get"] [[1],[4,7],[4]]', "answer": [None, None, 7]}]}, CACHE),
    "pile": ({"class": "Pile", "calls": [1, 200], "methods": [
        {"name": "push", "parameters": [WORD], "adds": 1}, {"name": "pop", "needs": 1, "adds": -1},
        {"name": "topIs", "parameters": [WORD], "result": "bool", "needs": 1},
        {"name": "mean", "result": "double", "needs": 1}]}, PILE),
    "squeeze": ({"function": "squeeze", "result": {"in_place": "nums", "returns_length": True},
                 "parameters": [nodes("nums", "int[]", length=[1, 300], order="ascending")]}, SQUEEZE),
}


def write_problem(folder, description, reference):
    return write_files(folder, {"problem.json": {**description, "references": ["reference.c"]},
                                "reference.c": reference})
