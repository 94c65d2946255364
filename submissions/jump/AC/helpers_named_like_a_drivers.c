/* None of these names may clash with the code that calls the function, nor replace what it uses. */
int *input;
int answer, result, buffer;

int read(int i) { return input[i]; }
void write(int value) { answer = value; }
int max(int a, int b) { return a > b ? a : b; }
void read_input(int *nums) { input = nums; }

void solve(int n) {
    for (int i = 0; i < n && i <= buffer; i++)
        buffer = max(buffer, i + read(i));
    write(buffer >= n - 1);
}

void run(int n) {
    buffer = 0;
    solve(n);
    result = answer;
}

bool canJump(int *nums, int numsSize) {
    read_input(nums);
    run(numsSize);
    return result;
}
