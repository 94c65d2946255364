/* Marks forward, and runs through every jump, even those that leave the array. Quadratic. */
bool canJump(int *nums, int numsSize) {
    bool *reached = calloc(numsSize, sizeof(bool));
    reached[0] = true;
    for (int i = 0; i < numsSize && reached[i]; i++)
        for (int step = 1; step <= nums[i]; step++)
            if (i + step < numsSize)
                reached[i + step] = true;
    return reached[numsSize - 1];
}
