"""Large classes: kept results, resuming, shards, and the same verdicts as judging each file alone."""
import json
import os
import pty
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from classes import (RIGHT, RIGHT_TILES, TIGHT_LIMITS, WRONG, distinct_class, grade, verdicts, without_times,
                     write_files)
from harness import GRADER, ROOT, grader, judge


@pytest.fixture
def fresh(tmp_path):
    """Makes a source that no earlier test has judged."""
    return lambda source, mark="": source + f"// {tmp_path} {time.time_ns()} {mark}\n".encode()


def reused(root, *options, **how):
    done = grader("grade", root, "--quick", *options, **how)
    assert done.returncode in (0, 1), done.stderr
    return int(done.stderr.split()[1]) if "known already" in done.stderr else 0


def test_only_what_changed_is_judged_again(tmp_path, fresh):
    write_files(tmp_path, {"ada/jump.c": fresh(RIGHT), "bob/jump.c": fresh(RIGHT)})
    first = grade(tmp_path)
    assert grade(tmp_path) == first  # times too, which a second judging would change
    assert reused(tmp_path, "--jobs", "1") == 2
    write_files(tmp_path, {"bob/jump.c": fresh(WRONG)})
    assert reused(tmp_path) == 1
    assert verdicts(grade(tmp_path)) == {("ada", "jump"): "AC", ("bob", "jump"): "WA"}


def test_other_tests_options_or_compiler_judge_again(tmp_path, fresh):
    problem = write_files(tmp_path / "echo", {"1.in": b"1\n", "1.ans": b"1\n"})
    root = write_files(tmp_path / "class", {"ada.c": fresh(b'int main(void) { puts("1"); }\n')})
    usual = ("--problem", problem, "--time-limit", "1")
    assert [reused(root, *usual), reused(root, *usual)] == [0, 1]
    for options in (["--fresh"], ["--all"], ["--seed", "2"], ["--time-factor", "2"], ["--memory-limit", "99"],
                    ["--feedback", "verdict"], ["--style", "stdin"], ["--validator-flags", "case_sensitive"]):
        assert reused(root, *usual, *options) == 0, options
    assert reused(root, *usual, env={"GRADER_CC": "clang"}) == 0
    write_files(problem, {"1.ans": b"2\n"})
    assert verdicts(grade(root, *usual)) == {("ada", "echo"): "WA"}


def test_a_killed_batch_resumes_and_leaves_the_old_report_whole(tmp_path, fresh):
    """The third file sleeps until its limit, so the batch is surely killed between its halves."""
    sleeper = b"#include <unistd.h>\nbool canJump(int *a, int n) { sleep(20); return true; }\n"
    root = write_files(tmp_path / "class", {
        f"{name}/jump.c": fresh(source, name) for name, source in zip("abcd", [RIGHT, WRONG, sleeper, RIGHT])})
    output = write_files(tmp_path / "out", {"report.json": b'{"old": true}'})
    options = ["--jobs", "1", "--time-limit", "0.1", "--format", "json", "--output", output / "report.json"]
    leader, follower = pty.openpty()
    with subprocess.Popen([GRADER, "grade", root, "--quick", *options], stderr=follower,
                          env={**os.environ, "TERM": "xterm"}) as batch:
        os.close(follower)
        shown = b""
        while b"] 2/4, about " not in shown:
            shown += os.read(leader, 1000)
        batch.kill()
    os.close(leader)
    assert batch.returncode == -signal.SIGKILL
    assert b"[" + b"#" * 15 + b"-" * 15 + b"] 2/4" in shown
    assert {path.name: path.read_bytes() for path in output.iterdir()} == {"report.json": b'{"old": true}'}

    assert reused(root, *options) == 2
    assert list(verdicts(json.loads((output / "report.json").read_text())).values()) == ["AC", "WA", "TLE", "AC"]


def test_a_report_that_cannot_be_written_whole_replaces_nothing(tmp_path):
    (tmp_path / "all.json").write_text(json.dumps(grade(write_files(tmp_path / "class", {"ada/jump.c": RIGHT}))))
    output = write_files(tmp_path / "out", {"report.json": b"old"})
    done = grader("merge", tmp_path / "all.json", "--report", f"json={output}/report.json",
                  prefix=["prlimit", "--fsize=1000"])
    assert done.returncode >= 2 and "report.json" in done.stderr
    assert {path.name: path.read_bytes() for path in output.iterdir()} == {"report.json": b"old"}


@pytest.fixture
def mixed(tmp_path):
    write_files(tmp_path, {"roster.csv": b"name\nada\nbob\ncy\ndi\ned\nabsent\n"})
    write_files(tmp_path / "class", {
        "ada_1_11_jump.c": RIGHT, "ada_1_12_tiles.c": RIGHT_TILES, "bob_LATE_2_13_jump.c": WRONG,
        "cy_3_14_jump.c": b"no C", "di_4_15_essay.pdf": b"", "ed_5_16_jump.c": WRONG, "ed_5_17_jump-1.c": RIGHT,
        "stray.c": RIGHT, ".DS_Store": b""})
    return tmp_path


