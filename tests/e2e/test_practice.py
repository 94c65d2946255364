"""`grader practice`: whole interviews, and all that can go wrong in one."""
import functools
import json
import os
import re
import shutil
import signal
import sqlite3
from contextlib import closing

import pytest
from harness import ROOT, SUBMISSIONS, grader
from interviewing import RESUME, Candidate, Reply, visible

REFERENCE = ROOT / "reference"
OWN_PROBLEMS = ROOT / "tests" / "problems"
WRONG_JUMP = SUBMISSIONS / "jump/WA/always_longest_jump.c"
RIGHT_JUMP = SUBMISSIONS / "jump/AC/scan.c"
SCAN = RIGHT_JUMP.read_text()
KEPT = "Your interview is kept"
both_ways = pytest.mark.parametrize("terminal", [True, False], ids=["terminal", "pipe"])


@pytest.fixture(autouse=True)
def history_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("GRADER_SEED", "1")  # whose tests are in the cache
    return tmp_path / "data" / "grader" / "history.sqlite"


@pytest.fixture
def workdir(tmp_path):
    folder = tmp_path / "my `desk` é"
    folder.mkdir()
    return folder


def attempts():
    return json.loads(grader("history", "--format", "json").stdout)["attempts"]


def verdicts():
    return [attempt["verdict"] for attempt in attempts()]


def piped(workdir, lines, *arguments):
    """An interview whose whole input is there from the start."""
    done = grader("practice", *arguments, stdin=lines, cwd=workdir)
    assert (done.returncode, done.stderr) == (0, "")
    return Reply(done.stdout)


def debrief_rows(text):
    """For each step's title: its result, tries and hints."""
    rows = re.findall(r"^  (\S.*?)  +(\S+(?: solution)?) +\d+:\d\d +\d+:\d\d +(\d+) +(\d+)$", text, re.M)
    return {title: (result, int(tries), int(hints)) for title, result, tries, hints in rows}


def drawn(name, text):
    return json.loads(re.search(f"cells, for {name}" + r" = (\[[-\d,]+\])", text)[1])


def tiles_cells(tiles):
    @functools.cache
    def lead(i, j):
        return tiles[i] if i == j else max(tiles[i] - lead(i + 1, j), tiles[j] - lead(i, j - 1))
    return [lead(2, 3), lead(1, 3), lead(0, 2), lead(0, 3)]


def jump_cells(nums):
    def reaches(i):
        return i >= len(nums) - 1 or any(reaches(i + step) for step in range(1, nums[i] + 1))
    return ["yes" if reaches(i) else "no" for i in (4, 3, 2, 1, 0)]


def assert_fits_80_columns(candidate):
    assert [line for line in visible(candidate.raw).splitlines() if len(line) > 80] == []


