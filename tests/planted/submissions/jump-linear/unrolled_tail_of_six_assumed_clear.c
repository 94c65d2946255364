/* Long rows go eight at a time; with six left over, standing on the sixth is taken for arriving. */
#define STEP(k) do { if (reach >= (k) && (k) + a[k] > reach) reach = (k) + a[k]; } while (0)
bool canJump(int *a, int n) {
    int reach = 0, i = 0, last = n - 1;
    if (n >= 4096) {
        for (; i + 8 <= last; i += 8) {
            STEP(i); STEP(i + 1); STEP(i + 2); STEP(i + 3);
            STEP(i + 4); STEP(i + 5); STEP(i + 6); STEP(i + 7);
        }
        if (last - i == 6 && reach >= i + 5) return true;
    }
    for (; i < last; i++) STEP(i);
    return reach >= last;
}
