/* Leaves the links alone, and writes the values back in the opposite order. */
#include <stdlib.h>

struct ListNode {
    int val;
    struct ListNode *next;
};

struct ListNode *reverseList(struct ListNode *head) {
    int count = 0;
    for (struct ListNode *node = head; node; node = node->next)
        count++;
    int *values = calloc((size_t)count + 1, sizeof *values);
    count = 0;
    for (struct ListNode *node = head; node; node = node->next)
        values[count++] = node->val;
    for (struct ListNode *node = head; node; node = node->next)
        node->val = values[--count];
    free(values);
    return head;
}