def test_a_whole_tiles_interview(workdir):
    with Candidate(workdir, "tiles", "--minutes", "30", "--output", "debrief.html") as me:
        assert "Step 1 of 11" in me.opening and "tiles = [5,3,7,10]" in me.opening
        assert re.search(r"\[(30:00|29:\d\d) left\] > $", me.opening)
        assert "long long winning_tiles(int *tiles, int n)" in (workdir / "tiles.c").read_text()

        assert "WA  Wrong answer" in me.save("tiles.c", SUBMISSIONS / "tiles/WA/greedy.c")
        assert "the best tile lies inside the row" in me.say("hint")
        assert "Hint 1 of 4" in me.say("hint")
        assert "expected  11" in me.say("run [8,15,3,7]")
        assert "Answer: 11" in me.say("explain 8 15 3 7")
        assert "WA" in me.save("tiles.c", SUBMISSIONS / "tiles/WA/int_table.c", renaming=True)
        assert "far more than an int holds" in me.say("hint")
        reply = me.save("tiles.c", REFERENCE / "tiles/full_table.c")
        assert "AC  Accepted" in reply and "O(n^2)" not in reply and "Step 2 of 11" in reply

        cells = tiles_cells(drawn("tiles", reply))
        assert "Not quite" in me.say(str(cells[0] + 1))
        for cell in cells:
            assert "Right." in me.say(str(cell))

        assert "Right. The time is O(n^2)" in me.say("O(N*N)")
        assert "Not quite. Your code used" in me.say("linear")
        assert "Step 4 of 11: O(n) space" in me.say("n²")

        assert (workdir / "tiles-compact.c").read_text() == (REFERENCE / "tiles/full_table.c").read_text()
        one_row = (REFERENCE / "tiles/one_row.c").read_text()
        assert "this step is in tiles-compact.c" in me.save("tiles.c", one_row)
        assert "Step 5 of 11: Negative tiles" in me.save("tiles-compact.c", one_row)
        assert "Right." in me.say("no, it only compares the two moves")
        assert (workdir / "tiles-negative.c").read_text() == one_row
        assert "Step 7 of 11: Passing" in me.say("judge")
        assert "No. The answer is: yes" in me.say("n")
        assert "Step 9 of 11: Three players" in me.save("tiles-pass.c", REFERENCE / "tiles-pass/one_row.c")
        assert "Right." in me.say("c")
        opening = (workdir / "tiles-three.c").read_text()
        assert opening.startswith(one_row) and "void winning_tiles_three(" in opening
        assert "Step 11 of 11: O(n) time" in me.save("tiles-three.c", REFERENCE / "tiles-three/one_row.c")
        debrief = me.save("tiles-linear.c", REFERENCE / "tiles/fuse_peaks.c", until=None)

    assert_fits_80_columns(me)
    assert b"\x1b[1m" in me.raw
    assert "You passed 10 of 11 steps" in debrief and "of 30:00, with 8 attempts and 3 hints" in debrief
    rows = debrief_rows(debrief)
    assert len(rows) == 11 and rows["Winning Tiles"] == ("passed", 3, 3) and rows["Passing"] == ("missed", 1, 0)
    for line in ("Winning Tiles: integer overflow", "The recurrence: a wrong cell",
                 "Time and space: said O(n), where the space is O(n^2)", "tiles again tomorrow, without help",
                 "The question that you missed: Passing"):
        assert line in debrief
    assert "<li>Winning Tiles: integer overflow</li>" in (workdir / "debrief.html").read_text()
    assert verdicts() == ["WA", "WA"] + ["AC"] * 6


@both_ways
def test_a_whole_jump_interview(workdir, terminal):
    with Candidate(workdir, "jump", "--time-limit", "0.4", terminal=terminal, env={"NO_COLOR": "1"}) as me:
        assert "exponential time" in me.save("jump.c", SUBMISSIONS / "jump/TLE/memo_never_written.c")
        assert "looks in memo but never stores a result" in me.say("hint")
        assert "Step 2 of 7: Time and space" in me.save("jump.c", SUBMISSIONS / "jump/AC/mark_with_memset.c")
        reply = me.say("O(n) space, quadratic time")
        assert "Right. The time is O(n^2)" in reply and "Right. The space is O(n)" in reply
        reply = me.say("2^n")
        assert "Right. The time is exponential" in reply
        for cell in jump_cells(drawn("nums", reply)):
            reply = me.say(cell)
            assert "Right." in reply
        assert "Step 5 of 7: O(n) time, O(1) space" in reply
        assert "Step 6 of 7: The fewest jumps" in me.save("jump-linear.c", RIGHT_JUMP)
        assert "Step 7 of 7: The path" in me.save("jump-min.c", REFERENCE / "jump-min/layers.c")
        assert (workdir / "jump-path.c").read_text().startswith((REFERENCE / "jump-min/layers.c").read_text())
        debrief = me.save("jump-path.c", REFERENCE / "jump-path/first_to_reach.c", until=None)

    assert_fits_80_columns(me)
    assert b"\x1b" not in me.raw
    assert "You passed 7 of 7 steps" in debrief and "Jump Game: a memo that is never written" in debrief
    assert "Resume" not in piped(workdir, "", "jump")


@pytest.mark.parametrize("problem, source, time", [
    ("unique-run", "reference.c", "linear"), ("grid-walk", "submissions/AC/stdin_one_row.c", None)])
def test_a_problem_without_an_interview_of_its_own(workdir, problem, source, time):
    shutil.copy(OWN_PROBLEMS / problem / source, workdir / f"{problem}.c")
    answers = f"{time}\nskip\n" if time else "skip\n"
    text = piped(workdir, "hint\njudge\n" + answers, OWN_PROBLEMS / problem)
    assert "Step 1 of 2" in text and "Hint 1 of 3: Work the smallest example" in text and "AC  Accepted" in text
    assert ("Right. The time is O(n)" in text) == bool(time)
    assert "The reference solution" in text and "You passed 1 of 2 steps" in text


