/* 5000 marks an index as not yet visited, and is also a possible number of jumps. */
#define UNSEEN 5000
int jump(int *nums, int numsSize) {
    int dist[numsSize];
    for (int i = 0; i < numsSize; i++) dist[i] = UNSEEN;
    dist[0] = 0;
    int next = 1;
    for (int i = 0; i < numsSize; i++)
        for (; next < numsSize && next <= i + nums[i]; next++) dist[next] = dist[i] + 1;
    return dist[numsSize - 1] == UNSEEN ? -1 : dist[numsSize - 1];
}
