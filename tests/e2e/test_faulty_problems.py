"""A mistake in a problem is the problem's error, named with its cause, and never a submission's verdict."""
import pytest
from authoring import refusal, write_files

NUMS = {"name": "nums", "type": "int[]", "length": [1, 9], "values": [0, 9]}
SOUND = {"function": "first", "parameters": [NUMS], "result": {"type": "int"}, "references": ["reference.c"]}
SOLUTION = "int first(int *nums, int numsSize) { return nums[0]; }\n"
SECRET = "the-private-text"


def problem(folder, changes, files=None):
    return write_files(folder, {"problem.json": {**SOUND, **changes}, "reference.c": SOLUTION, **(files or {})})


def judging_error(folder):
    return refusal("judge", folder, "-", "--quick", stdin=SOLUTION)


@pytest.mark.parametrize("changes, message", [
    ({"paramaters": []}, 'no key "paramaters"; did you mean "parameters"?'),
    ({"parameters": [{**NUMS, "lenght": [1, 2]}]}, '"parameters"[0]: no key "lenght"; did you mean "length"?'),
    ({"limits": {"time": 2}}, '"limits": no key "time"; did you mean "time_s"?'),
    ({"limits": {"time_s": 0}}, '"time_s" must be a number from 0.01 to 600'),
    ({"function": None}, '"function" is missing'),
    ({"function": "two words"}, '"function": must be a C name'),
    ({"function": "main"}, "has a meaning of its own in C"),
    ({"difficulty": "brutal"}, '"difficulty": no value "brutal"; the choices are easy, medium, hard'),
    ({"format": 2}, "use a newer grader"),
    ({"result": {"type": "float"}}, '"result": "type": no type "float"; the types are int, long long, bool'),
    ({"result": {"type": "int", "tolerance": 0.1}}, "applies only to doubles"),
    ({"result": {"type": "int", "any_order": True}}, "applies only to an array or a matrix"),
    ({"result": {"in_place": "other"}}, '"in_place" must name a parameter'),
    ({"parameters": [{**NUMS, "values": [9, 0]}]}, '"values" must be [LOWEST, HIGHEST], in that order'),
    ({"parameters": [{**NUMS, "values": [0, 2**31]}]}, "2147483648 is not from -2147483648 to 2147483647"),
    ({"parameters": [{**NUMS, "type": "long long[]", "values": [0, 10**18]}]}, "write its digits in quotes"),
    ({"parameters": [{**NUMS, "type": "int[][]"}]}, '"length" does not apply to the type int[][]'),
    ({"parameters": [NUMS, {"name": "numsSize", "type": "bool"}]}, 'two C parameters would be called "numsSize"'),
    ({"groups": [{"name": "shown", "weight": 0}, {"name": "all", "weight": 90}]}, "add up to 90, not to 100"),
    ({"examples": [{"input": {"nums": [10]}, "answer": 10}]}, '"examples"[0]: "input": nums[0] is 10, but must be'),
    ({"references": ["absent.c"]}, "absent.c: No such file"),
    ({"references": ["../reference.c"]}, "leaves the problem's folder"),
    ({"generator": "/generator.c"}, "leaves the problem's folder"),
    ({"extends": "../other"}, "must be an id or a sibling folder's name"),
    ({"extends": "nothing"}, "neither a sibling folder nor a built-in problem"),
    ({"typed_tests": False}, "so there are no tests"),
])
def test_a_mistake_names_the_file_the_key_and_what_is_allowed(tmp_path, changes, message):
    told = judging_error(problem(tmp_path, changes))
    assert f"{tmp_path}/problem.json: " in told and message in told


@pytest.mark.parametrize("text, message", [
    ('{\n"function": "f"\n"result": {}}', "line 3: not valid JSON"), ("", "it is empty"), ("[]", "must be an object"),
    ('{"title": "a", "title": "b"}', '"title" appears twice'), ("[" * 100000, "not valid JSON")],
    ids=["comma", "empty", "list", "twice", "deep"])
