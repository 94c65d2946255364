/* Leaves the sorted half when the target is its first value. */
int search(int *nums, int numsSize, int target) {
    int low = 0, high = numsSize - 1;
    while (low <= high) {
        int middle = (low + high) / 2;
        if (nums[middle] == target)
            return middle;
        bool goes_left = nums[low] <= nums[middle] ? nums[low] < target && target < nums[middle]
                                                   : target < nums[middle] || target > nums[high];
        if (goes_left)
            high = middle - 1;
        else
            low = middle + 1;
    }
    return -1;
}
