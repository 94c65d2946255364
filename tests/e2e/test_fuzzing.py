"""The search for a solution's own wrong answers and slow inputs, and tests steered by a reference."""
import pytest
from authoring import refusal, write_files
from harness import SUBMISSIONS, grader, judge, judge_text

SCAN = """int reach = 0;
    for (int i = 0; i < n && i <= reach; i++) { %s if (i + a[i] > reach) reach = i + a[i]; }"""


def jump(before="", inside=""):
    return "bool canJump(int *a, int n) { %s %s return reach >= n - 1; }" % (before, SCAN % inside)


def jump_from_stdin(inside):
    return """int a[10000], n;
        int main(void) {
            scanf("%%d", &n);
            for (int i = 0; i < n; i++) scanf("%%d", a + i);
            %s
            puts(reach >= n - 1 ? "true" : "false");
        }""" % (SCAN % inside)


MARKER = "if (a[i] == 54321) continue;"


@pytest.mark.parametrize("source, is_trigger", [
    (jump(inside=MARKER), lambda nums: len(nums) == 2 and 54321 in nums),
    (jump_from_stdin(MARKER), lambda nums: len(nums) == 2 and 54321 in nums),
    (jump("if (n == 2345) return true;"), lambda nums: len(nums) == 2345),
    (jump("long s = 0; for (int i = 0; i < n; i++) s += a[i]; if (s == 2718281) return false;"),
     lambda nums: sum(nums) == 2718281),
], ids=["marker", "stdin", "length", "sum"])
def test_a_rare_fault_is_found_and_costs_the_small_group(source, is_trigger):
    report = judge_text("jump", source)
    assert (report["verdict"], report["score"], report["failure"]["test"]) == ("WA", 70, "fuzzing")
    assert is_trigger(report["counterexample"]["input"]["nums"])


def test_a_search_that_runs_out_of_time_makes_the_report_partial():
    # Steps inside strspn are not counted, so the search plans more calls than its time allows.
    heavy = """static char block[1 << 22];
        memset(block, 'a', sizeof block - 1);
        if (strspn(block, "abcdefghijklmnopqrstuvwxyz") == 0) return false;"""
    report = judge_text("jump", jump(heavy), "--time-limit", "0.1")
    assert report["verdict"] == "AC" and report["partial"].startswith("Fuzzing ended early")


def test_a_total_kept_in_a_narrow_type_is_made_to_wrap():
    report = judge_text("jump", jump("""unsigned short s = 0;
        for (int i = 0; i < n; i++) s += a[i] > 60000 ? 60000 : a[i];
        if (n > 40 && s == 0 && a[0] > 0) return false;"""))
    assert (report["verdict"], report["failure"]["test"]) == ("WA", "fuzzing")
    assert sum(min(item, 60000) for item in report["counterexample"]["input"]["nums"]) % 65536 == 0


def test_a_fault_past_a_threshold_is_found_with_the_shape_that_it_needs():
    """Only the first 3000 zeros are looked at, so it takes 3000 that can be jumped, and then one that cannot."""
    report = judge_text("jump", """bool canJump(int *a, int n) {
        int zeros[3000], count = 0;
        for (int i = 0; i < n - 1 && count < 3000; i++) if (a[i] == 0) zeros[count++] = i;
        for (int k = 0, i = 0, reach = 0; k < count; k++) {
            for (; i < zeros[k]; i++) if (i + a[i] > reach) reach = i + a[i];
            if (reach <= zeros[k]) return false;
        }
        return true;
    }""")
    assert report["verdict"] == "WA"


def test_a_solution_that_is_slowest_on_the_smallest_input_is_accepted():
    report = judge_text("jump", jump("for (volatile int i = 0; n == 1 && i < 1000; i++) {}"))
    assert report["verdict"] == "AC" and "fuzzing" in report["checks"]


def test_a_copy_that_never_ends_takes_none_of_the_solutions_time():
    """With 1024 made small, the width never comes to 16."""
    source = jump("for (volatile int width = 1024; width != 16; width /= 2) {}")
    report = judge_text("jump-linear", source, "--time-limit", 0.3)
    assert report["verdict"] == "AC" and not report.get("partial")


def test_a_rare_crash_is_diagnosed():
    report = judge_text("jump", jump(inside="if (a[i] == 54321) *(volatile int *)0 = 1;"))
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("RE", "null-dereference")


