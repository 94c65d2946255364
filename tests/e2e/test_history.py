"""`grader history`, on a history stored by the first release."""
import csv
import io
import json
import sqlite3
import stat
from contextlib import closing

import pytest
from harness import GRADER, ROOT, SUBMISSIONS, grader

HOSTILE = '=cmd("<script>")\x1b[2J,\n"é"'


def execute(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement, values)


@pytest.fixture(autouse=True)
def history_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("TZ", "UTC")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data" / "grader" / "history.sqlite"


@pytest.fixture
def stored(history_file):
    history_file.parent.mkdir(parents=True)
    with closing(sqlite3.connect(history_file)) as database:
        database.executescript((ROOT / "tests/history/version-1.sql").read_text())
    return history_file


def history(*arguments):
    done = grader("history", *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_progress_and_attempts_as_text(stored):
    lines = [" ".join(line.split()) for line in history().splitlines()]
    assert lines[1:3] == ["jump 1 of 1 2 0:01 2023-11-14 22:13 now", "tiles 0 of 1 1 - 2023-11-14 22:13 now"]
    assert lines[5:8] == ["1 11-14 22:13 tiles WA, not looking past the ends",
                          "2 11-14 22:13 jump WA, giving up at a zero",
                          "3 11-14 22:13 jump AC, O(n) time, O(1) space"]
    assert "tiles" not in history("jump")


def test_json_csv_and_single_attempts_hold_the_same_sources(stored):
    exported = json.loads(history("--format", "json"))
    assert exported["format"] == 1
    assert exported["problems"][0] == {"problem": "jump", "practised": 1, "solved": 1, "attempts": 2, "best_ms": 1468,
                                       "last_at": "2023-11-14T22:13:32Z", "due_at": "2023-11-15T22:13:32Z"}
    rows = list(csv.DictReader(io.StringIO(history("--format", "csv"))))
    assert len(rows) == 3 and "int goal = numsSize - 1;" in rows[2]["source"]
    for attempt, row in zip(exported["attempts"], rows, strict=True):
        assert {key: str(value) for key, value in attempt.items()} == {key: cell for key, cell in row.items() if cell}
        assert history("--attempt", attempt["id"]) == attempt["source"]


def test_the_debrief_of_the_latest_interview_or_of_an_earlier_one(stored, tmp_path):
    assert "| Jump Game | passed | 0:01 | 0:01 | 2 | 1 |" in history("--format", "markdown")
    assert history("tiles", "--format", "markdown") == history("--attempt", 1, "--format", "markdown")
    assert history("tiles", "--format", "html", "--output", "debrief.html") == ""
    assert "<h1>Debrief: tiles, 2023-11-14 22:13</h1>" in (tmp_path / "debrief.html").read_text()


def test_an_interview_of_the_first_release_resumes(stored):
    done = grader("practice", stdin="y\nconstant\n")
    assert "at step 2 of 7" in done.stdout and "Right. The space is O(1)" in done.stdout


def test_stored_text_stays_text(stored):
    execute(stored, "UPDATE details SET source = ?", HOSTILE.encode())
    execute(stored, "UPDATE attempts SET mistake = ?", HOSTILE)
    execute(stored, "UPDATE mistakes SET text = ?", HOSTILE)
    assert "\x1b" not in history()
    assert "&lt;script&gt;" in history("--format", "html") and "<script>" not in history("--format", "html")
    assert json.loads(history("--format", "json"))["attempts"][0]["source"] == HOSTILE
    row = next(csv.DictReader(io.StringIO(history("--format", "csv"))))
    assert row["source"].startswith("'=cmd") and row["mistake"].startswith("'=cmd")


def test_the_text_lists_the_latest_attempts_and_exports_have_them_all(stored):
    for _ in range(3):
        execute(stored, "INSERT INTO attempts SELECT NULL, interview, stage, problem, made_at, elapsed_ms, verdict, "
                        "score, time, space, mistake FROM attempts")
    execute(stored, "INSERT OR IGNORE INTO details SELECT id, 'int x;', '{}' FROM attempts")
    execute(stored, "UPDATE stages SET tries = tries * 8")
    assert "the latest 15 of 24 attempts" in history()
    assert len(json.loads(history("--format", "json"))["attempts"]) == 24


@pytest.mark.parametrize("arguments, said", [
    (["--attempt", "9"], "no attempt 9"), (["tiles", "--attempt", "2"], "no attempt 2 at tiles"),
    (["tile"], 'did you mean "tiles"?'), (["--format", "junit"], "csv"),
    (["jump-min", "--format", "html"], "no interview to debrief")])
def test_a_wrong_call_says_what_is_wrong(stored, arguments, said):
    done = grader("history", *arguments)
    assert (done.returncode, done.stdout) == (2, "") and said in done.stderr


def test_only_practice_makes_a_history_and_it_is_private(history_file, tmp_path):
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "a.c").write_text((SUBMISSIONS / "jump/AC/scan.c").read_text())
    assert grader("judge", "jump", "class/a.c", "--quick").returncode == 0
    assert grader("grade", "class", "--problem", "jump", "--quick").returncode == 0
    assert "No practice yet" in history()
    assert json.loads(history("--format", "json")) == {"format": 1, "problems": [], "attempts": []}
    assert not history_file.parent.exists()
    assert grader("practice", "jump").returncode == 0
    assert stat.S_IMODE(history_file.stat().st_mode) == 0o600


def test_the_grader_itself_does_not_load_sqlite():
    assert b"sqlite3_open" not in GRADER.read_bytes()
    assert b"sqlite3_open" in (GRADER.parent / "lib/grader/grader-practice").read_bytes()


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 64)


@pytest.mark.parametrize("spoil, said", [
    pytest.param(lambda path: path.write_text("my notes\n" * 100), "is damaged", id="no database"),
    pytest.param(lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged", id="cut short"),
    pytest.param(lambda path: overwrite(path, path.stat().st_size - 4096), "is damaged", id="last page"),
    pytest.param(lambda path: execute(path, "PRAGMA user_version = 999"), "upgrade the grader", id="newer"),
    pytest.param(lambda path: execute(path, "PRAGMA application_id = 7"), "not a practice history", id="foreign")])
def test_a_history_that_cannot_be_used_is_reported_and_left_untouched(stored, tmp_path, spoil, said):
    spoil(stored)
    before = stored.read_bytes()
    for command in (["history"], ["practice", "jump"]):
        done = grader(*command)
        assert done.returncode == 2 and said in done.stderr and str(stored) in done.stderr
        assert list(stored.parent.iterdir()) == [stored] and stored.read_bytes() == before
    assert not (tmp_path / "jump.c").exists()


def test_a_missing_table_is_damage(stored):
    execute(stored, "DROP TABLE stages")
    done = grader("history")
    assert done.returncode == 2 and "is damaged (no such table: stages)" in done.stderr


def test_a_data_folder_that_cannot_be_made_is_named_with_the_way_out(tmp_path):
    (tmp_path / "data").write_text("in the way")
    done = grader("practice", "jump")
    assert done.returncode == 2 and "XDG_DATA_HOME" in done.stderr
