"""The mistakes that learners make are named, with the line that leads to them."""
import pytest
from harness import ROOT, grader, judge_text
from machines import write_tests

HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
FIRST_LINE = 5  # of a program's body


def program(body, before=""):
    return f"{HEADERS}{before} int main(void) {{\n{body}\nreturn 0; }}"


def folder(tmp_path, given, answer):
    (tmp_path / "1.in").write_text(given)
    (tmp_path / "1.ans").write_text(answer)
    return tmp_path


def cause(report):
    diagnosis = report["diagnosis"]
    return diagnosis["kind"], diagnosis.get("line", 0) - FIRST_LINE + 1


# Each should print the sum of 3 and 4. The name of what is unset, the line of the body, and the body.
UNSET = {
    "scalar": ("`sum`", 2, 'int x, sum;\nwhile (scanf("%d", &x) == 1) sum += x;\nprintf("%d", sum);'),
    "real": ("`sum`", 2, 'double x, sum;\nwhile (scanf("%lf", &x) == 1) sum += x;\nprintf("%.0f", sum);'),
    "index": ("`at`", 2, 'int at, sums[2] = {0}; scanf("%d", sums + 1);\nprintf("%d", sums[at]);'),
    "loop counter": ("`i`", 2, 'int x, sum = 0;\nfor (int i; i < 2; i++) { scanf("%d", &x); sum += x; }\n'
                     'printf("%d", sum);'),
    "flag, wrong anyway": ("`found`", 3, 'int found, x;\nif (scanf("%d", &x) > 5) found = 1;\n'
                           'puts(found == 9 ? "a" : "b");'),
    "variable-length array": ("`seen`", 2, 'int n = getchar() - 40, seen[n]; seen[0] = 7;\n'
                              'printf("%d", seen[0] + seen[n - 9]);'),
    "member": ("`pair`", 2, 'struct { int a, b; } pair; scanf("%d", &pair.a);\nprintf("%d", pair.a + pair.b + 4);'),
    "pointer": ("`to`", 2, 'struct { int a; } *to;\nscanf("%d", &to->a);'),
    "no ampersand": ("&x", 2, 'int n;\nscanf("%d", n);'),
    "no ampersand on a member": ("&x", 2, 'struct { int a; } pair, *to = &pair;\nscanf("%d", to->a);'),
    "missing pointer": ("format", 2, 'getchar();\nprintf("%d%d%d%d%d%d%n%n%n%n%n%n%n%n", 0, 0, 0, 0, 0, 0, NULL);'),
    "missing argument": ("format", 2, 'getchar();\nprintf("%f");'),
    "heap": ("`row`", 2, 'int *row = (int *)malloc(8); scanf("%d", row);\nprintf("%d", row[0] + row[1] + 4);'),
    "grown block": ("`row`", 2, 'int *row = calloc(1, 4); row = realloc(row, 400); *row = 7;\n'
                    'printf("%d", *row + row[getchar()]);'),
    "string": ("`text`", 1, "char text[9]; text[0] = getchar() + 4;\nputs(text);"),
}


@pytest.mark.parametrize("name", UNSET)
def test_unset_memory_is_named_with_its_line(tmp_path, name):
    variable, line, body = UNSET[name]
    report = judge_text(folder(tmp_path, "3 4\n", "7\n"), program(body))
    assert report["verdict"] in ("WA", "RE") and cause(report) == ("uninitialised-memory", line)
    assert variable in report["diagnosis"]["message"]


@pytest.mark.parametrize("macros, declaration", [
    ("#define NUMBER(name) int name", "NUMBER(sum);"),
    ("#define LOCALS double scale = 1e-9; int sum;", "LOCALS"),
    ("#define ONE(T, a) T a\n#define TWO(a, b) ONE(int, a); \\\n ONE(int, b)", "TWO(other,\nsum);"),
])
def test_a_variable_that_a_macro_declares_is_named(tmp_path, macros, declaration):
    use = 'for (int x; scanf("%d", &x) == 1;) sum += x; printf("%d", sum);'
    source = program(f"{declaration}\n{use}", macros + "\n")
    diagnosis = judge_text(folder(tmp_path, "3 4\n", "8\n"), source)["diagnosis"]
    assert diagnosis["source_line"] == use and "`sum`" in diagnosis["message"]


def test_an_overflow_and_an_unset_variable_are_both_named(tmp_path):
    problem = write_tests(tmp_path / "two", {"1": ("2", "x"), "2": ("0", "x")})
    report = judge_text(problem, program('int n = getchar() - 48, sign, a[2] = {0}; if (n) sign = 1;\n'
                                         'volatile int item = a[n];\nprintf("%d", sign);'))
    assert cause(report) == ("stack-buffer-overflow", 2)
    assert all(word in report["diagnosis"]["message"] for word in ("index 2", "line 7", "`sign`", "test 2"))


