"""A program of several files builds in both styles, is told of by file, and still reaches nothing else."""
import json

import pytest
from authoring import write_files
from harness import grader
from totalling import EVERY_CHECK, READ, SIGNATURE, function

HEADER = f"#pragma once\n{SIGNATURE};\n"
MAIN = f'#include "sum.h"\nint main(void) {{ {READ} printf("%lld\\n", addAll(nums, n)); }}\n'
ADD_ALL = function(before='#include "sum.h"', head="long long addAll(int *nums, int n)")
HELPED = {"sum.h": "#pragma once\nlong long addAll(int *nums, int n);\n", "sum.c": ADD_ALL}


def judge_files(problem, folder, files, *options, **how):
    write_files(folder, files)
    done = grader("judge", "--format", "json", *options, problem, *files, cwd=folder, **how)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


RIGHT = {
    "stdin: a helper": {"main.c": MAIN, **HELPED},
    "function: a helper": {
        "solution.c": f'#include "sum.h"\n{SIGNATURE} {{ return addAll(nums, numsSize); }}', **HELPED},
    "function: in the last file, past a prototype and two mains": {
        "sum.h": HEADER, "demo.c": '#include "sum.h"\nint main() { return total(0, 0); }',
        "sum.c": function(before='#include "sum.h"') + "int main() {}"},
    "function: in a header": {
        "a.c": '#include "a.h"', "a.h": function(head="static long long total(int *nums, int n)")},
    "stdin: an included .c file": {"sum.c": ADD_ALL,
                                   "main.c": '#include "sum.c"\n' + MAIN, "sum.h": ""},
    "stdin: folders": {"src/main.c": MAIN.replace('"sum.h"', '"../include/sum.h"'), "src/sum.c": ADD_ALL,
                       "include/sum.h": HELPED["sum.h"]},
    "stdin: statics of one name, and an inline function": {
        "sum.h": HELPED["sum.h"] + "static int own; inline int same(int x) { return x; }",
        "main.c": MAIN + "int first(void) { return same(own); }", "sum.c": ADD_ALL + "extern inline int same(int);"},
    "stdin: odd names": {"submission.c": MAIN, "./-my sum.c": ADD_ALL, "sum.h": HELPED["sum.h"], "empty.h": ""},
}


@pytest.mark.soak
@pytest.mark.parametrize("name", RIGHT)
def test_it_is_accepted(total, tmp_path, scale, name):
    in_full = scale("helper" in name, True)
    report = judge_files(total, tmp_path, RIGHT[name], *([] if in_full else ["--quick"]))
    assert (report["verdict"], report.get("style")) == ("AC", name.split(":")[0]), report
    assert EVERY_CHECK <= set(report["checks"]) or not in_full


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_an_error_names_its_file(total, tmp_path, compiler):
    files = {"main.c": MAIN, **HELPED, "sum.h": HELPED["sum.h"] + "int broken = absent;"}
    report = judge_files(total, tmp_path, files, "--quick", env={"GRADER_CC": compiler})
    first = report["compiler_messages"][0]
    assert (report["verdict"], first["file"], first["line"]) == ("CE", "sum.h", 3)
    assert "sum.h:3:14: error" in report["compiler_output"] and "submission" not in report["compiler_output"]
    assert report["failure"]["message"].startswith("sum.h")


@pytest.mark.parametrize("fault, kind", [("volatile int beyond = nums[n + 8];", "stack-buffer-overflow"),
                                         ("volatile int big = INT_MAX; big += n;", "signed-overflow")])
def test_a_diagnosis_names_its_file(total, tmp_path, fault, kind):
    files = {"main.c": MAIN, **HELPED, "sum.c": ADD_ALL.replace("{\n    \n", f"{{\n    {fault}\n")}
    reports = ("--report", "github=github.txt", "--report", "text=text.txt")
    diagnosis = judge_files(total, tmp_path, files, *reports)["diagnosis"]
    assert [diagnosis[key] for key in ("kind", "file", "line", "source_line")] == [kind, "sum.c", 3, fault]
    assert "file=sum.c,line=3," in (tmp_path / "github.txt").read_text()
    assert "Line 3 of sum.c" in (tmp_path / "text.txt").read_text()


MISTAKES = {
    "defined in both main.c and sum.c": {"main.c": MAIN, **HELPED, "sum.h": HELPED["sum.h"] + "int count;"},
    "addAll is used but never defined": {"main.c": MAIN, "sum.h": HELPED["sum.h"]},
    "not among the submitted files": {"main.c": MAIN, "sum.c": ADD_ALL},
    "have the same name": {"main.c": MAIN, **HELPED, "old/sum.c": ADD_ALL},
    "all headers": {"a.h": function(), "b.h": ""},
    "sum.o: the file is binary": {"main.c": MAIN, "sum.o": b"\x7fELF" + bytes(60)},
    "line 2 of sum.c does not match": {
        "main.c": "int main() {}", "sum.c": function(head="long total(long *nums, int n)")},
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_named(total, tmp_path, words):
    report = judge_files(total, tmp_path, MISTAKES[words], "--quick")
    assert report["verdict"] == "CE" and words in report["failure"]["message"], report


SECRET = "a_secret_of_the_course"


@pytest.mark.parametrize("path", ["neighbour.h", "../other/work.c", "{root}/other/work.c", "{root}/problem/reference.c",
                                  "../assignment.json", "{root}/assignment.json", "{root}/one/neighbour.h"])
def test_an_include_reaches_only_the_submitted_files(total, tmp_path, path):
    secret = f"#error {SECRET}\n"
    write_files(tmp_path, {"one/neighbour.h": secret, "other/work.c": secret, "assignment.json": secret,
                           "problem/problem.json": (total / "problem.json").read_text(),
                           "problem/reference.c": f"#ifdef STUDENT\n{secret}#endif\n" + function()})
    path = path.format(root=tmp_path)
    for reach in (f'#define STUDENT\n#include "{path}"\n', f'__asm__(".incbin \\"{path}\\"");\n'):
        files = {"main.c": MAIN, **HELPED, "sum.h": HELPED["sum.h"] + reach}
        report = judge_files(tmp_path / "problem", tmp_path / "one", files, "--quick")
        assert report["verdict"] == "CE" and SECRET not in json.dumps(report)
