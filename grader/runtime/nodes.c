/* Lists and trees, in the layout that the source's own structs have. A returned one may point anywhere, so it is
 * followed with care, and without recursion. */
#include "runtime/function.h"

#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT = 1 << 17, LEFT = 0, RIGHT = 1, NEXT = 0 };

/* Neither is an address. The first is also what AddressSanitizer fills new blocks with. */
#define UNSET_BYTE 0xbe
#define UNSET_WORD 0xbebebebebebebebeU
#define FREED_WORD 0xdeadf7eed0de5badU

void __asan_init(void) __attribute__((weak));

static struct {
    char *head, *tail; /* of the list read last */
    const NodeLayout *watched;
    bool is_following;
    size_t kept_count;
    void *kept[MOST_KEPT];
} nodes;

static void *room_for(void *block, size_t count, size_t size) {
    block = reallocarray(block, count + 1, size);
    if (!block)
        grader_fail("has no memory for a list or tree");
    return block;
}

/* Through memcpy, so that the sanitizers check what the function returned. */
static char *link_of(const NodeLayout *layout, const char *node, int which) {
    char *target;
    memcpy(&target, node + layout->link_offsets[which], sizeof target);
    return target;
}

static void set_link(const NodeLayout *layout, char *node, int which, char *target) {
    memcpy(node + layout->link_offsets[which], &target, sizeof target);
}

/* In no order of address, on which a solution has no right to rely. */
static char **new_nodes(const NodeLayout *layout, size_t count) {
    char **made = room_for(NULL, count, sizeof *made);
    uint64_t random = count;
    for (size_t i = 0; i < count; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U;
        size_t place = (random >> 33) % (i + 1);
        char *node = made[i] = memset(grader_new_input((size_t)layout->size), 0, (size_t)layout->size);
        made[i] = made[place];
        made[place] = node;
    }
    return made;
}

static void read_value(const NodeLayout *layout, char *node) {
    int value;
    grader_input_read(&value, sizeof value);
    memcpy(node + layout->value_offset, &(long long){value}, (size_t)layout->value_size);
}

void *grader_read_list(void) {
    const NodeLayout *layout = &SUBMISSION->types->list;
    size_t count = grader_input_count();
    char **made = new_nodes(layout, count);
    made[count] = NULL;
    for (size_t i = 0; i < count; i++) {
        read_value(layout, made[i]);
        set_link(layout, made[i], NEXT, made[i + 1]);
    }
    nodes.head = made[0];
    nodes.tail = made[count > 0 ? count - 1 : 0];
    free(made);
    return nodes.head;
}

void grader_read_cycle(void) {
    const NodeLayout *layout = &SUBMISSION->types->list;
    int index;
    grader_input_read(&index, sizeof index);
    char *target = nodes.head;
    for (int i = 0; i < index; i++)
        target = link_of(layout, target, NEXT);
    if (index >= 0)
        set_link(layout, nodes.tail, NEXT, target);
}

/* The nodes come from left to right. The front of `made` holds the right edge of the tree so far. */
void *grader_read_tree(void) {
    const NodeLayout *layout = &SUBMISSION->types->tree;
    size_t count = grader_input_count(), height = 0;
    char **made = new_nodes(layout, count);
    size_t *levels = room_for(NULL, count, sizeof *levels);
    for (size_t i = 0; i < count; i++) {
        char *node = made[i];
        read_value(layout, node);
        size_t level = grader_input_count();
        while (height > 0 && levels[height - 1] > level)
            set_link(layout, node, LEFT, made[--height]);
        if (height > 0)
            set_link(layout, made[height - 1], RIGHT, node);
        made[height] = node;
        levels[height++] = level;
    }
    char *root = count > 0 ? made[0] : NULL;
    free(levels);
    free(made);
    return root;
}

void grader_watch_nodes(const NodeLayout *layout) {
    nodes.watched = __asan_init ? NULL : layout;
    while (nodes.kept_count > 0)
        free(nodes.kept[--nodes.kept_count]);
}

