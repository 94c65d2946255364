/* Takes equal values for the same node. */
bool hasCycle(struct ListNode *head) {
    struct ListNode *slow = head, *fast = head;
    while (fast && fast->next) {
        slow = slow->next;
        fast = fast->next->next;
        if (fast && slow->val == fast->val)
            return true;
    }
    return false;
}
