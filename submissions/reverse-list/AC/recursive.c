/* Reverses the rest, and hangs the head behind it. */
struct ListNode *reverseList(struct ListNode *head) {
    if (!head || !head->next)
        return head;
    struct ListNode *last = reverseList(head->next);
    head->next->next = head;
    head->next = NULL;
    return last;
}
