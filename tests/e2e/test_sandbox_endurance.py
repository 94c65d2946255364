"""Right verdicts and a clean machine, whatever happens around the grader."""
import contextlib
import functools
import os
import random
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from harness import BUILD, GRADER, SUBMISSIONS, judge

RIGHT = SUBMISSIONS / "jump" / "AC" / "scan.c"
WRONG = SUBMISSIONS / "jump" / "WA" / "any_zero_blocks.c"


def slow_to_assemble(rounds):
    return f'__asm__(".rept {rounds}\\n.rept {rounds}\\n.text\\n.endr\\n.endr");\n' + RIGHT.read_text()


# Each stays for some seconds in the process that it is named after.
LINGERERS = {
    "as": slow_to_assemble(20000),
    "program": "#include <signal.h>\n#include <unistd.h>\nbool canJump(int *nums, int size) {\n"
               "for (int i = 1; i < 64; i++) signal(i, SIG_IGN);\nreturn sleep(30); }",
}


def eventually(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result


@functools.cache
def warm_up():
    judge("jump", RIGHT, "--quick")


class Family:
    """A grader and all that descends from it, known by an odd resource limit that they inherit."""

    def __init__(self, source, folder, cache=None):
        """With no cache of its own, the judging is a quick one on a warm cache: all that runs is for `source`."""
        if not cache:
            warm_up()
        self.mark = random.SystemRandom().randrange(100_000, 800_000)
        (folder / "tmp").mkdir(exist_ok=True)
        (folder / "source.c").write_text(source)
        self.env = {"TMPDIR": str(folder / "tmp"), "XDG_CACHE_HOME": str(cache or os.environ["XDG_CACHE_HOME"])}
        options = [] if cache else ["--quick", "--jobs=1"]
        self.grader = subprocess.Popen(
            [GRADER, "judge", *options, "--time-limit", "30", "jump", folder / "source.c"],
            env={**os.environ, **self.env}, stdout=subprocess.DEVNULL, preexec_fn=self.prepare)

    def prepare(self):
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_MSGQUEUE, (self.mark, self.mark))

    def members(self):
        """{process id: its command's name}"""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                if f" {self.mark} " in (folder / "limits").read_text() and (line := (folder / "cmdline").read_text()):
                    found[int(folder.name)] = os.path.basename(line.split("\0")[0])
        return found

    def is_lingering_in(self, stage):
        """The assembler starts beside the compiler proper, and ends at once if that dies before it has written."""
        names = self.members().values()
        return stage in names and "cc1" not in names

    def kill_during(self, stage, victim):
        assert eventually(lambda: stage in self.members().values())
        for pid, name in self.members().items():
            if name == victim:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)

    def assert_all_end(self):
        self.grader.wait(timeout=60)
        # After 10 s an assembler that was left behind would end by its own CPU limit.
        has_ended = eventually(lambda: not self.members(), seconds=5)
        left = self.members()
        for pid in left:
            os.kill(pid, signal.SIGKILL)
        assert has_ended, left

    def assert_next_run_works_and_tidies(self):
        assert judge("jump", RIGHT, "--quick", env=self.env)["verdict"] == "AC"
        assert os.listdir(self.env["TMPDIR"]) == []


@pytest.mark.parametrize("stage", LINGERERS)
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_the_grader(tmp_path, stage, number):
    family = Family(LINGERERS[stage], tmp_path)
    assert eventually(lambda: family.is_lingering_in(stage))
    family.grader.send_signal(number)
    family.assert_all_end()
    assert family.grader.returncode == -number
    family.assert_next_run_works_and_tidies()


@pytest.mark.parametrize("stage, victim", [("as", "launcher"), ("program", "launcher"), ("program", "program")])
def test_a_kill_from_outside_is_not_charged_to_the_submission(tmp_path, stage, victim):
    family = Family(LINGERERS[stage], tmp_path)
    assert eventually(lambda: family.is_lingering_in(stage))
    family.kill_during(stage, victim)
    family.assert_all_end()
    assert family.grader.returncode == 3


