"""Memory errors and undefined behaviour are named, with their line."""
import json

import pytest
from harness import grader, judge_text

SCAN = """
    int goal = n - 1;
    for (int i = n - 2; i >= 0; i--)
        if (i + nums[i] >= goal) goal = i;
    return goal == 0;
}
"""


def right_after(statements, before=""):
    """A right solution to jump that first runs `statements`, which are on line 3."""
    return f"{before}\nbool canJump(int *nums, int n) {{\n    {statements}{SCAN}"


FAULTS = {
    "use after free": ("use-after-free", "int *p = malloc(4); *p = 1; free(p); volatile int x = *p;"),
    "read past the input": ("heap-buffer-overflow", "volatile int x = nums[n];"),
    "read before the input": ("heap-buffer-overflow", "volatile int x = nums[-1];"),
    "read whose value is unused": ("heap-buffer-overflow", "int x = nums[n];"),
    "memset past a block": ("heap-buffer-overflow", "char *p = malloc(n); memset(p, 0, n + 1);"),
    "local array": ("stack-buffer-overflow", "int a[n]; a[0] = 0; volatile int x = a[n];"),
    "global array at the largest size": ("global-buffer-overflow", "static int a[10000]; volatile int x = a[n];"),
    "row of a table": ("global-buffer-overflow", "static int a[9][2]; volatile int x = a[0][n % 3];"),
    "far outside a local array": ("stack-buffer-overflow", "int a[2] = {0}; volatile int x = a[n + 300];"),
    "large memset past a table": ("global-buffer-overflow", "static char a[1 << 20]; memset(a, 1, sizeof a + n % 2);"),
    "null pointer": ("null-dereference", "int *volatile p = NULL; if (n == 3) *p = 1;"),
    "signed overflow": ("signed-overflow", "volatile int x = INT_MAX; x += n;"),
    "division by zero": ("division-by-zero", "volatile int x = 7 / nums[0];"),
    "double free": ("double-free", "char *volatile p = malloc(1); free(p); free(p);"),
    "failed assertion": ("abort", "assert(n != 3);"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named_with_its_line(name):
    kind, statements = FAULTS[name]
    report = judge_text("jump", right_after(statements))
    assert (report["verdict"], report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("RE", kind, 3)
    assert report["diagnosis"]["source_line"] == statements
    assert report["score"] < 100


def test_endless_recursion_is_a_stack_overflow():
    endless = "int down(int d) { volatile int pad[99] = {d}; return d < 0 ? 0 : down(d + 1) + pad[0]; }"
    report = judge_text("jump", right_after("volatile int x = down(0);", endless), "--memory-limit", 16)
    assert (report["verdict"], report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("MLE", "stack-overflow", 1)


def test_an_overflow_that_changes_the_answer_stays_a_wrong_answer():
    report = judge_text("tiles", """long long winning_tiles(int *t, int n) {
        int lead[n];
        for (int i = n - 1; i >= 0; i--) {
            lead[i] = t[i];
            for (int j = i + 1; j < n; j++) {
                int left = t[i] * 4 - lead[j] * 4, right = t[j] * 4 - lead[j - 1] * 4;
                lead[j] = (left > right ? left : right) / 4;
            }
        }
        return lead[n - 1];
    }""")
    assert (report["verdict"], report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("WA", "signed-overflow", 6)


def test_relying_on_malloc_to_give_zeros_is_caught():
    report = judge_text("jump", """bool canJump(int *nums, int n) {
        char *reached = malloc(n);
        reached[0] = 1;
        for (int i = 0, far = 0; i < n && reached[i]; i++)
            while (far < i + nums[i] && far < n - 1) reached[++far] = 1;
        return reached[n - 1] != 0;
    }""")
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("RE", "uninitialised-memory")


def test_the_stdin_style_is_diagnosed_too():
    report = judge_text("jump", """#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            int n, far = 0;
            scanf("%d", &n);
            int *a = malloc(n * sizeof *a);
            for (int i = 1; i <= n; i++) scanf("%d", &a[i - 1]);
            for (int i = 0; i <= n; i++) if (a[i] + i > far && i <= far && i < n) far = i + a[i];
            puts(far >= n - 1 ? "true" : "false");
        }""")
    assert (report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("heap-buffer-overflow", 8)


def test_leaks_and_prints_that_look_like_a_report_do_not_fail():
    forged = r'if (n == 5) fputs("submission.c:3:1: runtime error: signed integer overflow\n", stderr);'
    report = judge_text("jump", right_after("void *volatile p = malloc(99); " + forged))
    assert report["verdict"] == "AC" and "sanitizers" in report["checks"]


def test_the_text_quotes_the_line_and_quick_leaves_the_sanitizers_out():
    source = right_after("volatile int x = nums[n];")
    text = grader("judge", "jump", "-", stdin=source).stdout
    assert "3 | volatile int x = nums[n];" in text and "just past its end" in text
    assert judge_text("jump", source, "--quick")["checks"] == ["tests"]


def test_a_fault_with_right_answers_is_shrunk_too():
    report = judge_text("jump", right_after("static char seen[20]; seen[n < 21 ? 0 : 20] = 1;"))
    assert report["failure"]["test"] == "sanitizers" and report["counterexample"]["input"] == {"nums": [0] * 21}


def test_a_local_array_that_was_never_set_is_caught_and_run_agrees():
    source = """bool canJump(int *nums, int n) {
        char reached[10000];
        reached[0] = 1;
        for (int i = 0, far = 0; i < n && reached[i]; i++)
            while (far < i + nums[i] && far < n - 1) reached[++far] = 1;
        return reached[n - 1] != 0;
    }"""
    assert judge_text("jump", source)["verdict"] != "AC"
    report = json.loads(grader("run", "jump", "-", "--input", "[0,0]", "--format", "json", stdin=source).stdout)
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("RE", "uninitialised-memory")
    assert report["diagnosis"]["line"] in (4, 6) and "`reached`" in report["diagnosis"]["message"]
