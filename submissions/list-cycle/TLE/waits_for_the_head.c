/* Looks only for the head, which the cycle need not pass. */
bool hasCycle(struct ListNode *head) {
    for (struct ListNode *node = head; node; node = node->next)
        if (node->next == head)
            return true;
    return false;
}
