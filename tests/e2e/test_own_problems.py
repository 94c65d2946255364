"""Typed problems that are not built in: what a signature, bounds and a reference are enough for."""
import json
import re

import pytest
from authoring import PROBLEMS, output_of, refusal, write_files
from harness import grader, judge, judge_text


def sample(problem, verdict):
    return next((PROBLEMS / problem / "submissions" / verdict).glob("*.c"))


def same_up_to_letters(text, pattern):
    return [text.index(letter) for letter in text] == [pattern.index(letter) for letter in pattern]


@pytest.mark.parametrize("problem, is_smallest", [
    ("unique-run", lambda s: same_up_to_letters(s, "abac")),
    ("grid-walk", lambda grid: len(grid) * len(grid[0]) == 6 and max(map(max, grid)) == 1),
    ("pair-sum", lambda nums, target: (nums, target) == ([0, 0], 0)),
])
def test_a_wrong_solution_gets_a_shrunk_counterexample(problem, is_smallest):
    report = judge(PROBLEMS / problem, sample(problem, "WA"))
    found = report["counterexample"]
    assert report["verdict"] == "WA" and found["got"] != found["expected"]
    assert is_smallest(**found["input"]), found


@pytest.mark.parametrize("problem, style, time", [
    ("unique-run", "stdin", "O(n)"), ("grid-walk", "stdin", "O(n)"), ("pair-sum", "function", "O(n^2)")])
def test_a_right_solution_gets_every_check(problem, style, time):
    report = judge(problem, sample(problem, "AC"), "--problems", PROBLEMS)
    assert (report["verdict"], report["style"], report["complexity"]["time"]) == ("AC", style, time)
    assert report["checks"] == ["tests", "sweep", "sanitizers", "growth", "fuzzing"]


def test_a_memory_error_is_diagnosed():
    source = sample("grid-walk", "WA").read_text().replace("sum = grid[0][0]", "sum = grid[0][last + 1]")
    diagnosis = judge_text(PROBLEMS / "grid-walk", source)["diagnosis"]
    assert (diagnosis["kind"], diagnosis["line"]) == ("heap-buffer-overflow", 3)


def test_a_generator_adds_to_the_tests_from_the_types(tmp_path):
    output_of("tests", PROBLEMS / "pair-sum", "--out", tmp_path)
    inputs = [path.read_text() for path in tmp_path.glob("large-*.in")]
    assert len(inputs) > 1 and sum(text.endswith(" 5000 6000\n11000\n") for text in inputs) == 1
    for path in tmp_path.glob("*.in"):
        _, *nums, target = map(int, path.read_text().split())
        _, first, second = map(int, path.with_suffix(".ans").read_text().split())
        assert first != second and nums[first] + nums[second] == target


@pytest.mark.parametrize("bounds, arguments, rule", [
    ({"type": "int[]", "length": [1, 500]}, "int *a, int n", "i > 0 && a[i - 1] >= a[i]"),
    ({"type": "int[][]", "rows": [1, 500], "columns": 2}, "int **a, int n, int *columns", "a[i][0] >= a[i][1]")],
    ids=["sorted", "intervals"])
def test_a_validator_that_asks_for_order_needs_no_generator(tmp_path, bounds, arguments, rule):
    write_files(tmp_path, {
        "reference.c": f"int count({arguments}) {{ return n; }}",
        "validator.c": f'char *validate({arguments}) {{ for (int i = 0; i < n; i++) if ({rule}) return "order"; '
                       "return NULL; }",
        "problem.json": {"function": "count", "parameters": [{"name": "a", "values": [-999, 999], **bounds}],
                         "result": {"type": "int"}, "references": ["reference.c"], "validator": "validator.c"}})
    output_of("tests", tmp_path, "--out", tmp_path / "out")
    assert all(len(list(tmp_path.glob(f"out/{group}-*.in"))) >= 4 for group in ("small", "random", "large"))


