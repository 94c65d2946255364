"""`grader fix` on several files, on failing inputs too large to screen with, and for statements that are missing."""
import json
import subprocess

import pytest
from authoring import write_files
from courses import SUM_IN_PARTS
from harness import grader
from machines import write_tests
from test_assignments import assign, grade_class, handed_in
from test_fix import fix, spoil
from test_pointer_causes import COPY, CYCLE, DEPTH, STACK

FILES = {
    "main.c": '#include <stdio.h>\n#include "sum.h"\nint main(void) {\n    int n, a[9];\n    scanf("%d", &n);\n'
              '    for (int i = 0; i < n; i++)\n        scanf("%d", &a[i]);\n'
              '    printf("%d\\n", PERCENT * sum(a, n));\n}\n',
    "sum.h": "#define PERCENT 100\nint sum(int *a, int n);\n",
    "sum.c": '#include "sum.h"\nint sum(int *a, int n) {\n    int total = 0;\n    for (int i = 0; i < n; i++)\n'
             "        total += a[i];\n    return total;\n}\n",
}


@pytest.fixture
def sums(tmp_path):
    return write_tests(tmp_path / "sums", {"1": ("2 3 4", "700"), "2": ("3 1 2 9", "1200"), "3": ("1 -5", "-500")})


def test_the_diff_patches_the_file_that_needs_it(tmp_path, sums):
    write_files(tmp_path, {**FILES, "sum.c": spoil(FILES["sum.c"], ("+=", "="))})
    diff = grader("fix", sums, *FILES, cwd=tmp_path).stdout
    subprocess.run(["patch", "-p0"], input=diff, text=True, cwd=tmp_path, check=True)
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


def test_a_fix_names_its_file(tmp_path, sums):
    write_files(tmp_path, {**FILES, "sum.c": spoil(FILES["sum.c"], ("total;", "total"))})
    found = json.loads(grader("fix", sums, *FILES, "--format", "json", cwd=tmp_path).stdout)["fix"]
    assert (found["file"], found["source"]) == ("sum.c", FILES["sum.c"])


def test_a_file_that_the_teacher_provides_is_never_edited(tmp_path):
    given = {"given/main.c": spoil(SUM_IN_PARTS["main.c"], ("add(a, b)", "add(a, -b)")),
             "given/add.h": SUM_IN_PARTS["add.h"]}
    assign(tmp_path, {**given, **handed_in("ada", {"add.c": SUM_IN_PARTS["add.c"]})}, {"provided": list(given)})
    found = grade_class(tmp_path, "--fixes")[0]["ada"]["fix"]
    assert found["file"] == "add.c" and "a - b" in found["source"]


def test_a_large_failing_input_picks_the_edit_among_many_that_pass_the_small_tests(tmp_path):
    def test(count):
        return f"{count}\n" + "1234 " * count, str(count)
    problem = write_tests(tmp_path / "count", {"1": test(1), "2": test(3), "3": test(60000)})
    idle = "".join(f"    if (n > {900 + i}) spare += {i + 3};\n" for i in range(6))
    source = ('#include <stdio.h>\nint main(void) {\n    int n, x, seen = 0, spare = 0;\n'
              '    scanf("%d", &n);\n' + idle +
              '    while (scanf("%d", &x) == 1 && seen < 6000)\n        seen++;\n    printf("%d\\n", seen);\n}\n')
    assert "while" in fix(problem, source)["edits"][0]["after"]


@pytest.mark.parametrize("problem, source, after", [
    pytest.param("reverse-list", spoil(COPY, ("sizeof *node", "sizeof(node)")), "sizeof(*node)", id="sizeof"),
    pytest.param("reverse-list", spoil(COPY, ("        node->val = head->val;\n", "")), "node->val = head->val;",
                 id="member that nothing sets"),
    pytest.param("min-stack", spoil(STACK, ("    return obj;\n", "")), "return obj;", id="return"),
    pytest.param("min-stack", spoil(STACK, ("obj->values[obj->n++] = val", "")), "obj->values[obj->n++] = val;",
                 id="empty statement"),
    pytest.param("tree-depth", spoil(DEPTH, ("    if (!root) return 0;\n", "")), "if (!root) return 0;",
                 id="base case"),
    pytest.param("list-cycle", CYCLE, "fast != NULL && fast->next", id="null test"),
])
def test_what_is_missing_is_put_together_from_the_names_in_scope(problem, source, after):
    assert [after in edit["after"] for edit in fix(problem, source)["edits"]] == [True]


def test_an_edit_may_need_far_more_steps_than_the_fault_took():
    source = """static int memo[10001];
static int fewest(int *coins, int n, int left) {
    if (left <= 0) return left == 0 ? 0 : -1;
    if (memo[left] != -1) return memo[left];
    int best = -1;
    for (int i = 0; i < n; i++) {
        int rest = fewest(coins, n, left - coins[i]);
        if (rest >= 0 && (best < 0 || rest + 1 < best)) best = rest + 1;
    }
    return memo[left] = best;
}
int coinChange(int *coins, int n, int amount) { return fewest(coins, n, amount); }"""
    assert [edit["line"] for edit in fix("coin-change", source)["edits"]] == [4]
