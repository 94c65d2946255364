"""The sweep of small inputs, and shrinking."""
import json
import shlex

import pytest
from harness import LIBRARY, SUBMISSIONS, grader, judge, judge_text

GREEDY = SUBMISSIONS / "tiles/WA/greedy.c"
FUNCTION = """bool canJump(int *a, int n) {
    int far = 0;
    for (int i = 0; i < n && i <= far; i++) if (i + a[i] > far) far = i + a[i];
    return (far >= n - 1) != (%s);
}"""
STDIN = """#include <stdio.h>
int a[10000], n, far;
int main(void) {
    scanf("%%d", &n);
    for (int i = 0; i < n; i++) scanf("%%d", &a[i]);
    for (int i = 0; i < n && i <= far; i++) if (i + a[i] > far) far = i + a[i];
    puts((far >= n - 1) != (%s) ? "true" : "false");
}"""


def test_greedy_tiles_shrinks_to_four_digits_and_the_same_ones_every_time():
    first, second = (judge("tiles", GREEDY, "--jobs", jobs)["counterexample"] for jobs in (1, 3))
    assert first == second
    assert len(first["input"]["tiles"]) <= 4 and max(first["input"]["tiles"]) < 10
    assert first["expected"] != first["got"] and len(first["explanation"]["moves"]) == len(first["input"]["tiles"])


def test_the_command_in_the_report_repeats_the_failure(tmp_path):
    file = tmp_path / "it's mine.c"
    file.write_bytes(GREEDY.read_bytes())
    counterexample = judge("tiles", file)["counterexample"]
    done = grader(*shlex.split(counterexample["command"])[1:], "--format", "json")
    again = json.loads(done.stdout)
    assert (done.returncode, again["expected"], again["got"]) == (1, counterexample["expected"], counterexample["got"])


@pytest.mark.parametrize("template", [FUNCTION, STDIN], ids=["function", "stdin"])
def test_the_sweep_finds_a_single_wrong_input_that_the_tests_miss(template):
    source = template % "n == 4 && a[0] == 2 && a[1] == 1 && a[2] == 2 && a[3] == 1"
    assert judge_text("jump", source, "--quick")["verdict"] == "AC"
    report = judge_text("jump", source)
    assert (report["verdict"], report["score"], report["failure"]["test"]) == ("WA", 70, "sweep")
    assert report["counterexample"]["input"] == {"nums": [2, 1, 2, 1]}


@pytest.mark.parametrize("template", [FUNCTION, STDIN], ids=["function", "stdin"])
def test_a_failure_on_large_tests_alone_shrinks_close_to_its_edge(template):
    nums = judge_text("jump", template % "n > 700")["counterexample"]["input"]["nums"]
    assert 700 < len(nums) < 720 and not any(nums)


def test_a_short_failure_is_found_where_no_single_step_leads_to_it():
    counterexample = judge("jump", SUBMISSIONS / "jump/WA/jumps_to_the_largest_value.c")["counterexample"]
    assert len(counterexample["input"]["nums"]) <= 6


def test_a_large_value_is_lowered_to_its_edge():
    nums = judge_text("jump", FUNCTION % "a[0] > 40000")["counterexample"]["input"]["nums"]
    assert nums == [40001]


def test_a_function_that_keeps_state_is_accepted_with_a_warning():
    report = judge_text("jump", "int far;\n" + (FUNCTION % "0").replace("int far = 0;", ""))
    assert report["verdict"] == "AC" and "keeps state" in report["warnings"][0]


@pytest.mark.soak
def test_wrong_samples_that_fail_on_six_elements_show_at_most_six(scale):
    """Other seeds stand in for a full search: none may find a short counterexample where the default did not."""
    samples = [sample for sample in sorted(SUBMISSIONS.glob("*/WA/*.c")) if sample.parts[-3] not in LIBRARY]
    samples = samples[::scale(30, 1)]
    assert samples
    for sample in samples:
        problem = sample.parts[-3]
        lengths = [len(next(iter(report["counterexample"]["input"].values()))) if "counterexample" in report else 99
                   for report in (judge(problem, sample, "--seed", seed) for seed in range(1, scale(3, 6)))]
        assert lengths[0] <= 6 or min(lengths) > 6, (sample, lengths)


@pytest.mark.parametrize("table", ["static char t[1 << 22];", "char t[1 << 22];", "char *t = malloc(1 << 22);"])
def test_a_large_memset_does_not_cut_the_sweep_short(table):
    start = f"{table} memset(t, 1, 1 << 22); volatile char *v = t; v[n * 99] += 2; int far = v[n * 99] + v[n << 8] - 4;"
    report = judge_text("jump", (FUNCTION % "0").replace("int far = 0;", start), "--time-limit", 0.5)
    assert report["verdict"] == "AC" and "warnings" not in report


def test_reading_what_an_earlier_call_left_in_the_heap_gets_the_warning():
    report = judge_text("jump", """bool canJump(int *nums, int n) {
        int *good = malloc(n * sizeof(int));
        good[n - 1] = 1;
        for (int i = n - 2, next = n - 1; i >= 0; i--)
            if (i + nums[i] >= next) good[next = i] = 1;
        bool answer = good[0] == 1 || (n > 5 && good[5] == 1 && nums[0] >= 5) || (n > 4 && good[4] == 1 && nums[0] > 3);
        free(good);
        return answer;
    }""")
    assert "keeps state" in report["warnings"][0]
