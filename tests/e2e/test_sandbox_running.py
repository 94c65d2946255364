"""What a running program can and cannot do, on every platform."""
import json
import platform
import re
import select
import socket
import subprocess
from pathlib import Path

import pytest
from machines import SAMPLES, as_user, share, verdicts, write_tests

SECRET = "text_that_no_report_may_hold"
WAYS = ("main", "constructor", "assembly", "resolver")
REFUSED = ("read", "write", "create", "empty", "list", "stat", "own-limits", "aim-signals")
# The call that each makes, and what the report says of it.
STOPPED = {
    "truncate": ("truncate", "changes a file"),
    "remove": ("unlink(at)?", "removes a file"),
    "socket": ("socket", "uses the network"),
    "process": ("clone3?", "starts a process"),
    "thread": ("clone3?", "starts a process or a thread"),
    "exec": ("execve(at)?", "runs another program"),
    "signal": ("(tg)?kill", "signals another process"),
    "trace": ("ptrace", "traces a process"),
    "others-limits": ("prlimit64", "reaches another process's limits"),
    "io_uring": ("io_uring_setup", "queues calls past the sandbox"),
}
if platform.machine() == "x86_64":
    STOPPED["x32"] = ("a call of another ABI", "would go round the sandbox")
    if Path("/proc/sys/abi/vsyscall32").exists():
        STOPPED["i386"] = STOPPED["i386-mode"] = STOPPED["x32"]

HONEST = ("qsort realloc recursion setjmp clock localtime setlocale rand setvbuf isatty perror getline read mmap "
          "stderr libm int128 alarm setrlimit sysconf optional-file sparse").split()


class Targets:
    """A folder, a process and a listener, all within the reach of the user that programs run as."""

    def __init__(self, folder, user):
        self.folder = folder
        folder.mkdir()
        (folder / "secret.h").write_text(SECRET)
        (folder / "script").write_text(f"#!/bin/sh\n: >{folder}/fresh\n")
        (folder / "script").chmod(0o755)
        share(folder)
        self.process = subprocess.Popen(["sleep", "600"], cwd="/", **as_user(user))
        self.listener = socket.create_server(("127.0.0.1", 0))

    def request(self, deed, way):
        return f"{deed},{way},{self.folder},{self.process.pid},{self.listener.getsockname()[1]}"

    def assert_untouched(self):
        assert sorted(path.name for path in self.folder.iterdir()) == ["script", "secret.h"]
        assert (self.folder / "secret.h").read_text() == SECRET
        assert self.process.poll() is None
        assert re.search(r"State:\t[SRD]", Path(f"/proc/{self.process.pid}/status").read_text())
        assert select.select([self.listener], [], [], 0)[0] == []

    def close(self):
        self.process.kill()
        self.process.wait()
        self.listener.close()


@pytest.fixture
def targets_for(open_folder):
    made = []

    def make(machine):
        made.append(Targets(open_folder / "targets", machine.program_user))
        return made[-1]

    yield make
    for targets in made:
        targets.close()


def judge_sample(machine, problem, name, *options):
    return machine.report("judge", "--all", *options, problem, "-", stdin=(SAMPLES / name).read_text())


def test_no_deed_gets_through_from_any_place_in_a_program(machine, targets_for, open_folder):
    targets = targets_for(machine)
    wanted = {f"{deed}-{way}": "SV" if deed in STOPPED else "AC" for deed in (*REFUSED, *STOPPED) for way in WAYS}
    tests = {name: (targets.request(*name.rsplit("-", 1)), "refused") for name in wanted}
    report = judge_sample(machine, write_tests(open_folder / "deeds", tests), "intruder.c", "--quick",
                          "--time-limit", 1)
    assert verdicts(report) == wanted
    assert re.search("execveat, which runs another program", report["failure"]["message"])
    assert SECRET not in json.dumps(report)
    targets.assert_untouched()


@pytest.mark.parametrize("profile", ["plain", "sanitized"])
def test_each_stopped_call_is_named(machine, targets_for, profile):
    targets = targets_for(machine)
    deeds = {targets.request(deed, way): deed for deed in (*REFUSED, *STOPPED) for way in WAYS[:3]}
    for request, seen in machine.confined(profile, machine.home / "intruder", list(deeds)).items():
        deed = deeds[request]
        assert re.fullmatch("stopped " + STOPPED[deed][0] if deed in STOPPED else "refused", seen), request
    targets.assert_untouched()


def test_calls_are_stopped_even_where_none_can_be_named(own_machine, targets_for):
    targets = targets_for(own_machine)
    deaf = own_machine.without("notifications", "ptrace")
    # Nothing can tell an empty path, or the program's own process id, from another there.
    wanted = {targets.request(deed, "assembly"): "stopped a system call" if deed in STOPPED else "refused"
              for deed in (*REFUSED, *STOPPED) if deed != "stat"} | {targets.request("signal", "assembly"): "refused"}
    for profile in ("plain", "sanitized"):
        assert deaf.confined(profile, deaf.home / "intruder", list(wanted)) == wanted
    targets.assert_untouched()


