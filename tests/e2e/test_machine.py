"""The state of the machine, sleep and chance decide no verdict."""
import os
import signal
import subprocess
import time
from pathlib import Path

import pytest
from harness import GRADER, grader, judge_text
from machines import write_tests

SCAN = "int far = 0; for (int i = 0; i < n && i <= far; i++) if (i + a[i] > far) far = i + a[i]; return far >= n - 1;"


def right_after(statements):
    return f"#include <time.h>\n#include <unistd.h>\nbool canJump(int *a, int n) {{ {statements}\n{SCAN} }}"


def limited(option, amount):
    return {"prefix": ("bash", "-c", f'ulimit {option} {amount}; exec "$@"', "limited")}


def program(body):
    headers = "".join(f"#include <{name}.h>\n" for name in ("signal", "stdio", "stdlib", "string", "time", "unistd"))
    return f"{headers}int main(void) {{ {body} }}"


@pytest.fixture
def echo(tmp_path):
    return write_tests(tmp_path / "echo", {"1": ("7", "7")})


@pytest.mark.parametrize("option, amount, named, body", [
    ("-v", 2_000_000, "ulimit -Hv", 'char *volatile p = malloc(3000000000); p[0] = 1; puts("7");'),
    ("-v", 2_000_000, "ulimit -Hv", 'char *volatile p = malloc(3000000000); puts(p ? "7" : "no memory");'),
    ("-v", 2_000_000, "ulimit -Hv", 'static volatile char t[3000000000]; printf("%d", t[5] + 7);'),
    ("-d", 2_000_000, "ulimit -Hd", 'char *volatile p = malloc(3000000000); p[0] = 1; puts("7");'),
    ("-s", 8192, "ulimit -Hs", 'volatile char t[30000000]; t[0] = 7; printf("%d", t[0]);'),
    ("-f", 4000, "ulimit -Hf", 'signal(SIGXFSZ, SIG_IGN); printf("%*d", 6000000, 7);'),
    ("-t", 1, "ulimit -Ht", 'while (clock() < 4 * CLOCKS_PER_SEC) {} puts("7");'),
])
def test_an_inherited_limit_that_ends_a_right_program_is_the_machines_fault(echo, option, amount, named, body):
    if os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE") < 4e9:
        pytest.skip("needs 4 GB")
    options = ("--quick", "--time-limit", 5, "--memory-limit", 256)
    judge_text(echo, program(""), *options)
    done = grader("judge", echo, "-", *options, stdin=program(body), **limited(option, amount))
    assert done.returncode == 3 and named in done.stderr, done.stdout


def test_a_soft_limit_does_not_reach_the_program(echo):
    source = program('char *volatile p = malloc(1500000000); p[0] = 1; puts("7");')
    assert judge_text(echo, source, "--quick", **limited("-Sd", 1_000_000))["verdict"] == "AC"


def test_without_the_sanitizers_a_report_is_partial():
    source = right_after("volatile int x = a[n];")
    whole = judge_text("jump", source)
    assert whole["verdict"] == "RE" and "partial" not in whole
    report = judge_text("jump", source, **limited("-v", 2_000_000))
    assert "sanitizers" in report["partial"] and "sanitizers" not in report["checks"]
    assert "(partial)" in grader("judge", "jump", "-", stdin=source, **limited("-v", 2_000_000)).stdout
    assert "partial" not in judge_text("jump", source, "--quick", **limited("-v", 2_000_000))


def descendants(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for listed in lists for child in listed.read_text().split()]
    return children + [lower for child in children for lower in descendants(child)]


