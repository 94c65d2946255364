/* Compares the heads before it checks that there are any. */
struct ListNode *mergeTwoLists(struct ListNode *list1, struct ListNode *list2) {
    struct ListNode dummy = {0, NULL}, *tail = &dummy;
    do {
        if (list1->val <= list2->val) {
            tail->next = list1;
            list1 = list1->next;
        } else {
            tail->next = list2;
            list2 = list2->next;
        }
        tail = tail->next;
    } while (list1 && list2);
    tail->next = list1 ? list1 : list2;
    return dummy.next;
}