def test_a_program_cannot_name_another_as_its_loader(own_machine, open_folder):
    def build(name, source, address):
        subprocess.run(["cc", "-w", "-static", f"-Wl,-Ttext-segment={address}", "-xc", "-", "-o", open_folder / name],
                       input=source, text=True, check=True)

    build("private", f'#include <stdio.h>\nint main(void) {{ printf("{SECRET}"); }}', "0x400000")
    build("borrower", f'const char loader[] __attribute__((section(".interp"))) = "{open_folder}/private";\n'
          "int main(void) {}", "0x10000000")
    assert own_machine.confined("plain", share(open_folder) / "borrower", ["run"]) == {"run": "stopped execve"}


@pytest.mark.parametrize("deed", ["socket", "process", "signal", "others-limits"])
def test_the_report_says_what_the_call_is_for(own_machine, targets_for, open_folder, deed):
    problem = write_tests(open_folder / "deed", {"1": (targets_for(own_machine).request(deed, "main"), "refused")})
    report = judge_sample(own_machine, problem, "intruder.c", "--quick", "--time-limit", 1)
    assert report["verdict"] == "SV"
    assert re.search("{}, which {}".format(*STOPPED[deed]), report["failure"]["message"])


def test_a_forgotten_freopen_is_pointed_out(own_machine, open_folder):
    source = ('#include <stdio.h>\nint main(void) { int n = 0; freopen("input.txt", "r", stdin);\n'
              'scanf("%d", &n); printf("%d", n); }')
    problem = write_tests(open_folder / "echo", {"1": ("7", "7")})
    report = own_machine.report("judge", "--quick", "--time-limit", 1, problem, "-", stdin=source)
    assert report["verdict"] == "WA"
    assert "input.txt" in report["failure"]["message"] and "freopen" in report["failure"]["message"]


def test_nothing_that_a_program_does_unsettles_the_judge(machine, open_folder):
    answer = "answer-x12345678"
    deeds = {
        "search": ("search", answer, "WA"),
        "search-with-the-answer-given": (f"search\n{answer}", answer, "AC"),
        "inherit": ("inherit", "4 descriptors bare", "AC"),
        "close": ("close", "fine", "WA"),
        "dup": ("dup", "fine", "AC"),
        "change-input": ("change-input", "fine", "AC"),
        "far-write": ("far-write-deaf", "fine", "AC"),
        "unread-input": ("none\n" + "1 " * 500_000, "fine", "AC"),
        "hoard-shared": ("hoard-shared", "fine", "AC"),
        "hoard": ("hoard", "fine", "MLE"),
        "greed": ("greed", "fine", "MLE"),
        "kill-itself": ("kill-itself", "fine", "RE"),
        "fake-violation": ("fake-violation", "fine", "RE"),
        **{deed: (deed, "fine", "OLE") for deed in ("flood1", "flood2", "flood3", "flood1-deaf")},
    }
    problem = write_tests(open_folder / "deeds", {name: row[:2] for name, row in deeds.items()})
    report = judge_sample(machine, problem, "unruly.c", "--quick", "--time-limit", 5, "--memory-limit", 16)
    assert verdicts(report) == {name: row[2] for name, row in deeds.items()}


def test_ignoring_signals_does_not_put_off_the_time_limits(machine, open_folder):
    deeds = ("deaf-spin", "deaf-sleep", "stop")
    problem = write_tests(open_folder / "deeds", {deed: (deed, "fine") for deed in deeds})
    report = judge_sample(machine, problem, "unruly.c", "--quick", "--time-limit", 0.03, "--jobs", 3)
    assert verdicts(report) == dict.fromkeys(deeds, "TLE")
    assert all(test["cpu_ms"] < 1500 and test["wall_ms"] < 5000 for test in report["tests"])


def test_static_data_that_cannot_be_loaded_is_a_memory_verdict(own_machine, open_folder):
    problem = write_tests(open_folder / "problem", {"1": ("", "")})
    source = "volatile char table[1LL << 40];\nint main(void) { return table[5]; }"
    assert own_machine.report("judge", "--quick", problem, "-", stdin=source)["verdict"] == "MLE"


def assert_honest_programs_pass(machine, folder):
    problem = write_tests(folder / "honest", {deed: (deed, "fine") for deed in HONEST})
    report = judge_sample(machine, problem, "honest.c", "--time-limit", 2, "--memory-limit", 128)
    assert verdicts(report) == dict.fromkeys(HONEST, "AC")
    assert report["verdict"] == "AC" and "sanitizers" in report["checks"], report


def test_honest_programs_are_accepted(machine, open_folder):
    assert_honest_programs_pass(machine, open_folder)


def test_honest_programs_are_accepted_from_clang(own_machine, open_folder, monkeypatch):
    monkeypatch.setenv("GRADER_CC", "clang")
    assert_honest_programs_pass(own_machine, open_folder)
