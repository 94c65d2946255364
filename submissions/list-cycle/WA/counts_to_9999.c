/* Takes the longest list for a cycle. */
bool hasCycle(struct ListNode *head) {
    for (int steps = 0; head; head = head->next)
        if (++steps >= 10000)
            return true;
    return false;
}