def judge_with_signal(problem, source, number, tmp_path):
    """Sends a signal to the judged program once it sleeps."""
    (tmp_path / "source.c").write_text(source)
    with subprocess.Popen([GRADER, "judge", problem, tmp_path / "source.c", "--quick", "--time-limit", "1", "--format",
                           "json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        is_sent = False
        while not is_sent and process.poll() is None:
            time.sleep(0.01)
            try:
                for pid in descendants(process.pid):
                    is_asleep = "(sleeping)" in Path(f"/proc/{pid}/status").read_text()
                    if is_asleep and Path(f"/proc/{pid}/cmdline").read_text() == "program\0":
                        os.kill(pid, number)
                        is_sent = True
            except OSError:
                continue
        output, errors = process.communicate()
    assert is_sent
    return process.returncode, output + errors


@pytest.mark.parametrize("number, status", [(signal.SIGTERM, 3), (signal.SIGHUP, 3), (signal.SIGSTOP, 3),
                                            (signal.SIGABRT, 0), (signal.SIGSEGV, 0)])
def test_a_signal_from_outside_is_not_the_programs(echo, tmp_path, number, status):
    exit_status, text = judge_with_signal(echo, program('sleep(2); puts("7");'), number, tmp_path)
    assert exit_status == status and (status == 0 or "outside" in text), text


@pytest.mark.parametrize("body", ["raise(SIGTERM);", "kill(getpid(), SIGUSR1);", "ualarm(1000, 0); pause();"])
def test_its_own_signal_is(echo, body):
    assert judge_text(echo, program(body), "--quick")["verdict"] == "RE"


def test_endless_recursion_is_a_memory_verdict_even_if_time_runs_out_first(echo):
    source = "long down(long n) {\nvolatile long here = n;\nreturn down(n + 1) + here; }\nint main() { down(0); }"
    report = judge_text(echo, source, "--time-limit", 0.03, "--memory-limit", 300)
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("MLE", "stack-overflow")


def test_a_deep_stack_does_not_excuse_a_time_out(echo):
    source = program("volatile char t[20000000]; for (long i = 0;; i += 4096) t[i % sizeof t] = 1;")
    assert judge_text(echo, source, "--quick", "--time-limit", 0.05)["verdict"] == "TLE"


@pytest.mark.parametrize("odds", [3, 400])
def test_an_answer_that_is_wrong_by_chance_is_wrong_and_said_to_vary(odds):
    chance = f"unsigned r; getentropy(&r, sizeof r); if (r % {odds} == 0) return true;"
    report = judge_text("jump", right_after(chance))
    assert report["verdict"] == "WA" and "diagnosis" not in report
    assert ["vary" in warning for warning in report["warnings"]] == [True]


def test_chance_is_never_taken_for_unset_memory():
    """A few experiments agree by luck in about one judging of twelve, so there are many judgings."""
    source = right_after("unsigned r; getentropy(&r, sizeof r); if (r % 3 == 0) return true;")
    assert [judge_text("jump", source).get("diagnosis") for _ in range(30)] == [None] * 30


def test_sleep_adds_up_over_a_group_whatever_the_schedule(tmp_path):
    problem = write_tests(tmp_path / "naps", {f"{i:02}": ("", "7") for i in range(20)})
    report = judge_text(problem, program('usleep(900000); puts("7");'), "--time-limit", 1, "--jobs", 8)
    assert report["verdict"] == "TLE" and "in all" in report["failure"]["message"]
    assert sum(test["wall_ms"] for test in report["tests"]) < 7500


def test_a_short_sleep_is_no_fault_but_leaves_the_report_partial():
    report = judge_text("jump", right_after("usleep(2000);"))
    assert report["verdict"] == "AC" and "sanitizers" in report["checks"] and "sleeps" in report["partial"]
    assert any("The sweep tried" in warning for warning in report["warnings"])


def test_sleeping_on_an_input_of_the_sweep_alone_is_a_time_out():
    report = judge_text("jump", right_after("if (n == 4 && a[0] == 3 && a[1] == 3 && a[2] == 0 && a[3] == 2) pause();"))
    assert (report["verdict"], report["failure"]["test"], report["score"]) == ("TLE", "sweep", 70)
