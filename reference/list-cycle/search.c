/* Compares each node with all that came before it. */
#include <stdbool.h>

struct ListNode {
    int val;
    struct ListNode *next;
};

bool hasCycle(struct ListNode *head) {
    int passed = 0;
    for (struct ListNode *node = head; node; node = node->next, passed++) {
        struct ListNode *earlier = head;
        for (int k = 0; k < passed; k++, earlier = earlier->next)
            if (earlier == node)
                return true;
    }
    return false;
}
