/* Ignores the rotation. */
int search(int *nums, int n, int target) {
    int least = 0;
    for (int high = n - 1; least < high;) {
        int middle = (least + high) / 2;
        if (nums[middle] > nums[high])
            least = middle + 1;
        else
            high = middle;
    }
    for (int low = 0, high = n - 1; low <= high;) {
        int middle = (low + high) / 2, at = middle;
        if (nums[at] == target)
            return at;
        if (nums[at] < target)
            low = middle + 1;
        else
            high = middle - 1;
    }
    return -1;
}
