"""`grader debug` and `judge --save-input`: taking a failure out of the judge."""
import json
import shlex
import subprocess

import pytest
from harness import SUBMISSIONS, grader, judge

PAST_THE_END = """#include <stdbool.h>
inline int larger(int a, int b) { return fmax(a, b); }
bool canJump(int *nums, int n) {
    int reach = 0;
    for (int i = 0; i <= n && i <= reach; i++)
        reach = larger(reach, i + nums[i]);
    return reach >= n - 1;
}
int main(void) { return 7; }
"""
ONLY_SHORT = "bool canJump(int *a, int n) { int g = n - 1; for (int i = n; i--;) if (i + a[i] >= g) g = i;\n" \
             "return g == 0 && n < 9000; }\n"


def run(*command, **how):
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL, timeout=300, **how)


def debugged(tmp_path, problem, file, *options, **how):
    """What the command says, and what debug.c prints when it is compiled with no more than -g."""
    done = grader("debug", problem, file, "--out", tmp_path / "out", *options, **how)
    assert done.returncode == 0, done.stderr
    compiled = run("cc", "-g", "debug.c", cwd=tmp_path / "out")
    assert compiled.returncode == 0 and "pragma" not in compiled.stderr, compiled.stderr
    return done.stdout, run(tmp_path / "out/a.out").stdout


def test_the_printed_commands_stop_gdb_at_the_faulty_line(tmp_path):
    (tmp_path / "my jump.c").write_text(PAST_THE_END)
    done = grader("debug", "jump", "my jump.c", "--out", "the out", cwd=tmp_path)
    compiler, debugger = (shlex.split(line) for line in done.stdout.splitlines() if line.startswith(("  cc", "  gdb")))
    assert run(*compiler, cwd=tmp_path).returncode == 0
    session = run(*debugger[:-1], "-batch", "-ex", "tbreak 6 if i == n", "-ex", "delete 1", "-ex", "continue",
                  "-ex", "print i - n", debugger[-1], cwd=tmp_path).stdout
    assert "my jump.c:6" in session and "reach = larger(reach, i + nums[i]);" in session and "$1 = 0" in session


@pytest.mark.parametrize("problem", ["jump-path", "reverse-list", "tree-levels", "min-stack"])
def test_it_gives_the_answer_that_the_judge_saw(tmp_path, problem):
    file = min(SUBMISSIONS.glob(f"{problem}/AC/*.c"))
    said, printed = debugged(tmp_path, problem, file)
    assert "it fails on none" in said
    assert printed.split() == said.split("The right answer is:")[1].split("These commands")[0].split()


def test_a_program_with_a_main_gets_its_input_built_in(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/1.in").write_text("ok\n")
    (tmp_path / "tests/1.ans").write_text("ok\n")
    awkward = 'a "??/" \\ é\n2\n'
    (tmp_path / "tests/2.in").write_text(awkward)
    (tmp_path / "tests/2.ans").write_text("no\n")
    echo = b"int read(void) { return getchar(); }\nmain() { for (int c; (c = read()) != EOF;) putchar(c); }"
    assert debugged(tmp_path, tmp_path / "tests", "-", stdin=echo)[1] == awkward
    assert debugged(tmp_path, "jump", "-", "--input", "[2,0]", stdin=echo)[1].split() == ["2", "2", "0"]


@pytest.mark.parametrize("source, options, said", [
    ("no C", ["--out", "out"], "does not compile"),
    (ONLY_SHORT, [], "--out is missing"),
    (ONLY_SHORT, ["--out", "out", "--input", "[-1]"], "must be from 0"),
    (ONLY_SHORT, ["--out", ".", "--input", "[1]"], "is the solution itself"),
])
def test_a_wrong_call_is_refused_and_nothing_is_lost(tmp_path, source, options, said):
    (tmp_path / "debug.c").write_text(source)
    done = grader("debug", "jump", "debug.c", *options, cwd=tmp_path)
    assert done.returncode == 2 and said in done.stderr and (tmp_path / "debug.c").read_text() == source


def test_a_saved_input_is_whole_and_repeats_the_failure(tmp_path):
    file, saved = tmp_path / "mine.c", tmp_path / "input.txt"
    file.write_text(ONLY_SHORT)
    assert judge("jump", file, "--quick", "--save-input", saved)["verdict"] == "WA"
    assert len(json.loads(saved.read_text())) >= 9000
    assert grader("run", "jump", file, "--quick", "--input", f"@{saved}").returncode == 1
    saved.unlink()
    assert grader("judge", "jump", file, "--feedback", "verdict", "--save-input", saved).returncode == 2
    assert grader("judge", "jump", file, "--save-input", file).returncode == 2
    assert judge("jump", SUBMISSIONS / "jump/AC/scan.c", "--quick", "--save-input", saved)["verdict"] == "AC"
    assert not saved.exists() and file.read_text() == ONLY_SHORT
