/* Each coin is an edge from one amount left to a smaller one, and the answer is the distance to 0. */
#include <stdlib.h>

int coinChange(int *coins, int coinsSize, int amount) {
    int *queue = calloc((size_t)amount + 1, sizeof *queue);
    int *visit = calloc((size_t)amount + 1, sizeof *visit); /* the coins paid, plus one */
    int count = 0;
    queue[count++] = amount;
    visit[amount] = 1;
    for (int head = 0; head < count; head++)
        for (int i = 0; i < coinsSize; i++) {
            int left = queue[head] - coins[i];
            if (left >= 0 && visit[left] == 0) {
                visit[left] = visit[queue[head]] + 1;
                queue[count++] = left;
            }
        }

    int answer = visit[0] - 1;
    free(queue);
    free(visit);
    return answer;
}
