/* The forms of a tree. Its nodes lie from left to right, so a form is a level for each. */
#include "suite/draw_parts.h"
#include "value/tree.h"

typedef enum {
    TREE_RANDOM,
    TREE_BALANCED,
    TREE_LEFT_CHAIN,
    TREE_RIGHT_CHAIN,
    TREE_ZIGZAG,
    TREE_COMPLETE,
    TREE_TWO_CHAINS,
    TREE_COMB,
} TreeForm;

static const char *const FORM_NAMES[FORM_COUNT] = {
    "a random tree", "a balanced tree", "a chain to the left", "a chain to the right",
    "a zigzag",      "a complete tree", "two chains",          "a chain with a leaf on each node",
};

static void balance(Value *nodes, size_t count, size_t level) {
    if (count == 0)
        return;
    nodes[count / 2].level = level;
    balance(nodes, count / 2, level + 1);
    balance(nodes + count / 2 + 1, (count - 1) / 2, level + 1);
}

/* `number` is a node's place in a heap, from 1. */
static void complete(Value tree, size_t number, size_t *next) {
    if (number > tree.count)
        return;
    complete(tree, 2 * number, next);
    tree.items[(*next)++].level = number;
    complete(tree, 2 * number + 1, next);
}

static size_t level_in(TreeForm form, size_t place, size_t count, Drafter *drafter) {
    size_t from_right = count - 1 - place;
    switch (form) {
    case TREE_LEFT_CHAIN: return from_right;
    case TREE_RIGHT_CHAIN: return place;
    case TREE_ZIGZAG: return place <= from_right ? 2 * place : 2 * from_right + 1;
    case TREE_TWO_CHAINS: return place > count / 2 ? place - count / 2 : count / 2 - place;
    case TREE_COMB: return place / 2 + (place % 2 == 0);
    default: return (size_t)drafter_pick(drafter, 0, INT32_MAX);
    }
}

static void give_form(Drafter *drafter, TreeForm form, Value tree) {
    if (form == TREE_BALANCED)
        balance(tree.items, tree.count, 0);
    else if (form == TREE_COMPLETE)
        complete(tree, 1, &(size_t){0});
    else
        for (size_t i = 0; i < tree.count; i++)
            tree.items[i].level = level_in(form, i, tree.count, drafter);
    tree_settle(tree);
}

void draw_tree_form(Draft *draft, Value tree) {
    TreeForm form = (TreeForm)(draft->drafter->turn % FORM_COUNT);
    if (draft->form && draft->recipe->uneven)
        form = (TreeForm)drafter_pick(draft->drafter, 0, FORM_COUNT - 1);
    bool is_mirrored = draft->recipe->shape == SHAPE_MIRRORED;
    size_t formed = is_mirrored ? tree.count / 2 : tree.count;
    draft->form = draft->form ? draft->form : is_mirrored ? "a tree" : FORM_NAMES[form];
    give_form(draft->drafter, form, (Value){.items = tree.items, .count = formed});
    for (size_t i = 0; is_mirrored && i < formed; i++)
        tree.items[tree.count - 1 - i].level = ++tree.items[i].level;
}