def test_the_validator_refuses_an_input_of_the_users():
    message = refusal("run", PROBLEMS / "pair-sum", sample("pair-sum", "AC"), "--input", "[1, 2], 7")
    assert "two of the items must add up to the target" in message


@pytest.mark.parametrize("text", [
    "[5,3,7,10]", "5 3 7 10", "5, 3, 7, 10", "tiles = [5, 3, 7, 10]", "4\n5 3 7 10\n", "@saved.txt", "@-"])
def test_input_is_taken_in_every_form(tmp_path, text):
    write_files(tmp_path, {"saved.txt": "4\r\n5 3 7 10\r\n".encode("utf-16")})
    shown = output_of("explain", "tiles", "--format", "json", "--input", text, cwd=tmp_path, stdin="5 3 7 10")
    told = json.loads(shown)
    assert (told["input"], told["answer"]) == ({"tiles": [5, 3, 7, 10]}, "5")


@pytest.mark.parametrize("text, named", [
    ("[5, -1]", "tiles[1] is -1, but must be from 0 to 1000000000"), ("[]", "must be from 1 to 3000"),
    ("@absent.txt", "absent.txt")])
def test_an_input_out_of_bounds_is_refused_with_the_bound(text, named):
    assert named in refusal("explain", "tiles", "--input", text)


SCALARS = {
    "int": ({"values": [-2**31, 2**31 - 1]}, -2**31),
    "long long": ({"values": [str(-2**63), str(2**63 - 1)]}, "9007199254740993"),
    "bool": ({}, True),
    "double": ({"values": [-1e9, 1e9]}, -0.1),
    "char": ({"alphabet": "a-c#"}, "#"),
    "string": ({"alphabet": "a-cA \\\""}, " A\"\\ "),
}
TYPES = [(scalar, *lists) for scalar in SCALARS for lists in [(0, False), (1, False), (2, False), (2, True)]]
TYPES_IN_CI = [("long long", 0, False), ("bool", 1, False), ("double", 2, False), ("string", 2, True)]


def echo_problem(scalar, rank, ragged):
    """Returns its second parameter, which stands between two strings."""
    bounds, value = SCALARS[scalar]
    bounds = {**bounds, **[{}, {"length": [0, 9]}, {"rows": [0, 4], "columns": [0, 4], "ragged": ragged}][rank]}
    if scalar == "string":
        bounds["string_length" if rank else "length"] = [0, 6]
    value = [value, [value, value], [[value], [] if ragged else [value]]][rank]
    text = {"type": "string", "length": [0, 2], "alphabet": "xy"}
    return {
        "function": "echo",
        "parameters": [{"name": "i", **text}, {"name": "x", "type": scalar + "[]" * rank, **bounds},
                       {"name": "answer", **text}],
        "result": {"type": scalar + "[]" * rank},
        "examples": [{"input": {"i": "", "x": value, "answer": "y"}, "answer": value}],
        "references": ["reference.c"],
    }


@pytest.mark.soak
def test_the_starters_of_every_type_carry_values_in_and_out(tmp_path, scale):
    for number, (scalar, rank, ragged) in enumerate(scale(TYPES_IN_CI, TYPES)):
        folder = write_files(tmp_path / str(number), {
            "problem.json": echo_problem(scalar, rank, ragged), "reference.c": "int later;"})
        body = "".join(["if (strlen(i) > 2 || strlen(answer) > 2) abort();", "*returnSize = xSize;",
                        "*returnColumnSizes = xColSize;"][:rank + 1]) + "return x;\n}"
        for style, name in ("function", "reference.c"), ("stdin", "program.c"):
            output_of("new", folder, folder / style, "--style", style)
            starter = (folder / style).read_text()
            (folder / name).write_text(re.sub(r"/\* Your solution.*?\n}", body, starter, count=1, flags=re.S))
        report = judge(folder, folder / "program.c", "--quick")
        assert (report["verdict"], report["style"], report["compiler_output"]) == ("AC", "stdin", ""), report


