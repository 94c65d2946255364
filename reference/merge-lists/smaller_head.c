/* tail points at the link to fill next, so the first node is no special case. */
#include <stdlib.h>

struct ListNode {
    int val;
    struct ListNode *next;
};

struct ListNode *mergeTwoLists(struct ListNode *list1, struct ListNode *list2) {
    struct ListNode *head = NULL;
    struct ListNode **tail = &head;
    while (list1 && list2) {
        struct ListNode **least = list1->val <= list2->val ? &list1 : &list2;
        *tail = *least;
        tail = &(*least)->next;
        *least = *tail;
    }
    *tail = list1 ? list1 : list2;
    return head;
}