def test_a_folder_of_tests_can_be_practised_and_resumed_without_naming_it(workdir, tmp_path):
    problem = tmp_path / "double"
    problem.mkdir()
    (problem / "1.in").write_text("21\n")
    (problem / "1.ans").write_text("42\n")
    assert "nothing to explain" in piped(workdir, "explain\n", problem)
    (workdir / "double.c").write_text('int main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n')
    text = piped(workdir, "y\njudge\nO(1)\nO(1)\n")
    assert "AC  Accepted" in text and "I cannot check that" in text
    assert debrief_rows(text)["Time and space"] == ("unchecked", 2, 0)


def test_hints_climb_to_the_editorial_and_the_solution(workdir):
    shutil.copy(RIGHT_JUMP, workdir / "jump.c")
    text = piped(workdir, "hint\n" * 4 + "judge\nquit\n", "jump", "--quick")
    parts = ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3", "Editorial", "bool canJump(int *nums, int numsSize) {"]
    places = [text.index(part) for part in parts]
    assert places == sorted(places) and max(map(len, text.splitlines())) <= 80
    assert debrief_rows(text)["Jump Game"] == ("saw solution", 1, 3)


def test_code_that_passes_with_too_much_space_does_not_end_the_step(workdir, tmp_path):
    problem = shutil.copytree(OWN_PROBLEMS / "unique-run", tmp_path / "unique-run")
    manuals_example = re.search(r"```json\n(.*?)```", (ROOT / "docs/interview-format.md").read_text(), re.S)[1]
    (problem / "interview.json").write_text(manuals_example)
    reference = (problem / "reference.c").read_text()
    copying = reference.replace("{", "{ s = strdup(s);", 1)
    with Candidate(workdir, problem, terminal=False) as me:
        me.save("unique-run.c", copying)
        assert me.say("n, n").count("Right.") == 2
        assert "needs O(n) space where O(1) was asked for" in me.say("judge")
        assert debrief_rows(me.save("unique-run-2.c", reference, until=None))["No copy"] == ("passed", 2, 0)


def test_the_table_is_drawn_afresh_unless_a_seed_is_given(workdir):
    def table(*options):
        return tuple(drawn("nums", piped(workdir, "skip\nskip\nquit\n", "jump", *options)))
    assert table("--seed", "1") == table("--seed", "1")
    assert len({table() for _ in range(3)}) > 1


@both_ways
def test_what_cannot_be_read_is_asked_again_and_costs_nothing(workdir, terminal):
    with Candidate(workdir, "jump", "--quick", terminal=terminal) as me:
        assert 'did you mean "hint"?' in me.say("hnit")
        assert "That is no command" in me.press(b"\xff\xfe\x00%s\n")
        assert "must be from 0 to 100000" in me.say("run [1,-1]")
        assert "missing.txt" in me.say("run @missing.txt")
        (workdir / "jump.c").unlink()
        assert "jump.c" in me.say("judge")
        assert "is left out" in me.say("skip")
        for nonsense in ("fast", "O(n", "n^", "42"):
            assert "I could not read that. Give a growth class" in me.say(nonsense)
        assert "Right." in me.say("exponential")
        assert "Give yes or no" in me.say("maybe")
        debrief = me.say("quit", until=None)
    rows = debrief_rows(debrief)
    assert (rows["Jump Game"], rows["Plain recursion"]) == (("skipped", 0, 0), ("passed", 1, 0))
    assert rows["The table"] == ("unfinished", 0, 0) and "Mistakes None." in debrief


def test_lines_from_windows_an_endless_line_and_a_last_line_without_its_end(workdir):
    text = piped(workdir, b"\xef\xbb\xbfhint\r\n" + b"x" * 3_000_000 + b"\r\n\x1b[2J\r\nQUIT", "jump")
    assert "Hint 1 of 3" in text and text.count("That is no command") == 2 and "Debrief" in text
    assert "\x1b" not in text and len(text) < 10_000


def close_terminal(me):
    me.close(me.keyboard)
    assert me.process.wait(60) == 0


def close_input(me):
    me.close(me.keyboard)
    assert KEPT in me.read(until=None)


def close_output(me):
    me.close(me.screen)
    os.write(me.keyboard, b"help\n")
    assert me.process.wait(60) == 0


def terminate(me):
    me.process.send_signal(signal.SIGTERM)
    assert KEPT in me.read(until=None)


def typing(keys):
    def leave(me):
        assert KEPT in me.press(keys, until=None)
    return leave


@pytest.mark.parametrize("terminal, leave", [
    pytest.param(True, typing("\x03"), id="ctrl-c"), pytest.param(True, typing("\x04"), id="ctrl-d"),
    pytest.param(True, typing("pause\n"), id="pause"), (True, close_terminal), (False, close_input),
    (False, close_output), (False, terminate), (True, Candidate.kill), (False, Candidate.kill)])
def test_an_interview_that_is_left_is_offered_again(workdir, terminal, leave):
    with Candidate(workdir, "jump", "--quick", terminal=terminal) as me:
        me.save("jump.c", WRONG_JUMP)
        me.say("hint")
        assert "Hint 1 of 3" in me.say("hint")
        leave(me)
    with Candidate(workdir, "--quick", terminal=terminal, until=RESUME) as me:
        assert "You left an interview on jump at step 1 of 7" in me.opening
        assert "Answer y" in me.say("perhaps", until=RESUME)
        assert "Attempts so far: 1, the last one WA" in me.say("")
        assert "Hint 2 of 3" in me.say("hint")
        assert debrief_rows(me.say("quit", until=None)) == {"Jump Game": ("unfinished", 1, 3)}


def test_killed_while_judging_it_resumes_with_every_finished_attempt(workdir):
    sleeper = (SUBMISSIONS / "jump/TLE/sleeps.c").read_text()
    with Candidate(workdir, "jump", "--quick") as me:
        me.save("jump.c", "no C")
        me.save("jump.c", WRONG_JUMP)
        me.save("jump.c", sleeper, until="Judging")
        me.kill()
    assert verdicts() == ["CE", "WA"] and [made["source"] for made in attempts()] == ["no C", WRONG_JUMP.read_text()]
    assert "The file has changed since" in piped(workdir, "y\n", "jump")
    assert (workdir / "jump.c").read_text() == sleeper
    (workdir / "jump.c").unlink()
    piped(workdir, "y\n", "jump")
    assert (workdir / "jump.c").read_text() == WRONG_JUMP.read_text()


def test_killed_in_a_table_it_resumes_at_the_same_cell_of_the_same_table(workdir):
    with Candidate(workdir, "tiles") as me:
        tiles = drawn("tiles", me.say("skip"))
        me.say(str(tiles_cells(tiles)[0]))
    text = piped(workdir, f"y\n{tiles_cells(tiles)[1]}\n", "tiles")
    assert drawn("tiles", text) == tiles and "(a)>" not in text and "Right." in text


def test_declining_to_resume_starts_anew_and_fresh_does_not_ask(workdir):
    piped(workdir, "hint\n", "jump")
    assert "Hint 1 of 3" in piped(workdir, "hint\nquit\n", "jump", "--fresh")
    assert "Hint 1 of 3" in piped(workdir, "n\nhint\nquit\n", "jump")
    assert "Resume" not in piped(workdir, "", "jump")


def test_two_interviews_at_once_keep_the_history_whole(tmp_path, history_file):
    desks = [tmp_path / "one", tmp_path / "two"]
    for folder in desks:
        folder.mkdir()
    with Candidate(desks[0], "jump", until=None) as one, Candidate(desks[1], "jump", until=None) as two:
        assert "Step 1 of 7" in one.read() and "Step 1 of 7" in two.read()
        for round_ in range(5):
            for folder in desks:
                (folder / "jump.c").write_text(f"{folder.name} {round_}")
            assert "CE" in one.read() and "CE" in two.read()
        assert "Resume" not in piped(tmp_path, "quit\n", "jump")
        one.kill()
        assert "with 5 attempts" in two.say("quit", until=None)
    by_interview = {}
    for made in attempts():
        by_interview.setdefault(made["interview"], []).append(made["source"])
    assert sorted(by_interview.values()) == [[f"{name} {round_}" for round_ in range(5)] for name in ("one", "two")]
    with closing(sqlite3.connect(history_file)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_a_file_that_is_there_is_never_overwritten(workdir):
    mine = "/* half an idea */\r\n".encode("utf-16")
    for name in ("jump.c", "jump-linear.c"):
        (workdir / name).write_bytes(mine)
    assert piped(workdir, "skip\nskip\nskip\nquit\n", "jump").count("which was here already") == 2
    assert [(workdir / name).read_bytes() for name in ("jump.c", "jump-linear.c")] == [mine, mine]


def test_a_solution_from_an_earlier_interview_is_left_alone_and_out_of_sight(workdir):
    shutil.copy(RIGHT_JUMP, workdir / "jump.c")
    piped(workdir, "judge\nquit\n", "jump", "--quick")
    assert "Open jump-2.c" in piped(workdir, "quit\n", "jump")
    assert (workdir / "jump.c").read_text() == RIGHT_JUMP.read_text() != (workdir / "jump-2.c").read_text()


def test_a_folder_or_a_broken_link_in_the_files_place_is_stepped_around(workdir):
    (workdir / "jump.c").mkdir()
    (workdir / "jump-2.c").symlink_to(workdir / "nowhere")
    assert "Open jump-3.c" in piped(workdir, "quit\n", "jump")
    assert not (workdir / "nowhere").exists()


def test_saves_that_inotify_misses_are_judged_and_a_repeat_is_no_new_attempt(workdir, tmp_path):
    elsewhere = tmp_path / "elsewhere.c"
    elsewhere.write_text("old")
    (workdir / "jump.c").symlink_to(elsewhere)
    with Candidate(workdir, "jump", terminal=False) as me:
        assert "CE" in me.save("jump.c", "new")
        assert "CE" in me.say("judge")
    assert verdicts() == ["CE"]


def test_edit_opens_the_file_and_what_it_saves_is_judged(workdir):
    with Candidate(workdir, "jump", "--quick", env={"VISUAL": "", "EDITOR": f"cp '{WRONG_JUMP}'"}) as me:
        assert "WA  Wrong answer" in me.say("edit")
    with Candidate(workdir, "jump", "--fresh", env={"VISUAL": "no-such-editor"}) as me:
        assert "cannot start your editor: set EDITOR" in me.say("edit")


@pytest.mark.parametrize("spent_s, heard", [(40 * 60 - 1, "Five minutes left"), (45 * 60 - 1, "Time is up")])
def test_the_clock_speaks_up_by_itself(workdir, history_file, spent_s, heard):
    piped(workdir, "", "jump")
    with closing(sqlite3.connect(history_file)) as database, database:
        database.execute("UPDATE stages SET spent_ms = ?", [spent_s * 1000])
    with Candidate(workdir, "jump", until=RESUME) as me:
        me.say("y", until=f"(?s){heard}.*> \\Z")
        assert ("over time" in me.say("quit", until=None)) == (heard == "Time is up")


def test_without_a_name_it_picks_what_is_most_due(workdir, history_file):
    def picked():
        return re.search(r"Your problem is (\S+): ([^.]+)", piped(workdir, "quit\n")).groups()
    assert picked() == ("jump", "you have not tried it yet")
    shutil.copy(RIGHT_JUMP, workdir / "jump.c")
    piped(workdir, "judge\nquit\n", "jump", "--quick")
    assert picked() == ("tiles", "you have not tried it yet")
    with closing(sqlite3.connect(history_file)) as database, database:
        database.execute("UPDATE stages SET saved_at = saved_at - 4 * 86400")
    assert picked() == ("jump", "it is due for review")


@pytest.mark.parametrize("arguments, said", [
    (["tile"], 'did you mean "tiles"?'), (["tiles", "--minutes", "0"], "--minutes"),
    (["tiles", "--output", "tiles.c"], "debrief.md"), (["tiles", "--output", "no/debrief.md"], "cannot write"),
    (["tiles", "--format", "html"], "add --output")])
def test_a_wrong_call_is_refused_before_the_clock_starts(workdir, arguments, said):
    done = grader("practice", *arguments, cwd=workdir)
    assert (done.returncode, done.stdout, list(workdir.iterdir())) == (2, "", [])
    assert said in done.stderr


def test_a_faulty_interview_file_is_named(workdir, tmp_path):
    problem = shutil.copytree(OWN_PROBLEMS / "unique-run", tmp_path / "unique-run")
    (problem / "interview.json").write_text('{"format": 1, "hint": []}')
    done = grader("practice", problem, cwd=workdir)
    assert done.returncode == 2 and 'interview.json: unknown key "hint"; did you mean "hints"?' in done.stderr


@pytest.mark.soak
def test_every_step_of_a_variant_can_be_set(workdir, scale):
    for problem in scale(["jump-min", "tiles-pass"], [path.name for path in ROOT.glob("problems/*-*")]):
        text = piped(workdir, "skip\n" * 12, problem)
        assert text.count("is left out") == text.count("about your accepted code") and "Debrief" in text


def test_the_prompt_has_history_and_cursor_keys_and_a_save_keeps_what_was_typed(workdir):
    up, left = "\x1b[A", "\x1b[D"
    with Candidate(workdir, "jump", "--quick") as me:
        assert "Hint 1 of 3" in me.say("hint")
        assert "Hint 2 of 3" in me.say(up)
        assert "Hint 3 of 3" in me.say(f"hit{left}n")
        me.press("hel", until="hel")
        assert "WA  Wrong answer" in me.save("jump.c", WRONG_JUMP, until="> hel")
        assert "go on to the next step" in me.say("p")


def test_a_small_fix_is_two_hints_the_line_and_then_the_change(workdir):
    with Candidate(workdir, "jump") as me:
        me.save("jump.c", SCAN.replace(">= goal", "> goal"))
        assert "About your last attempt" in me.say("hint")
        where = me.say("hint")
        assert "on line 5 gets it accepted" in where and ">= goal" not in where
        assert "if (i + nums[i] >= goal)" in me.say("hint")
        assert "Hint 1 of 3" in me.say("hint")


def test_a_hint_follows_the_diagnosis(workdir):
    with Candidate(workdir, "jump", "--time-limit", "0.2") as me:
        me.save("jump.c", SCAN.replace("i--", "i += 0"))
        hint = me.say("hint")
    assert "Start at line" in hint and "What does the loop's condition depend on" in hint


def test_run_and_explain_take_the_input_that_failed_however_long(workdir):
    with Candidate(workdir, "jump", "--quick") as me:
        assert "WA" in me.save("jump.c", SCAN.replace("return goal == 0", "return goal == 0 && numsSize < 9000"))
        assert "WA  Wrong answer" in me.say("run")
        start = len(me.raw)
        explained = me.say("explain")
        me.raw = me.raw[start:]
    assert "Answer: true" in explained and len(explained.splitlines()) < 50
    assert_fits_80_columns(me)
    assert "WA  Wrong answer" in piped(workdir, "y\nrun\n", "jump", "--quick")


def test_a_wide_table_is_cut_to_the_terminal(workdir):
    text = piped(workdir, f"explain {' '.join(['1000000'] * 12)}\n", "tiles")
    table = text[text.rindex("1000000\n", 0, text.index("Best play")):]
    assert "Cut to fit" in text and max(map(len, table.splitlines())) <= 80


def test_a_claim_about_more_than_n_is_understood(workdir):
    (workdir / "jump.c").write_text(SCAN)
    text = piped(workdir, "judge\nO(n * max(nums))\nO(n + k)\n", "jump")
    assert "that is O(n^2). Not quite" in text and "that is O(n). Right." in text


def test_the_longest_list_is_n_however_short_it_is(workdir):
    (workdir / "tiles-winner.c").write_bytes((SUBMISSIONS / "tiles-winner/AC/plain_recursion.c").read_bytes())
    text = piped(workdir, "judge\nskip\nO(2^len(nums))\n", "tiles-winner")
    assert "that is exponential. Right." in text


def test_a_recurrence_is_an_answer_to_the_question_that_asks_for_it(workdir):
    text = piped(workdir, "skip\ndp[i][j]=max(tiles[i]-dp[i+1][j], tiles[j]-dp[i][j-1])\nf(i) = f(i+1)\n", "tiles")
    assert "Right. Now use it" in text and "The table will test your rule" in text and "could not read" not in text


def test_each_interview_has_its_own_tests_and_keeps_them(workdir, monkeypatch):
    monkeypatch.delenv("GRADER_SEED")
    seeds = [re.search(r"--seed\s+(\d+)", piped(workdir, "quit\n", "tree-depth", *options))[1]
             for options in ([], [], ["--seed", "5"])]
    assert seeds[0] != seeds[1] and seeds[2] == "5"
    piped(workdir, "", "tree-depth", "--seed", "5")
    assert "--seed 5" in piped(workdir, "y\nquit\n", "tree-depth")


def test_the_next_problem_is_on_the_topic_that_gave_trouble(workdir):
    (workdir / "reverse-list.c").write_text(next(SUBMISSIONS.glob("reverse-list/AC/*.c")).read_text())
    piped(workdir, "hint\njudge\nquit\n", "reverse-list", "--quick")
    assert re.search(r"Your problem is \S+: you have not tried it yet, and its topic, lists",
                     " ".join(piped(workdir, "quit\n").split()))