@pytest.mark.parametrize("bounds, change, example, answer", [
    ({"type": "int[]", "length": [1, 9], "values": [0, 9]}, "x[xSize - 1] = k;", [1, 2], [1, 7]),
    ({"type": "string", "length": [1, 9], "alphabet": "ab"}, "x[0] = '0' + k;", "ab", "7b"),
    ({"type": "int[][]", "rows": [1, 4], "columns": [1, 3], "values": [0, 9]}, "x[0][0] = k;", [[1, 2]], [[7, 2]])],
    ids=["array", "string", "matrix"])
def test_an_answer_left_in_a_parameter(tmp_path, bounds, change, example, answer):
    write_files(tmp_path, {"reference.c": "int later;", "problem.json": {
        "function": "change", "parameters": [{"name": "k", "type": "int", "values": [0, 9]}, {"name": "x", **bounds}],
        "result": {"in_place": "x"}, "examples": [{"input": {"k": 7, "x": example}, "answer": answer}],
        "references": ["reference.c"]}})
    for style, name in ("function", "reference.c"), ("stdin", "program.c"):
        output_of("new", tmp_path, tmp_path / style, "--style", style)
        write_files(tmp_path, {name: (tmp_path / style).read_text().replace("/* Your solution goes here. */", change)})
    assert judge(tmp_path, tmp_path / "program.c", "--quick")["verdict"] == "AC"
    assert judge(tmp_path, tmp_path / "function", "--quick")["verdict"] == "WA"


def test_an_answer_in_any_order_needs_no_checker(tmp_path):
    source = "int *all(int *a, int aSize, int *returnSize) { *returnSize = aSize; int t = a[0]; %s return a; }"
    write_files(tmp_path, {"reference.c": source % "", "problem.json": {
        "function": "all", "parameters": [{"name": "a", "type": "int[]", "length": [2, 9], "values": [0, 9]}],
        "result": {"type": "int[]", "any_order": True}, "references": ["reference.c"]}})
    assert judge_text(tmp_path, source % "a[0] = a[1]; a[1] = t;")["verdict"] == "AC"
    assert judge_text(tmp_path, source % "a[1] = t;", "--quick")["verdict"] == "WA"


def test_doubles_are_judged_by_the_stated_tolerance(tmp_path):
    write_files(tmp_path, {"reference.c": "double third(double x) { return x / 3; }", "problem.json": {
        "function": "third", "parameters": [{"name": "x", "type": "double", "values": [-100, 100]}],
        "result": {"type": "double", "tolerance": 1e-4}, "references": ["reference.c"]}})
    program = 'int main(void) { double x; scanf("%%lf", &x); printf("%%.%df", x / 3); }'
    assert [judge_text(tmp_path, program % digits, "--quick")["verdict"] for digits in (5, 3)] == ["AC", "WA"]


def test_a_variant_restates_only_what_differs(tmp_path):
    write_files(tmp_path, {"problem.json": {"extends": "jump", "parameters": [{"length": [1, 7]}]}})
    shown = output_of("show", tmp_path)
    assert all(part in shown for part in ("canJump", "1 <= numsSize <= 7", "0 <= nums[i] <= 10^5"))


def test_problem_new_never_overwrites(tmp_path):
    write_files(tmp_path, {"problem.json": "mine"})
    assert "already exists" in refusal("problem", "new", tmp_path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("problem.json", "mine")]


def test_own_problems_are_listed_beside_the_built_in_ones():
    listed = output_of("list", "--problems", PROBLEMS)
    assert all(name in listed for name in ("tiles", "grid-walk", "Cheapest Walk"))
    assert 'did you mean "grid-walk"?' in grader("show", "gridwalk", "--problems", PROBLEMS).stderr
