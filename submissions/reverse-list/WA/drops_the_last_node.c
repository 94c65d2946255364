/* Stops one node early. */
struct ListNode *reverseList(struct ListNode *head) {
    struct ListNode *reversed = NULL;
    while (head && head->next) {
        struct ListNode *rest = head->next;
        head->next = reversed;
        reversed = head;
        head = rest;
    }
    return reversed;
}