def test_one_file_gets_one_report_with_any_jobs():
    reports = [judge_text("jump", jump(inside=MARKER), "--jobs", jobs) for jobs in (1, 4)]
    assert {**reports[0], "tests": None} == {**reports[1], "tests": None}


def test_an_exam_shows_nothing_that_was_found():
    done = grader("judge", "jump", "-", "--feedback", "verdict", "--format", "json", stdin=jump(inside=MARKER))
    assert done.returncode == 1 and "54321" not in done.stdout and "fuzzing" not in done.stdout


def test_quick_and_thorough_exclude_each_other():
    assert "--thorough" in refusal("judge", "jump", SUBMISSIONS / "jump/AC/scan.c", "--quick", "--thorough")


def own_problem(folder, function, parameter, result, example, reference):
    return write_files(folder / function, {
        "statement.md": "As the reference does.\n", "reference.c": reference,
        "problem.json": {"title": function, "function": function, "parameters": [parameter], "result": {"type": result},
                         "examples": [example], "references": ["reference.c"], "limits": {"time_s": 0.2}}})


def totals(folder, reference="long long total(int *a, int n) { long long s = 0; while (n) s += a[--n]; return s; }"):
    return own_problem(folder, "total", {"name": "a", "type": "int[]", "length": [1, 200000], "values": [0, 10**6]},
                       "long long", {"input": {"a": [1, 2]}, "answer": "3"}, reference)


def test_a_slow_shape_costs_the_last_group_and_names_the_growth(tmp_path):
    report = judge_text(totals(tmp_path), """long long total(int *a, int n) {
        long long s = 0;
        for (int i = 0; i < n; s += a[i++])
            for (volatile int j = i; j + 1 < n && a[j + 1] == a[j] - 2; j++) {}
        return s;
    }""")
    assert (report["verdict"], report["score"], report["failure"]["test"]) == ("TLE", 60, "fuzzing")
    assert (report["complexity"]["time"], report["complexity"]["at_least"]) == ("O(n^2)", True)


def test_a_slow_shape_behind_a_threshold_is_found(tmp_path):
    report = judge_text(totals(tmp_path), """long long total(int *a, int n) {
        long long s = 0;
        for (int i = 0; i < n; s += a[i++])
            for (volatile int j = i; i > 5000 && j + 1 < n && a[j + 1] == a[j] - 2; j++) {}
        return s;
    }""")
    assert (report["verdict"], report["failure"]["test"]) == ("TLE", "fuzzing")


def test_a_reference_with_undefined_behaviour_fails_nobody(tmp_path):
    """The solution is right. Its comparison leads the search to the one value on which the reference overflows."""
    problem = own_problem(tmp_path, "same", {"name": "x", "type": "int", "values": [0, 10**9]}, "long long",
                          {"input": {"x": 5}, "answer": "5"},
                          "long long same(int x) { return x % 100003 == 77777 && x > 987000000 ? x * x : x; }")
    report = judge_text(problem, """long long same(int x) {
        volatile int y = x;
        if (x == 987107387) y = 987107387;
        return y;
    }""")
    assert report["verdict"] == "AC" and "987107387" in report["warnings"][-1]


def test_a_problem_with_no_generator_has_the_rare_answer_at_every_size(tmp_path):
    problem = own_problem(
        tmp_path, "balanced", {"name": "s", "type": "string", "length": [1, 5000], "alphabet": "<>"}, "bool",
        {"input": {"s": "<<>><>"}, "answer": True},
        "bool balanced(char *s) { int d = 0; while (*s && d >= 0) d += *s++ == '<' ? 1 : -1; return d == 0; }")
    assert grader("tests", problem, "--out", tmp_path / "tests").returncode == 0
    lengths = [len(path.read_text()) for path in (tmp_path / "tests").glob("*.in")
               if path.with_suffix(".ans").read_text().strip() == "true"]
    assert any(50 < length < 2000 for length in lengths) and max(lengths) > 2500


@pytest.mark.soak
def test_no_right_sample_is_rejected_under_any_seed(scale):
    samples = sorted([*SUBMISSIONS.glob("jump/AC/*.c"), *SUBMISSIONS.glob("tiles/AC/*.c")])
    for seed in range(2, scale(3, 22)):
        for sample in samples[::scale(9, 1)]:
            assert judge(sample.parts[-3], sample, "--seed", seed)["verdict"] == "AC", (sample, seed)