def test_unset_memory_is_named_though_its_test_overflows_too(tmp_path):
    problem = write_tests(tmp_path / "two", {"1": ("2", "x"), "2": ("", "x")})
    report = judge_text(problem, program('int n, a[2] = {0}; scanf("%d", &n);\nint at = n > 0 ? 2 : 3;\n'
                                         'printf("%d", a[at]);'))
    message = report["diagnosis"]["message"]
    assert cause(report) == ("stack-buffer-overflow", 3)
    assert "`n`" in message and "test 2" in message and message.count("second fault") == 1


def test_unset_memory_is_named_under_clang_too(tmp_path):
    report = judge_text(folder(tmp_path, "3 4\n", "8\n"), program(UNSET["scalar"][2]), env={"GRADER_CC": "clang"})
    assert cause(report) == ("uninitialised-memory", 2)


@pytest.mark.parametrize("body", [
    'int unused, x, y; struct { int a, b; } copy, half; half.a = 1; copy = half; scanf("%d %d", &x, &y);'
    'printf("%d", x * y * copy.a);',
    'for (int i = 0; i < 2; i++) { int kept; if (i == 0) kept = 5; printf("%d", kept); }',
    'struct timespec now; clock_gettime(CLOCK_REALTIME, &now); printf("%ld", now.tv_nsec + 8);',
])
def test_a_wrong_program_that_does_not_depend_on_unset_memory_is_not_said_to(tmp_path, body):
    report = judge_text(folder(tmp_path, "3 4\n", "7\n"), "#include <time.h>\n" + program(body))
    assert report["verdict"] == "WA" and "diagnosis" not in report


def test_a_cause_that_the_first_failure_hides_is_found_in_another(tmp_path):
    problem = write_tests(tmp_path / "signs", {"1": ("5", "plus"), "2": ("7", "1"), "3": ("0", "plus")})
    report = judge_text(problem, program('int n, sign; scanf("%d", &n); if (n) sign = 1;\nprintf("%d", sign);'))
    assert report["failure"]["test"] == "1" and cause(report) == ("uninitialised-memory", 2)
    assert "test 3" in report["diagnosis"]["message"]


def test_a_false_warning_of_the_compiler_costs_nothing(tmp_path):
    body = 'int x, last;\nwhile (scanf("%d", &x) == 1) last = x;\nprintf("%d", last + 3);'
    assert judge_text(folder(tmp_path, "3 4\n", "7\n"), program(body))["verdict"] == "AC"


