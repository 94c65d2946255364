"""A course's rules: the standard, warnings, banned functions and leaks. Each broken one is named, with its line."""
import json

import pytest
from authoring import write_files
from harness import judge
from totalling import EVERY_CHECK, SIGNATURE, function, program


@pytest.fixture
def under(total, tmp_path):
    def report(rules, source, *options, provided=None, problem=total, **how):
        entry = {"id": str(problem), "points": 10, **({"provided": list(provided)} if provided else {})}
        write_files(tmp_path, {"hw.json": json.dumps({"problems": [entry], "rules": rules}), "mine.c": source,
                               **(provided or {})})
        return judge(problem, tmp_path / "mine.c", "--assignment", tmp_path / "hw.json", *options, **how)
    return report


def assert_broken(report, rule, line):
    message = report["failure"]["message"]
    assert report["verdict"] == "CE" and f'"{rule}"' in message and f"line {line}" in message, report
    assert line in [each["line"] for each in report["compiler_messages"] if each["is_error"]]


C89 = SIGNATURE + """ {
    long long all = 0;
    int i;
    assert(nums != NULL);
    for (i = 0; i < numsSize; i++) all += nums[i];
    return all;
}
"""


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
def test_the_standard(under, compiler):
    how = {"env": {"GRADER_CC": compiler}}
    assert under({"std": "c89"}, C89, "--quick", **how)["verdict"] == "AC"
    assert_broken(under({"std": "c89"}, function(), "--quick", **how), "std", 4)
    assert_broken(under({"std": "c99"}, function("n = _Generic(n, int: n);"), "--quick", **how), "std", 3)


def test_every_check_runs_under_an_older_standard_with_the_same_library(under):
    report = under({"std": "c99"}, function('free(strdup("a")); n *= M_PI > 3;'))
    assert (report["verdict"], report["compiler_output"]) == ("AC", "") and EVERY_CHECK <= set(report["checks"])


def test_an_ordinary_error_is_not_blamed_on_the_standard(under):
    assert '"std"' not in under({"std": "c99"}, function("n = absent;"), "--quick")["failure"]["message"]


def test_a_macro_that_is_used_and_then_redefined_is_a_warning(under):
    source = function(before="int most = INT_MAX;\n#define INT_MAX 9")
    assert_broken(under({"warnings": "error"}, source, "--quick"), "warnings", 2)


def test_warnings(under):
    unused = function("int unused;")
    assert_broken(under({"warnings": "error"}, unused, "--quick"), "warnings", 3)
    remarked = under({"warnings": "remark"}, unused, "--quick")
    assert remarked["verdict"] == "AC" and any("line 3: unused variable" in each for each in remarked["warnings"])


@pytest.mark.parametrize("source", [function(before="#define INT_MAX 99"), program(),
                                    function(head="static long long total(int *nums, int n)")])
def test_the_grader_adds_no_warning_of_its_own(under, source):
    assert under({"warnings": "error"}, source, "--quick")["verdict"] == "AC"


BANNED = {"banned": ["qsort", "strlen", "abs", "isdigit", "puts", "memcpy", "sscanf", "index"]}
USES = {
    "a call": function("qsort(nums, 0, 4, 0);"),
    "a macro": function("SORT(q, sort)(nums, 0, 4, 0);", "#define SORT(a, b) a##b"),
    "a pointer": function("size_t (*length)(const char *) = strlen; n += length(\"\");"),
    "a builtin": function("n = __builtin_abs(n);"),
    "a builtin that leaves a call": function("n += 0 * __builtin_strlen((char *)nums);"),
    "a call that is optimised away": function('n += strlen("");'),
    "a header's macro": function("n += isdigit(n);"),
    "a symbol that the header renames": function('sscanf("", "%d", &n);'),
    "a prototype of its own": function("qsort(nums, 0, 4, 0);", "void qsort();"),
}


@pytest.mark.parametrize("name", USES)
def test_a_banned_function_is_found(under, name):
    assert_broken(under(BANNED, USES[name], "--quick"), "banned", 3)


@pytest.mark.parametrize("source", [function("other(nums, 0, 4, 0);", 'void other() __asm__("qs" "ort");'),
                                    function("\n#ifdef __OPTIMIZE__\nqsort(nums, n, 0, (void *)strcmp);\n#endif")])
def test_a_banned_function_cannot_be_disguised(under, source):
    assert "forbids qsort" in under(BANNED, source, "--quick")["failure"]["message"]


def test_a_banned_name_is_otherwise_free(under):
    source = function(
        'struct { int abs[999]; } one = {{n}}, two; int index = 0; two = one; printf("qsort\\n"); /* qsort */'
        'n = two.abs[index] + strlen("");\n#if 0\nqsort();\n#endif',
        "static size_t strlen(const char *text) { return *text; }")
    assert under(BANNED, source, "--quick")["verdict"] == "AC"


def test_the_teachers_files_are_not_held_to_the_rules(under):
    provided = {"given.h": "int same(int);\nstatic inline int size(const char *text) { return strlen(text); }",
                "given.c": "int same(int n) { int unused; for (int i = 0;;) return abs(n + i); }"}
    rules = {**BANNED, "std": "c99", "warnings": "error"}
    source = function('n = same(n) + size("");', '#include "given.h"')
    assert under(rules, source, "--quick", provided=provided)["verdict"] == "AC"
    assert "forbids same" in under({"banned": ["same"]}, source, "--quick", provided=provided)["failure"]["message"]


LEAKS = {"leaks": "fail"}


@pytest.mark.parametrize("source, line", [
    (function("char *lost = n == 3 ? calloc(1, 9) : 0;"), 3),
    (program('char *lost = strdup("a");', end='printf("%lld", all); exit(0);'), 4)])
def test_a_leak_fails_where_it_was_allocated(under, source, line):
    report = under(LEAKS, source)
    assert (report["verdict"], report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("RE", "memory-leak", line)
    assert '"leaks"' in report["diagnosis"]["message"] and '"leaks"' in report["failure"]["message"]
    assert under({}, source)["verdict"] == "AC"
    assert "leaks was not checked" in under(LEAKS, source, "--quick")["warnings"][0]


@pytest.mark.parametrize("source", [
    function("static char **kept; if (!kept) kept = aligned_alloc(8, 8), *kept = (char *)malloc(9) + 4;"),
    program("setvbuf(stdout, malloc(999), _IOFBF, 999); char *line = malloc(1); free(realloc(line, 99));")])
def test_memory_that_is_freed_or_still_in_use_is_no_leak(under, source):
    report = under(LEAKS, source)
    assert report["verdict"] == "AC" and "sanitizers" in report["checks"]


def test_a_result_is_no_leak(under, tmp_path):
    source = """int **square(int n, int *rows, int **widths) {
        int **out = malloc(n * sizeof *out);
        *widths = malloc(n * sizeof **widths);
        for (*rows = 0; *rows < n; ++*rows) out[*rows] = calloc((*widths)[*rows] = n, sizeof **out);
        return out;
    }"""
    problem = write_files(tmp_path / "square", {"reference.c": source, "problem.json": {
        "function": "square", "parameters": [{"name": "n", "type": "int", "values": [1, 5]}],
        "result": {"type": "int[][]"}, "references": ["reference.c"]}})
    assert under(LEAKS, source, problem=problem)["verdict"] == "AC"
