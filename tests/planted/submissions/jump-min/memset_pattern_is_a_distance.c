/* Fills the table with 0x1f for unreached, which as a short is the distance 7967. */
int jump(int *nums, int n) {
    static short distance[10000];
    memset(distance, 0x1f, sizeof distance);
    distance[0] = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j <= i + nums[i] && j < n; j++)
            if (distance[j] == 0x1f1f)
                distance[j] = distance[i] + 1;
    return distance[n - 1];
}
