"""Scores, options and reports of `grader judge`."""
import json
import os
import pty
import subprocess

import pytest
from harness import GRADER, SUBMISSIONS, grader, judge, judge_text

SCAN = SUBMISSIONS / "jump/AC/scan.c"
GREEDY = SUBMISSIONS / "tiles/WA/greedy.c"


def scan_with(statements):
    return """bool canJump(int *a, int n) {
        int far = 0;
        %s
        for (int i = 0; i < n && i <= far; i++) if (i + a[i] > far) far = i + a[i];
        return far >= n - 1;
    }""" % statements


def outcome(report):
    return report["verdict"], report["score"], report["failure"], report["counterexample"]


def test_an_accepted_report_has_the_fields_of_the_contract():
    report = judge("jump", SCAN)
    assert {key: report[key] for key in ("format", "problem", "style", "seed", "score", "max_score", "checks")} == {
        "format": 1, "problem": "jump", "style": "function", "seed": "1", "score": 100, "max_score": 100,
        "checks": ["tests", "sweep", "sanitizers", "growth", "fuzzing"]}
    assert not {"failure", "counterexample", "diagnosis", "warnings"} & report.keys()
    assert {test["group"] for test in report["tests"]} == {"examples", "small", "random", "large"}
    assert set(report["tests"][0]) == {"name", "group", "verdict", "cpu_ms", "wall_ms", "memory_kib"}


def test_a_group_scores_only_when_all_its_tests_pass():
    source = scan_with("if (n == 10000) return true;")
    report = judge_text("jump", source)
    assert (report["verdict"], report["score"]) == ("WA", 60)
    assert "cut" in report["failure"]["input"] and report["failure"]["test"].startswith("large")
    assert [grader("judge", "jump", "-", "--quick", "--min-score", least, stdin=source).returncode
            for least in (60, 61)] == [0, 1]


def test_a_failed_example_counts_against_the_small_group():
    report = judge_text("jump", scan_with("if (n == 5 && a[0] == 2 && a[1] == 3 && a[4] == 4) return false;"))
    assert (report["verdict"], report["score"]) == ("WA", 70)


def test_jobs_and_all_change_neither_verdict_nor_score():
    reports = [judge("tiles", GREEDY, *options) for options in (["--jobs", 1], ["--jobs", 8], ["--all"])]
    assert outcome(reports[0]) == outcome(reports[1]) == outcome(reports[2])
    assert [test["name"] for test in reports[0]["tests"]] == [test["name"] for test in reports[1]["tests"]]
    assert len(reports[2]["tests"]) == sum(group["total"] for group in reports[2]["groups"]) > len(reports[0]["tests"])


def test_a_random_seed_is_stated_and_repeats():
    first = judge("tiles", GREEDY, "--quick", "--seed", "random")
    assert first["seed"] != "1"
    assert judge("tiles", GREEDY, "--quick", env={"GRADER_SEED": first["seed"]})["failure"] == first["failure"]


def test_verdict_feedback_reveals_no_seed_and_nothing_of_a_test():
    source = scan_with('if (n > 9) { printf("leak %d", a[1]); exit(77); }')
    for form in ("json", "text"):
        output = grader("judge", "jump", "-", "--feedback", "verdict", "--format", form, stdin=source).stdout
        assert "RE" in output and not any(word in output for word in ("seed", "leak", "status", "input"))


def test_prints_are_shown_but_control_characters_are_not():
    source = r'bool canJump(int *a, int n) { printf("hello\033[2J\a\r\xff\xc2\x9b"); return false; }'
    for form in ("json", "text"):
        output = grader("judge", "jump", "-", "--format", form, stdin=source).stdout
        assert "hello" in output and not set(output) & set("\033\a\r\x9b")


def test_limits_follow_their_options():
    report = judge("jump", SCAN, "--quick", "--time-limit", 2, "--time-factor", 1.5, "--memory-limit", 64)
    assert report["limits"] == {"cpu_ms": 3000, "memory_kib": 65536}


def test_the_report_goes_to_the_output_file(tmp_path):
    done = grader("judge", "jump", SCAN, "--quick", "--format", "json", "--output", tmp_path / "report.json")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert json.loads((tmp_path / "report.json").read_text())["verdict"] == "AC"


@pytest.mark.parametrize("environment, has_colour", [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_progress_and_colour(environment, has_colour):
    screen, terminal = pty.openpty()
    subprocess.run([GRADER, "judge", "jump", SCAN, "--quick"], stdout=terminal, stderr=terminal, check=True,
                   env={**os.environ, "TERM": "xterm", **environment})
    os.close(terminal)
    shown = b""
    with open(screen, "rb", buffering=0) as reader, pytest.raises(OSError):
        while True:
            shown += reader.read(4096)
    assert b"compiling" in shown and b"Accepted" in shown and (b"\033[" in shown) == has_colour


def test_without_a_cache_it_only_takes_longer(tmp_path):
    (tmp_path / "file").touch()
    assert judge("jump", SCAN, "--quick", env={"XDG_CACHE_HOME": str(tmp_path / "file")})["verdict"] == "AC"
