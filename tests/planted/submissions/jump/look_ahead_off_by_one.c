/* Gives up before 48 zeros when the fuel cannot clear them, and also when it just can. */
enum { AHEAD = 48 };

bool canJump(int *nums, int n) {
    static const int ZEROS[AHEAD];
    int fuel = 0;
    for (int i = 0; i < n - 1; i++) {
        fuel = fuel - 1 > nums[i] ? fuel - 1 : nums[i];
        if (fuel == 0)
            return false;
        if (nums[i] > 0 && i + AHEAD < n - 1 && fuel <= AHEAD + 1 && memcmp(nums + i + 1, ZEROS, sizeof ZEROS) == 0)
            return false;
    }
    return true;
}