ENDLESS = {
    "no progress": ("TLE", 2, "same steps", "volatile int n = 5;\nwhile (n > 0) {\nn += 0; }"),
    "printing": ("OLE", 1, "printing", 'for (int i = 0; i >= 0 || i < 0; i++)\nprintf("%50d", i);'),
    "past the input": ("TLE", 2, "EOF", 'int x = 1;\nwhile (x != 0)\nscanf("%d", &x);'),
    "for a newline": ("TLE", 2, "newline", "int n = 0;\nwhile (getchar() != '\\n') n++;"),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_loop_that_never_ends_is_named(tmp_path, name):
    verdict, line, words, body = ENDLESS[name]
    report = judge_text(folder(tmp_path, "3 4", "7"), program(body), "--time-limit", 0.3 if verdict == "TLE" else 5)
    assert report["verdict"] == verdict and cause(report) == ("endless-loop", line)
    assert words in report["diagnosis"]["message"]


@pytest.mark.parametrize("sleep_us", [0, 50000])
def test_a_crash_on_a_missing_newline_is_named(tmp_path, sleep_us):
    body = f'char b[9]; usleep({sleep_us}); fgets(b, 9, stdin); *strchr(b, 10) = 0; puts("7");'
    report = judge_text(folder(tmp_path, "3 4", "7"), "#include <unistd.h>\n" + program(body))
    assert report["verdict"] == "RE" and "newline" in report["diagnosis"]["message"] and "partial" not in report


def test_a_crash_by_chance_is_not_put_down_to_a_missing_newline(tmp_path):
    for i in range(40):
        (tmp_path / f"{i}.in").write_text("3 4")
        (tmp_path / f"{i}.ans").write_text("7")
    source = "#include <unistd.h>\n" + program('unsigned r; getentropy(&r, sizeof r); if (r % 2) abort(); puts("7");')
    reports = [judge_text(tmp_path, source) for _ in range(12)]
    assert {report["verdict"] for report in reports} == {"RE"}
    assert [report for report in reports if "newline" in report.get("diagnosis", {}).get("message", "")] == []


def test_a_slow_recursion_is_no_endless_loop(tmp_path):
    source = program("return f(60);", "int f(int n) { return n < 2 ? n : f(n - 1) ^ f(n - 2); }")
    report = judge_text(folder(tmp_path, "", "7"), source, "--time-limit", 0.1)
    assert report["verdict"] == "TLE" and "diagnosis" not in report


BAD_MEMORY = {
    "no sizeof": ("heap-buffer-overflow", 2, ("writes", "3 bytes", "line 5", "sizeof"),
                  "int n = getchar() - 48; volatile int *a = malloc(n);\nfor (int i = 0; i < n; i++) a[i] = i;", ""),
    "freed": ("use-after-free", 3, ("reads", "freed on line 6"),
              'int *volatile a = calloc(2, 4);\nfree(a);\nprintf("%d", a[1]);', ""),
    "local array": ("stack-buffer-overflow", 2, ("writes", "`word`", "2 bytes"),
                    'char word[2];\nfgets(word, 9, stdin); puts(word);', ""),
    "no terminator": ("stack-buffer-overflow", 2, ("terminating",),
                      'char word[2] = {getchar(), getchar()};\nprintf("<%s>", word);', ""),
    "returned local": ("use-after-return", 0, ("malloc",), 'printf("%d", *digits());',
                       "int *digits(void) { int a[2] = {getchar()}; return a; }"),
    "undeclared": ("truncated-pointer", 1, ("`valloc2`",), 'char *p = valloc2();\nprintf("%d", *p);',
                   '__asm__(".set valloc2, large"); void *large(void) { return calloc(1 << 20, 1); }'),
    "no newline": ("stack-buffer-overflow", 1, ("newline",),
                   "char s[50]; int n = 0; while ((s[n] = getchar()) != '\\n') n++;\nputs(s);", ""),
}


@pytest.mark.parametrize("name", BAD_MEMORY)
def test_a_memory_error_says_what_and_where(tmp_path, name):
    kind, line, words, body, before = BAD_MEMORY[name]
    report = judge_text(folder(tmp_path, "3 4", "7"), program(body, before))
    assert cause(report) == (kind, line)
    assert all(word in report["diagnosis"]["message"] for word in words), report["diagnosis"]["message"]


@pytest.mark.parametrize("size", ["n", "n + 50"])
def test_a_returned_string_with_no_terminator_is_named(tmp_path, size):
    (tmp_path / "problem.json").write_text("""{"function": "copy", "result": {"type": "string"},
        "parameters": [{"name": "s", "type": "string", "length": [1, 9], "alphabet": "ab"}],
        "references": [{"file": "reference.c"}]}""")
    (tmp_path / "statement.md").write_text("Copy the string.")
    (tmp_path / "reference.c").write_text("char *copy(char *s) { return s; }")
    report = judge_text(tmp_path, f"char *copy(char *s) {{ int n = strlen(s);\nchar *r = malloc({size});\n"
                        "return memcpy(r, s, n); }")
    assert report["diagnosis"]["line"] == 2 and "no terminating '\\0'" in report["diagnosis"]["message"]


def test_the_right_class_with_heavy_steps_is_told_from_the_wrong_class():
    heavy = """bool canJump(int *a, int n) { int far = 0;
        for (int i = 0; i < n && i <= far; i++) {
            for (volatile int k = 0; k < 1500; k++) {}
            if (i + a[i] > far) far = i + a[i]; }
        return far >= n - 1; }"""
    assert judge_text("jump-linear", heavy, "--time-limit", 0.1)["diagnosis"]["kind"] == "too-heavy"
    slow = (ROOT / "submissions/tiles/TLE/plain_recursion.c").read_text()
    assert "diagnosis" not in judge_text("tiles", slow, "--time-limit", 0.1)


def test_the_first_differing_line_shows_spaces_and_line_ends(tmp_path):
    problem = write_tests(tmp_path / "table", {"1": ("", "Totals\nsum = 7\nend")})
    source = program('printf("Totals  \\nsum\\xc2\\xa0=\\t7\\r\\nend");')
    failure = judge_text(problem, source, "--quick")["failure"]
    assert (failure["output_line"], failure["expected_line"], failure["got_line"]) == (
        2, "sum·=·7↵", "sum\\u00a0=→7\\r↵")
    assert "expected  sum·=·7↵" in grader("judge", problem, "-", "--quick", stdin=source).stdout


def test_a_functions_array_is_shown_as_a_list_and_a_group_says_where_it_stopped():
    source = "int *jumpPath(int *a, int n, int *size) { *size = 2; return calloc(2, 4); }"
    failure = judge_text("jump-path", source, "--quick")["failure"]
    assert (failure["got"].split(), failure["got_literal"]) == (["2", "0", "0"], "[0, 0]")
    text = grader("judge", "jump-path", "-", "--quick", stdin=source).stdout
    assert "got       [0, 0]" in text and "stopped at test 1 of" in text
    assert "stopped" not in grader("judge", "jump-path", "-", "--quick", "--all", stdin=source).stdout


def test_a_warning_on_code_that_never_ran_does_not_hide_the_crash(tmp_path):
    source = program("int *volatile p = NULL;\nreturn *p;", "int *unused(void) { int a[2] = {0}; return a; }")
    report = judge_text(folder(tmp_path, "3 4", "7"), source)
    assert f"the crash on line {FIRST_LINE + 1}" in report["diagnosis"]["message"]