def test_broken_json_is_located(tmp_path, text, message):
    told = judging_error(write_files(tmp_path, {"problem.json": text}))
    assert "problem.json: " in told and message in told


def test_a_cycle_in_extends_is_shown(tmp_path):
    write_files(tmp_path, {"a/problem.json": {"extends": "b"}, "b/problem.json": {"extends": "a"},
                           "c/problem.json": {"extends": "c"}})
    assert "cycle: a -> b -> a" in judging_error(tmp_path / "a")
    assert "cycle: c -> c" in judging_error(tmp_path / "c")


@pytest.mark.parametrize("name", ["statement.md", "solver.c"])
def test_a_link_may_not_leave_the_folder(tmp_path, name):
    write_files(tmp_path, {"private.txt": SECRET})
    folder = problem(tmp_path / "problem", {"references": ["solver.c"]}, {"solver.c": SOLUTION})
    (folder / name).unlink(missing_ok=True)
    (folder / name).symlink_to(tmp_path / "private.txt")
    told = refusal("show", folder)
    assert "leaves the problem's folder" in told and SECRET not in told


def with_generator(folder, body):
    source = f"#include <generator.h>\n#include <stdio.h>\n#include <unistd.h>\nvoid generate(void) {{ {body} }}\n"
    return problem(folder, {"generator": "generator.c"}, {"generator.c": source})


@pytest.mark.parametrize("body, message", [
    ("*(volatile int *)0 = 1;", "generator.c crashed"),
    ('begin_test("small", "big"); put_ints((int[]){10}, 1);', 'bad test "big": nums[0] is 10, but must be from 0 to 9'),
    ('begin_test("small", "cut"); put_count(2); put_int(1);', "one value of the right type for each parameter"),
    ('begin_test("huge", "one"); put_ints((int[]){1}, 1);', 'there is no group "huge"'),
    ("oops", "generator.c does not compile"),
    ("if (fork() == 0) _exit(0);", "generator.c made the forbidden system call"),
], ids=["crashes", "bounds", "short", "group", "syntax", "forks"])
def test_a_faulty_generator(tmp_path, body, message):
    told = judging_error(with_generator(tmp_path, body))
    assert "is faulty" in told and message in told


@pytest.mark.soak
def test_a_generator_that_hangs(tmp_path, scale):
    for body in scale(["sleep(60);"], ["sleep(60);", "for (;;) {}"]):
        told = judging_error(with_generator(tmp_path, body))
        assert "is faulty" in told and "generator.c did not finish" in told


def test_a_problems_code_reads_no_file_when_it_runs_or_compiles(tmp_path):
    private = write_files(tmp_path, {"private.h": f"#error {SECRET}\n"}) / "private.h"
    opened = judging_error(with_generator(tmp_path / "opens", f'_exit(fopen("{private}", "r") ? 41 : 42);'))
    assert "exited with status 42" in opened
    included = judging_error(problem(tmp_path / "includes", {}, {"reference.c": f'#include "{private}"\n{SOLUTION}'}))
    assert "reference.c does not compile" in included and SECRET not in included


def test_a_reference_that_crashes_is_shown_with_its_input(tmp_path):
    source = "int first(int *nums, int numsSize) { if (numsSize == 1 && nums[0] == 9) abort(); return nums[0]; }"
    told = judging_error(problem(tmp_path, {}, {"reference.c": source}))
    assert "reference.c crashed" in told and "on the input [9]" in told


def test_an_example_with_a_wrong_answer_is_caught(tmp_path):
    told = judging_error(problem(tmp_path, {"examples": [{"input": "[4, 5]", "answer": 5}]}))
    assert "is faulty" in told and "example 1" in told


def test_a_validator_that_leaves_a_group_empty_gives_no_free_points(tmp_path):
    validator = 'const char *validate(int *nums, int numsSize) { return numsSize > 8 ? "too long" : NULL; }'
    changes = {"validator": "validator.c", "parameters": [{**NUMS, "length": [9, 99]}]}
    assert "has no valid test" in judging_error(problem(tmp_path, changes, {"validator.c": validator}))
