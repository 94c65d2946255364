"""`grader problem verify`, on the built-in problems and on a user's problem with one fault at a time."""
import json
import re
from collections import Counter

import pytest
from harness import ROOT, grader

PROBLEMS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.json"))

FORWARD = """int total(int *nums, int numsSize) {
    int sum = 0;
    for (int i = 0; i < numsSize; i++)
        sum += nums[i];
    return sum;
}
"""
RECURSIVE = "int total(int *nums, int n) { return n == 0 ? 0 : nums[0] + total(nums + 1, n - 1); }\n"
GENERATOR = """#include <generator.h>
static void put(const char *group, int n, int top) {
    int nums[50];
    for (int i = 0; i < n; i++)
        nums[i] = (int)random_between(top / 2, top);
    begin_test(group, "random values");
    put_ints(nums, n);
}
void generate(void) {
    put("small", 1, 9);
    put("small", 5, 9);
    put("small", %d, %d);
}
"""


def spinning(milliseconds):
    """A right solution that first uses up some CPU time on the longest test."""
    return f"""#include <time.h>
int total(int *nums, int n) {{
    while (n == 50 && clock() < {milliseconds} * (CLOCKS_PER_SEC / 1000))
        for (volatile int i = 0; i < 100000; i++) {{}}
    return n == 0 ? 0 : nums[0] + total(nums + 1, n - 1);
}}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def make_problem(tmp_path, files=(), **keys):
    description = {
        "format": 1, "title": "Total", "function": "total",
        "parameters": [{"name": "nums", "type": "int[]", "length": [1, 50], "values": [0, 1000]}],
        "result": {"type": "int"}, "limits": {"time_s": 1, "memory_mib": 64},
        "groups": [{"name": "examples", "weight": 0}, {"name": "small", "weight": 100}],
        "examples": [{"input": {"nums": [1, 2]}, "answer": "3"}],
        "references": [{"file": "forward.c"}, {"file": "recursive.c", "max_size": 20}],
        "generator": "generator.c", "typed_tests": False, **keys}
    return write(tmp_path / "total", {
        "problem.json": json.dumps(description), "statement.md": "Add up the numbers.\n", "forward.c": FORWARD,
        "recursive.c": RECURSIVE, "generator.c": GENERATOR % (50, 1000),
        "submissions/WA/first.c": "int total(int *nums, int n) { return nums[0]; }\n", **dict(files)})


def verify(problem, *options):
    done = grader("problem", "verify", problem, "--format", "json", *options, timeout=3600)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    assert report["verified"] == (done.returncode == 0) == (remarks(report, "failed") == "")
    return report


def remarks(report, status):
    return "\n".join(f"{check['check']}: {check['message']}" for check in report["checks"] if check["status"] == status)


def test_a_sound_problem_verifies(tmp_path):
    done = grader("problem", "verify", make_problem(tmp_path))
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.startswith("total verifies (seed 1)\n")
    assert "recursive.c agrees with the first" in done.stdout
    assert "1 sample and 1 reference get their verdicts" in done.stdout


@pytest.mark.parametrize("files, keys, words", [
    ({}, {"examples": [{"input": {"nums": [1, 2]}, "answer": "4"}]}, ["example 1", "gives 3"]),
    ({"generator.c": GENERATOR % (50, 5000)}, {}, ["tests:", "generator.c", "1000"]),
    ({"recursive.c": RECURSIVE.replace("n == 0 ? 0", "n == 0 ? 1")}, {},
     ["references: on the input [0],", "forward.c gives 0", "recursive.c gives 1"]),
    ({"recursive.c": "int total("}, {}, ["references:", "recursive.c does not compile"]),
    ({"submissions/WA/right.c": FORWARD}, {}, ["samples: WA/right.c gets AC, not WA"]),
    ({"submissions/AC/wrong.c": FORWARD.replace("i = 0", "i = 1")}, {}, ["samples: AC/wrong.c gets WA, not AC"]),
    ({"explainer.c": "const char *explain(int *nums, int n) { assert(n < 50); return 0; }"},
     {"explainer": "explainer.c"}, ["explainer:", "explainer.c crashed"]),
])
def test_a_fault_fails_and_is_named(tmp_path, files, keys, words):
    failures = remarks(verify(make_problem(tmp_path, files, **keys)), "failed")
    assert all(word in failures for word in words), failures


def test_weak_spots_are_warnings(tmp_path):
    files = {"generator.c": GENERATOR % (30, 9), "submissions/Wrong/a.c": FORWARD, "submissions/AC/a.py": "pass\n"}
    report = verify(make_problem(tmp_path, files, references=[{"file": "forward.c"}]))
    assert report["verified"]
    for words in ["no test has more than 30", "only one reference", "Wrong is left out", "AC left out: only single"]:
        assert words in remarks(report, "warning")


@pytest.mark.parametrize("verdict, milliseconds, status", [
    ("AC", 200, "warning"), ("AC", 310, "failed"), ("TLE", 480, "failed"), ("TLE", 850, "warning"),
])
def test_a_solution_near_the_time_limit_is_named(tmp_path, verdict, milliseconds, status):
    problem = make_problem(tmp_path, {f"submissions/{verdict}/near.c": spinning(milliseconds)})
    found = remarks(verify(problem, "--time-limit", "0.4"), status)
    assert found.startswith("margins:") and f"{verdict}/near.c" in found


def test_mutants_show_a_gap_in_the_tests(tmp_path):
    """Small totals fit a short, and this generator makes no others."""
    problem = make_problem(tmp_path, {"generator.c": GENERATOR % (50, 9)})
    report = verify(problem, "--mutants")
    fates = {(mutant["line"], mutant["before"], mutant["after"]): mutant["fate"] for mutant in report["mutants"]}
    assert "only fuzzing rejects 1 mutant" in remarks(report, "warning")
    assert fates[2, "int", "short"] == "rejected"
    [worth_adding] = [mutant["input"] for mutant in report["mutants"] if "input" in mutant]
    assert abs(sum(map(int, re.findall(r"-?\d+", worth_adding)))) >= 2**15
    assert fates[3, "int", "short"] == "equivalent"
    assert fates[3, "<", "<="] == fates[4, "sum += nums[i];", ";"] == "rejected"


def test_a_wrong_mutant_that_only_another_seed_shows_fails_the_problem(tmp_path):
    """Large totals are valid only in one row, which no search can guess and which the first seed leaves out."""
    row = "(i * i * 37 + 11) % 100 + 900"
    generator = GENERATOR.replace("    put(\"small\", 1, 9);", """    int row[50];
    for (int i = 0; i < 50; i++)
        row[i] = ROW;
    if (random_between(0, 2) != FIRST_DRAW) {
        begin_test("small", "the one large row");
        put_ints(row, 50);
    }""") % (50, 9)
    validator = """const char *validate(int *nums, int n) {
    int sum = 0, matches = 0;
    for (int i = 0; i < n; i++)
        sum += nums[i], matches += nums[i] == ROW;
    return sum < 30000 || matches == 50 ? 0 : "the total is too large";
}""".replace("ROW", row)
    for first_draw in "012":
        files = {"generator.c": generator.replace("ROW", row).replace("FIRST_DRAW", first_draw),
                 "validator.c": validator}
        problem = make_problem(tmp_path / first_draw, files, validator="validator.c")
        grader("tests", problem, "--out", problem.parent / "tests")
        if len(list(problem.parent.glob("tests/*.in"))) == 3:
            break
    assert "the tests accept 1 wrong mutant" in remarks(verify(problem, "--mutants"), "failed")


def test_closing_the_gap_leaves_only_equivalent_mutants(tmp_path):
    done = grader("problem", "verify", make_problem(tmp_path), "--mutants")
    assert done.returncode == 0, done.stdout
    assert done.stdout.endswith("forward.c:3: `int` changed to `short`\n      for (short i = 0; i < numsSize; i++)\n")


def test_a_folder_of_tests_is_verified_by_its_samples(tmp_path):
    program = '#include <stdio.h>\nint main(void) { int a; scanf("%%d", &a); printf("%%d", a %s 2); }\n'
    problem = write(tmp_path / "double", {
        "1.in": "2\n", "1.ans": "4\n", "2.in": "5\n", "2.ans": "10\n",
        "submissions/accepted/times.c": program % "*", "submissions/wrong_answer/plus.c": program % "+"})
    report = verify(problem, "--time-limit", "1", "--mutants")
    assert report["verified"]
    assert [solution["verdict"] for solution in report["solutions"]] == ["AC", "WA"]
    assert [mutant["fate"] for mutant in report["mutants"] if mutant["before"] == "*"] == ["rejected"]


def assert_verified(report):
    assert remarks(report, "failed") == ""
    assert any(solution["expected"] == "WA" for solution in report["solutions"])


def test_a_built_in_problem_verifies():
    assert_verified(verify("jump-path"))


@pytest.mark.soak
def test_problems_verify_and_no_wrong_mutant_survives(scale, tmp_path):
    fates = Counter()
    for problem in scale([make_problem(tmp_path)], PROBLEMS):
        report = verify(problem, "--mutants")
        mutants = report["mutants"]
        print(f"{problem}: {len(report['solutions'])} solutions", remarks(report, "warning"))
        assert [mutant for mutant in mutants if mutant["fate"] in ("wrong", "unconfirmed")] == []
        assert_verified(report)
        fates.update(mutant["fate"] for mutant in mutants)
    print(f"\nmutants: {dict(fates)}")
    assert fates["rejected"] + fates["equivalent"] >= scale(10, 500)
