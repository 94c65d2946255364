"""The pages on writing a problem say what really happens."""
import json
import os
import re
import subprocess

from authoring import output_of, refusal, write_files
from harness import BUILD, ROOT, judge_text


def code_blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / "docs" / page).read_text(), re.M | re.S)


def test_the_tutorials_commands_run_and_print_what_it_shows(tmp_path):
    blocks, printed = code_blocks("tutorial.md"), ""
    assert {"sh", "text"} == {language for language, _ in blocks}
    for language, text in blocks:
        if language == "text":
            assert text in printed
            continue
        done = subprocess.run(["sh", "-ec", text], cwd=tmp_path, capture_output=True, text=True, timeout=300,
                              env={**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"})
        assert done.returncode == int("judge ./apart" in text), done.stdout + done.stderr
        printed = done.stdout
    assert any(path.read_text().split()[1::3] == ["1000"] * 6667 and " 9 " in path.read_text()
               for path in tmp_path.glob("exported/large-*.in"))


def test_the_examples_of_the_format_work(tmp_path):
    parameters, design, variant, validator, checker = (text for _, text in code_blocks("problem-format.md"))
    nums, *others = map(json.loads, parameters.splitlines())

    def problem(name, parameters, **more):
        return write_files(tmp_path / name, {
            "validator.c": validator, "checker.c": checker, "reference.c": largest % ">", "problem.json": {
                "function": "f", "parameters": parameters, "result": {"type": "int"}, "references": ["reference.c"],
                **more}})

    largest = "int f(int *a, int n) { int at = 0; while (--n > 0) if (a[n] %s a[at]) at = n; return at; }"
    assert "int **edges, int edgesSize" in output_of("show", problem("types", others))
    stack = {"problem.json": {**json.loads(design), "references": ["reference.c"]},
             "reference.c": next((ROOT / "reference" / "min-stack").glob("*.c")).read_text()}
    assert "int minStackGetMin(MinStack *obj)" in output_of("show", write_files(tmp_path / "design", stack))
    assert "0 <= nums[i] <= 5" in output_of("show", write_files(tmp_path / "short", {"problem.json": variant}))
    assert judge_text(problem("checked", [nums], checker="checker.c"), largest % ">=", "--quick")["verdict"] == "AC"
    validated = problem("validated", [nums, {"name": "k", "type": "int", "values": [1, 9]}], validator="validator.c")
    assert "k must not exceed the length" in refusal("explain", validated, "--input", "[1], 2")
