/* Overwrites each value with one outside the bounds. */
bool hasCycle(struct ListNode *head) {
    for (; head; head = head->next) {
        if (head->val == INT_MAX)
            return true;
        head->val = INT_MAX;
    }
    return false;
}
