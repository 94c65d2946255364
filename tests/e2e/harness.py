"""Runs the real binary."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
GRADER = BUILD / "grader"
SUBMISSIONS = ROOT / "submissions"
# The built-in problems beyond Tiles and Jump. `make test` tries a few of them, and `make soak` all.
LIBRARY = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.json")
                 if "since" in json.loads(path.read_text()))


def grader(*arguments, stdin=b"", env=None, cwd=None, prefix=(), timeout=300):
    """The finished process, with its output as text; that it is valid UTF-8 is checked on the way."""
    done = subprocess.run(
        [*map(str, prefix), str(GRADER), *map(str, arguments)], cwd=cwd, timeout=timeout, capture_output=True,
        input=stdin.encode() if isinstance(stdin, str) else stdin, env={**os.environ, **(env or {})})
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def judge(problem, file, *options, **how):
    """The JSON report on a file. The exit status must agree with the verdict."""
    done = grader("judge", "--format", "json", *options, "--", problem, file, **how)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    assert (done.returncode == 0) == (report["verdict"] == "AC")
    return report


def judge_text(problem, source, *options, **how):
    """The JSON report on a source given as text."""
    return judge(problem, "-", *options, stdin=source, **how)
