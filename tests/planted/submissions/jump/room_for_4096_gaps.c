/* Lists the ends of the runs of zeros and checks each. The list has room for 4096. */
bool canJump(int *nums, int n) {
    static int ends[4096], reaches[4096];
    int count = 0, reach = 0;
    for (int i = 0; i < n - 1; i++) {
        if (i + nums[i] > reach)
            reach = i + nums[i];
        if (nums[i] == 0 && (i == n - 2 || nums[i + 1] != 0) && count < 4096) {
            ends[count] = i;
            reaches[count++] = reach;
        }
    }
    for (int k = 0; k < count; k++)
        if (reaches[k] <= ends[k])
            return false;
    return true;
}