def shard(folder, which, *options, root="class"):
    path = folder / f"{len(os.listdir(folder))}.json"
    path.write_text(json.dumps(grade(root, "--shard", which, *options, cwd=folder)))
    return path


def test_three_shards_merged_equal_the_whole(mixed):
    def outputs(*command):
        done = grader(*command, "--roster", "roster.csv", "--format", "json", "--report", "csv=all.csv",
                      "--gradebook", "grades.csv", "--report", "markdown=all.md", cwd=mixed)
        files = [(mixed / name).read_text() for name in ("all.csv", "grades.csv", "all.md")]
        return done.returncode, without_times(json.loads(done.stdout)), files

    whole = outputs("grade", "class", "--quick")
    parts = [shard(mixed, f"{index}/3", "--fresh") for index in (3, 1, 2)]
    assert all(0 < len(json.loads(part.read_text())["reports"]) < 5 for part in parts)
    assert outputs("merge", *parts) == whole
    assert len(whole[1]["reports"]) == 5


def test_more_shards_than_students(tmp_path):
    write_files(tmp_path, {"class/ada/jump.c": RIGHT})
    done = grader("merge", *(shard(tmp_path, f"{index}/3") for index in (1, 2, 3)), "--format", "json")
    assert done.returncode == 0 and verdicts(json.loads(done.stdout)) == {("ada", "jump"): "AC"}


def test_shards_that_do_not_belong_together_are_refused(tmp_path):
    write_files(tmp_path, {"class/ada/jump.c": RIGHT, "other/ada/jump.c": WRONG, "list.json": b"[]",
                           "newer.json": b'{"format": 2, "reports": []}'})
    exam = ("--feedback", "verdict")
    first, second = shard(tmp_path, "1/2", *exam), shard(tmp_path, "2/2", *exam)
    (tmp_path / "cut.json").write_text(first.read_text()[:200])
    (tmp_path / "whole.json").write_text(json.dumps(grade(tmp_path / "class")))
    for parts, cause in [
        ([first], "shard 2/2 is missing"),
        ([first, second, second], "shard 2/2 is repeated"),
        ([first, shard(tmp_path, "2/2", *exam, "--seed", "2")], "different seeds"),
        ([first, shard(tmp_path, "2/3", *exam)], "different numbers of shards"),
        ([first, shard(tmp_path, "2/2", *exam, "--all")], "different options"),
        ([first, shard(tmp_path, "2/2", *exam, root="other")], "different classes"),
        ([first, "whole.json"], "a shard and a whole report"),
        (["whole.json", "whole.json"], "ada on jump is repeated"),
        (["cut.json", second], "not a whole report"),
        (["list.json"], "not a report"),
        (["newer.json"], "newer grader"),
    ]:
        done = grader("merge", *parts, cwd=tmp_path)
        assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr, done.stderr


@pytest.mark.parametrize("options", [
    ["0/3"], ["4/3"], ["1"], ["a/b"], ["1/0"], ["1/2", "--seed", "random"], ["1/2", "--gradebook", "grades.csv"]])
def test_a_wrong_shard_is_refused(mixed, options):
    done = grader("grade", "class", "--shard", *options, cwd=mixed)
    assert done.returncode == 2 and "shard" in done.stderr


def test_the_exit_status_follows_the_worst_score(tmp_path):
    write_files(tmp_path, {"ada/jump.c": RIGHT, "bob/jump.c": WRONG})
    statuses = [grader("grade", tmp_path, "--quick", *options).returncode
                for options in ([], ["--min-score", "1"], ["--min-score", "0"])]
    shutil.rmtree(tmp_path / "bob")
    assert statuses + [grader("grade", tmp_path, "--quick").returncode] == [1, 1, 0, 0]


@pytest.mark.soak
def test_a_large_class_gets_the_verdicts_of_judging_each_alone(tmp_path, scale, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tests" / "bench")
    from measure import own_peak_mib
    due = distinct_class(tmp_path / "class", scale(5, 1000))
    limits = scale(TIGHT_LIMITS, ())
    peak_mib = own_peak_mib(GRADER, "grade", tmp_path / "class", "--fresh", *limits, "--format", "json", "--output",
                            tmp_path / "all.json", "--report", f"html={tmp_path}/all.html")
    together = json.loads((tmp_path / "all.json").read_text())["reports"]
    print(f"\n{len(together)} files, in at most {peak_mib:.0f} MiB")
    assert {report["student"]: report["verdict"] for report in together} == due
    assert peak_mib < 200

    def outcome(report):
        return report["verdict"], report["score"], report["groups"], report.get("counterexample", {}).get("input")

    with ThreadPoolExecutor(scale(1, os.cpu_count())) as pool:
        alone = pool.map(lambda report: judge("jump", report["submission"], *limits), together)
        assert list(map(outcome, alone)) == list(map(outcome, together))
