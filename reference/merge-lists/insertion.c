/* Searches the first list from its start for the place of each node of the second. */
struct ListNode {
    int val;
    struct ListNode *next;
};

struct ListNode *mergeTwoLists(struct ListNode *list1, struct ListNode *list2) {
    while (list2) {
        struct ListNode *node = list2;
        list2 = list2->next;
        struct ListNode **place = &list1;
        while (*place && (*place)->val <= node->val)
            place = &(*place)->next;
        node->next = *place;
        *place = node;
    }
    return list1;
}
