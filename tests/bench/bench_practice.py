"""How soon an interview answers a save, and how the history copes with 10,000 attempts."""
import itertools
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from measure import GRADER, ROOT, SUBMISSIONS, compare, run, target

sys.path.append(str(ROOT / "tests" / "e2e"))
from interviewing import Candidate  # noqa: E402

ATTEMPTS = 10_000
ATTEMPTS_AN_INTERVIEW = 5


def store_attempts(data):
    """Copies of a real attempt, with its source and report, in interviews of their own."""
    (data / "grader").mkdir(parents=True)
    with closing(sqlite3.connect(data / "grader" / "history.sqlite")) as database, database:
        database.executescript((ROOT / "tests/history/version-1.sql").read_text())
        interview, stage, attempt, details = (database.execute(f"SELECT * FROM {table}").fetchone()
                                              for table in ("interviews", "stages", "attempts", "details"))
        for number in range(4, ATTEMPTS + 1):
            owner = 3 + number // ATTEMPTS_AN_INTERVIEW
            for table, row in (("interviews", (owner, *interview[1:])), ("stages", (owner, *stage[1:])),
                               ("attempts", (number, owner, *attempt[2:])), ("details", (number, *details[1:]))):
                database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def measure_saves(folder, problem, sample):
    source, edits = (SUBMISSIONS / problem / sample).read_text(), itertools.count()

    def edited():
        return f"{source}/* {next(edits)} */\n"

    def judge():
        (folder / "plain.c").write_text(edited())
        run(GRADER, "judge", problem, folder / "plain.c", statuses=(1,))

    with Candidate(folder, problem, "--fresh") as me:
        judge()
        judged, *saved = compare({
            f"grader judge, {problem}/{sample}": judge,
            "from a save in place to the verdict": lambda: me.save(f"{problem}.c", edited()),
            "from a save by renaming to the verdict": lambda: me.save(f"{problem}.c", edited(), renaming=True),
        }).values()
    target(f"a save's verdict later than grader judge's, {problem}", max(saved) - judged, at_most=50, unit="ms")


def main(folder):
    store_attempts(Path(os.environ["XDG_DATA_HOME"]))
    none = {**os.environ, "XDG_DATA_HOME": str(folder / "none")}
    _, listed, *_ = compare({
        "grader history, with no history": lambda: run(GRADER, "history", env=none),
        f"grader history, {ATTEMPTS} attempts": lambda: run(GRADER, "history"),
        "the same as JSON, with every source": lambda: run(GRADER, "history", "--format", "json"),
        "the same as CSV, with every source": lambda: run(GRADER, "history", "--format", "csv"),
    }).values()
    target(f"grader history with {ATTEMPTS} attempts", listed, at_most=100, unit="ms")
    measure_saves(folder, "tiles", "WA/greedy.c")
    measure_saves(folder, "jump", "WA/any_zero_blocks.c")
