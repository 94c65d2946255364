"""`grader fix`: the edits that it finds, and those that it must not offer."""
import json
import subprocess

import pytest
from harness import SUBMISSIONS, grader, judge_text

SCAN = (SUBMISSIONS / "jump/AC/scan.c").read_text()
MEAN = r"""#include <stdio.h>

int main(void) {
    int n, x, total = 0, best = -1000;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        total += x;
        if (x > best)
            best = x;
    }
    if (total < 0)
        printf("Below zero\n");
    else
        printf("Mean %.2f, largest %d.\n", total / (double)n, best);
    return 0;
}
"""
LISTS = [[3, 4], [-5, 1], [9, 2, 2], [-1, 1], [7], [-3, -8, -1], [1, 20, 5, 4], [-9, 30, -2]]


def folder_of(tmp_path, tests):
    folder = tmp_path / "tests"
    folder.mkdir()
    for number, (given, expected) in enumerate(tests):
        (folder / f"{number}.in").write_text(given)
        (folder / f"{number}.ans").write_text(expected)
    return folder


@pytest.fixture
def mean(tmp_path):
    def answer(xs):
        return "Below zero\n" if sum(xs) < 0 else f"Mean {sum(xs) / len(xs):.2f}, largest {max(xs)}.\n"
    return folder_of(tmp_path, [(f"{len(xs)}\n{' '.join(map(str, xs))}\n", answer(xs)) for xs in LISTS])


def fix(problem, source, *options):
    done = grader("fix", problem, "-", "--format", "json", *options, stdin=source.encode())
    report = json.loads(done.stdout)
    assert done.returncode == (0 if "fix" in report or report["verdict"] == "AC" else 1), done.stderr
    return report.get("fix")


def spoil(source, *changes):
    for right, wrong in changes:
        assert source.count(right) == 1
        source = source.replace(right, wrong)
    return source


@pytest.mark.parametrize("changes", [
    pytest.param([("i < n", "i <= n")], id="bound"),
    pytest.param([("total += x", "total = x")], id="operator"),
    pytest.param([("best = x", "best = i")], id="variable"),
    pytest.param([("total = 0", "total")], id="initialiser"),
    pytest.param([("(double)n", "(int)n")], id="type"),
    pytest.param([("%.2f, largest", "%f,largest")], id="format"),
    pytest.param([("Below zero", "Belov 0zero")], id="literal"),
    pytest.param([("(x > best)", "(x > best);")], id="stray semicolon"),
    pytest.param([("        total += x;\n", '        total += x;\n        printf("%d ", x);\n')], id="stray statement"),
    pytest.param([('"%d", &n', '"%d", n')], id="crash"),
    pytest.param([("i++", "i--")], id="endless loop"),
    pytest.param([("total += x;", "total += x")], id="compile error"),
    pytest.param([("total < 0", "total <= 0"), ("x > best", "x < best")], id="two places"),
])
def test_a_slip_is_undone(mean, changes):
    found = fix(mean, spoil(MEAN, *changes), "--time-limit", "0.2")
    assert found and len(found["edits"]) == len(changes)
    assert found["source"].replace("(x >= best)", "(x > best)") == MEAN


def test_a_function_is_mended_and_its_edit_is_given_by_line():
    found = fix("jump", spoil(SCAN, (">= goal", "> goal")))
    assert found == {"source": SCAN, "edits": [
        {"line": 5, "before": "        if (i + nums[i] > goal)", "after": "        if (i + nums[i] >= goal)"}]}


def test_a_fault_that_only_the_sanitizers_see_is_mended():
    wrong = ("bool canJump(int *nums, int n) {\n    int reach = 0;\n    for (int i = 0; i <= n && i <= reach; i++)\n"
             "        if (i + nums[i] > reach)\n            reach = i + nums[i];\n    return reach >= n - 1;\n}\n")
    assert judge_text("jump", wrong)["verdict"] == "RE"
    assert fix("jump", wrong)["source"] == wrong.replace("i <= n", "i < n")


def test_a_missing_statement_is_added():
    right = ("bool ok;\nint *a, n;\nvoid scan(void) {\n    int goal = n - 1;\n    for (int i = n; i--;)\n"
             "        goal = i + a[i] >= goal ? i : goal;\n    ok = goal == 0;\n}\n"
             "bool canJump(int *nums, int size) {\n    a = nums, n = size;\n    scan();\n    return ok;\n}\n")
    found = fix("jump", right.replace("    scan();\n", ""))
    assert found == {"source": right, "edits": [{"line": 11, "before": "", "after": "    scan();"}]}


@pytest.mark.parametrize("newline, ending", [("\n", ""), ("\r\n", "\n")])
def test_the_diff_applies_and_the_file_is_left_alone(mean, tmp_path, newline, ending):
    right = MEAN.replace("return 0;\n}\n", "return 0; }" + ending).replace("\n", newline)
    wrong = spoil(right, ("total = 0", "total = 1"), ("return 0", "return 1"))
    (tmp_path / "mean.c").write_bytes(wrong.encode())
    done = grader("fix", mean, "mean.c", "--output", "fix.diff", cwd=tmp_path)
    assert done.returncode == 0 and "makes it pass these tests" in done.stderr
    refused = grader("fix", mean, "mean.c", "--output", "./mean.c", cwd=tmp_path)
    assert refused.returncode == 2 and (tmp_path / "mean.c").read_bytes().decode() == wrong
    subprocess.run(["git", "apply", "-p0", "fix.diff"], cwd=tmp_path, check=True)
    assert (tmp_path / "mean.c").read_bytes().decode() == right


def test_a_right_file_needs_no_fix():
    done = grader("fix", "jump", SUBMISSIONS / "jump/AC/scan.c")
    assert (done.returncode, done.stdout) == (0, "") and "accepted as it is" in done.stderr


@pytest.mark.parametrize("tests, printed", [
    ([("40 2\n", "42\n")], '"7"'),
    ([("stressed\n", "desserts\n")], '"no idea"'),
    ([("bob\n", "hello bob\n"), ("bob \n", "Hello bob\n")], '"hello"'),
])
def test_an_answer_is_never_written_into_the_program(tmp_path, tests, printed):
    assert fix(folder_of(tmp_path, tests), f"int main(void) {{ printf({printed}); }}") is None


def test_an_edit_that_is_enough_alone_gets_no_partner():
    source = ("bool canJump(int*a,int n){int f=0;\n for(int i=0;i<n&&i<=f;i++){\n"
              "  if(a[i]==99999&&i%7==3) return false;\n  if(i+a[i]>f)f=i+a[i];}\n return f>=n-1;}\n")
    assert [edit["line"] for edit in fix("jump", source)["edits"]] == [3]