def test_a_compiler_whose_child_is_killed_is_tried_again(tmp_path):
    family = Family("#include <stdbool.h>\n" + slow_to_assemble(1500), tmp_path)
    family.kill_during("as", "as")
    family.assert_all_end()
    assert family.grader.returncode == 0


@pytest.mark.soak
def test_a_signal_at_any_moment_leaves_nothing_behind(tmp_path, scale):
    chance = random.Random(1)
    for round in range(scale(2, 60)):
        family = Family(RIGHT.read_text(), tmp_path, cache=tmp_path / f"cache-{round // 2}")
        time.sleep(chance.uniform(0.01, 1) ** 2)
        family.grader.send_signal(chance.choice([signal.SIGINT, signal.SIGKILL]))
        family.assert_all_end()
        family.assert_next_run_works_and_tidies()


def test_eight_graders_share_an_empty_cache_and_a_damaged_one_is_rebuilt(tmp_path):
    env = {"XDG_CACHE_HOME": str(tmp_path)}

    def verdict(file):
        return judge("jump", file, "--quick", env=env)["verdict"]

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(verdict, [RIGHT, WRONG] * 4)) == ["AC", "WA"] * 4
    entries = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert entries
    for damage in (lambda data: data[:len(data) // 2], lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:]):
        whole = {path: path.read_bytes() for path in entries}
        damaged = {path: damage(data.ljust(100)) for path, data in whole.items()}
        for path, data in damaged.items():
            path.write_bytes(data)
        assert [verdict(RIGHT), verdict(WRONG)] == ["AC", "WA"]
        largest = max(entries, key=lambda path: len(whole[path]))
        assert largest.read_bytes() != damaged[largest]


@pytest.mark.soak
def test_right_solutions_are_accepted_on_a_loaded_machine(scale):
    samples = [(name, file) for name in ("jump", "tiles") for file in sorted((SUBMISSIONS / name).glob("AC/*"))]
    loops = [subprocess.Popen(["sh", "-c", "while kill -0 $PPID; do :; done"])
             for _ in range(scale(2, 4 * len(os.sched_getaffinity(0))))]

    def check(count):
        problem, file = samples[count % len(samples)]
        assert judge(problem, file, *scale(["--quick"], ["--seed", count % 20 + 1]))["verdict"] == "AC", (file, count)

    try:
        with ThreadPoolExecutor(len(loops)) as pool:
            list(pool.map(check, range(scale(2, 500))))
    finally:
        for loop in loops:
            loop.kill()
            loop.wait()


@pytest.mark.soak
def test_many_judgings_in_one_process_leak_nothing(scale):
    names = ["AC/scan.c", "WA/any_zero_blocks.c", "CE/defined_twice.c", "SV/stdin_opens_a_socket.c"]
    names += scale([], ["AC/stdin_scan.c", "RE/failed_assertion.c", "RE/signed_overflow.c",
                        "OLE/stdin_prints_too_much.c", "WA/stdin_prints_a_number.c", "RE/reads_past_the_input.c"])
    rounds = scale(3, 100)
    # Without its caches, malloc's figure is what the program holds.
    done = subprocess.run(
        [BUILD / "sandbox" / "judgings", "jump", str(rounds), *(SUBMISSIONS / "jump" / name for name in names)],
        env={**os.environ, "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1"},
        capture_output=True, text=True, check=True)
    rows = [line.split() for line in done.stdout.splitlines()]
    assert [row[:-3] for row in rows] == [[name.split("/")[0] for name in names]] * rounds
    descriptors, heap_bytes, children = zip(*([int(word) for word in row[-3:]] for row in rows))
    assert len(set(descriptors)) == 1 and set(children) == {0}
    # The C library keeps a few threads' stacks, with some hundred bytes of heap for each.
    assert heap_bytes[-1] - heap_bytes[0] < 2048, heap_bytes