void grader_nodes_mark_new(void *block, size_t size) {
    if (nodes.watched && block && size == (size_t)nodes.watched->size)
        memset(block, UNSET_BYTE, size);
}

bool grader_nodes_keep_freed(void *block) {
    if (!nodes.watched || !block || nodes.kept_count == MOST_KEPT ||
        malloc_usable_size(block) - (size_t)nodes.watched->size >= _Alignof(max_align_t))
        return false;
    uint64_t *words = block;
    if (words[0] == FREED_WORD)
        abort(); /* as the C library would, on a second free */
    for (size_t i = 0; i < (size_t)nodes.watched->size / sizeof *words; i++)
        words[i] = FREED_WORD;
    nodes.kept[nodes.kept_count++] = block;
    return true;
}

void grader_nodes_explain_fault(void) {
    if (nodes.is_following)
        grader_complain(COMPLAINT_WILD_NODE);
}

/* Before anything of a returned node is used. */
static void check_node(const NodeLayout *layout, const char *node) {
    uintptr_t address = (uintptr_t)node;
    if (address == UNSET_WORD)
        grader_complain(COMPLAINT_UNSET_LINK);
    if (grader_is_dangling_local(node))
        grader_complain(COMPLAINT_LOCAL_NODE);
    if (address == FREED_WORD || (uintptr_t)link_of(layout, node, 0) == FREED_WORD)
        grader_complain(COMPLAINT_FREED_NODE);
}

/* An endless walk repeats itself, so it meets the node that it was on at the last power of two (Brent's method). */
static bool is_checkpoint(size_t steps) { return (steps & (steps - 1)) == 0; }

static size_t last_checkpoint(size_t steps) { return (size_t)1 << (63 - __builtin_clzll(steps)); }

void grader_write_list(const void *head) {
    const NodeLayout *layout = &SUBMISSION->types->list;
    uint32_t count = 0;
    nodes.is_following = true;
    for (const char *node = head, *mark = NULL; node; node = link_of(layout, node, NEXT)) {
        check_node(layout, node);
        if (node == mark)
            grader_complain(COMPLAINT_LIST_CYCLE);
        mark = is_checkpoint(++count) ? node : mark;
    }
    grader_answer_append(&count, sizeof count);
    for (const char *node = head; node; node = link_of(layout, node, NEXT))
        grader_answer_append(node + layout->value_offset, sizeof(int));
    nodes.is_following = false;
}

typedef struct {
    const char *node;
    bool is_visited;
} Step;

/* Counts the nodes from left to right, and may write each with its depth. A subtree may have two parents. */
static uint32_t walk_tree(const char *node, bool writes) {
    const NodeLayout *layout = &SUBMISSION->types->tree;
    Step *path = NULL; /* from the root, at index 1 */
    uint32_t count = 0;
    for (size_t depth = 0, room = 0; node || depth > 0;) {
        if (node) {
            check_node(layout, node);
            if (depth > 0 && node == path[last_checkpoint(depth)].node)
                grader_complain(COMPLAINT_TREE_CYCLE);
            if (++depth > room)
                path = room_for(path, room = 2 * depth, sizeof *path);
            path[depth] = (Step){node, false};
            node = link_of(layout, node, LEFT);
        } else if (path[depth].is_visited) {
            depth--;
        } else {
            path[depth].is_visited = true;
            count++;
            if (writes) {
                grader_answer_append(path[depth].node + layout->value_offset, sizeof(int));
                grader_answer_append(&(uint32_t){(uint32_t)depth - 1}, sizeof(uint32_t));
            }
            node = link_of(layout, path[depth].node, RIGHT);
        }
    }
    free(path);
    return count;
}

void grader_write_tree(const void *root) {
    nodes.is_following = true;
    grader_answer_append(&(uint32_t){walk_tree(root, false)}, sizeof(uint32_t));
    walk_tree(root, true);
    nodes.is_following = false;
}
