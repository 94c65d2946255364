"""The measured classes of time and space."""
import pytest
from harness import SUBMISSIONS, grader, judge, judge_text


def classes(report):
    return report["complexity"]["time"], report["complexity"]["space"]


@pytest.mark.parametrize("sample, time, space", [
    ("tiles/AC/full_table.c", "O(n^2)", "O(n^2)"),
    ("tiles/AC/table_on_stack.c", "O(n^2)", "O(n^2)"),
    ("tiles/AC/oversized_static_table.c", "O(n^2)", "O(n^2)"),
    ("tiles/AC/one_row.c", "O(n^2)", "O(n)"),
    ("tiles/AC/fuse_peaks.c", "O(n)", "O(n)"),
    ("jump/AC/bottom_up.c", "O(n^2)", "O(n)"),
    ("jump/AC/mark_forward.c", "O(n^2)", "O(n)"),
    ("jump/AC/mark_with_memset.c", "O(n^2)", "O(n)"),
    ("jump/AC/scan.c", "O(n)", "O(1)"),
    ("jump/AC/stdin_scan.c", "O(n)", "O(1)"),
])
def test_a_sample_has_its_classes(sample, time, space):
    assert classes(judge(sample.split("/")[0], SUBMISSIONS / sample)) == (time, space)


def scan_after(statements):
    return """static int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }
        bool canJump(int *nums, int n) {
            int goal = n - 1, copy[n];
            for (int i = n - 2; i >= 0; i--) if (i + nums[i] >= goal) goal = i;
            %s
            return goal == 0;
        }""" % statements


@pytest.mark.parametrize("statements, time", [
    ("memcpy(copy, nums, 4 * n); for (int i = n - 1; i > 0; i--) memmove(copy, copy + 1, 4 * i);", "O(n^2)"),
    ("for (int i = 0; i < n; i++) copy[i] = i * 7919 % 1009; qsort(copy, n, sizeof *copy, order);", "O(n log n)"),
    ("static char seen[300000]; memset(seen, 0, sizeof seen);", "O(n)"),
])
def test_work_inside_the_library_counts_and_a_fixed_cost_does_not(statements, time):
    assert classes(judge_text("jump", scan_after(statements)))[0] == time


def test_the_counts_are_the_same_on_every_run():
    first, second = (judge("jump", SUBMISSIONS / "jump/AC/memo_written.c", "--jobs", jobs) for jobs in (1, 4))
    assert first["complexity"] == second["complexity"] and len(first["complexity"]["points"]) > 4


def test_a_time_out_gets_its_class_and_the_shape_that_causes_it():
    report = judge("jump", SUBMISSIONS / "jump/TLE/memo_never_written.c", "--time-limit", 0.1)
    assert (report["verdict"], report["complexity"]["time"]) == ("TLE", "exponential")
    assert report["complexity"]["shape"] and report["failure"]["shape"]


def test_the_text_points_to_the_better_class():
    text = grader("judge", "jump", SUBMISSIONS / "jump/AC/bottom_up.c").stdout
    assert "O(n^2) time, O(n) space" in text and "O(n) time is possible: try jump-linear" in text


def test_an_endless_loop_has_no_class():
    source = "bool canJump(int *a, int n) { volatile int i = 0; while (i < n - 1) i += a[i]; return true; }"
    complexity = judge_text("jump", source, "--time-limit", 0.1)["complexity"]
    assert complexity["time"] == "unknown" and "never ends" in complexity["advice"]
