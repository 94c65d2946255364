"""The commands around `judge`, and wrong calls."""
import json
import re

import pytest
from harness import SUBMISSIONS, grader, judge

ONE_ROW = SUBMISSIONS / "tiles/AC/one_row.c"


def test_every_command_has_help_with_examples():
    commands = re.findall(r"^  ((?:problem |assignment )?[a-z]+) .*  ", grader("--help").stdout, re.M)
    assert {"judge", "grade", "practice", "serve", "problem verify"} <= set(commands)
    for command in commands:
        done = grader(*command.split(), "--help")
        assert done.returncode == 0 and f"Examples:\n  grader {command}" in done.stdout
    assert re.fullmatch(r"grader \d+\.\d+\.\d+\n", grader("--version").stdout)


@pytest.mark.parametrize("group, commands", [("problem", ["new", "verify"]), ("assignment", ["new"])])
def test_the_first_word_of_longer_commands_has_their_help(group, commands):
    expected = "\n".join(grader(group, command, "--help").stdout for command in commands)
    for done in grader(group, "--help"), grader("help", group):
        assert (done.returncode, done.stdout) == (0, expected)
    for done in grader(group), grader(group, "old"):
        assert done.returncode == 2 and all(f"`grader {group} {command} " in done.stderr for command in commands)


@pytest.mark.parametrize("arguments, words", [
    ([], "name a command"),
    (["jugde"], 'did you mean "judge"'),
    (["judge", "tile", ONE_ROW], 'did you mean "tiles"'),
    (["judge", "tiles"], "an argument is missing"),
    (["run", "tiles", ONE_ROW, "more"], "one argument too many"),
    (["judge", "tiles", ONE_ROW, "more"], "cannot read more"),
    (["judge", "tiles", "absent.c"], "absent.c"),
    (["judge", "tiles", SUBMISSIONS], "is a directory"),
    (["judge", "tiles", ONE_ROW, "--quik"], "did you mean --quick"),
    (["judge", "tiles", ONE_ROW, "--jobs", "0"], "from 1 to"),
    (["judge", "tiles", ONE_ROW, "--seed", "-1"], "--seed takes"),
    (["judge", "tiles", ONE_ROW, "--time-limit", "nan"], "--time-limit takes"),
    (["judge", "tiles", ONE_ROW, "--format", "yaml"], "The formats are"),
    (["judge", "tiles", ONE_ROW, "--format"], "needs a value"),
    (["run", "tiles", ONE_ROW], "--input is missing"),
    (["run", "tiles", ONE_ROW, "--input", "[1,-2]"], "-2"),
    (["explain", "tiles", "--input", "[]"], "1"),
    (["tests", "tiles"], "--out"),
])
def test_a_wrong_call_names_its_cause(arguments, words):
    done = grader(*arguments)
    assert (done.returncode, done.stdout) == (2, "") and words in done.stderr


def test_list_and_show_work_from_any_folder(tmp_path):
    assert re.search(r"^tiles-compact .*32 MiB", grader("list", cwd=tmp_path).stdout, re.M)
    assert "long long winning_tiles(int *tiles, int n)" in grader("show", "tiles", cwd=tmp_path).stdout
    assert json.loads(grader("show", "jump", "--format", "json").stdout)["id"] == "jump"


@pytest.mark.parametrize("style", ["function", "stdin"])
def test_a_starter_compiles_and_is_never_overwritten(style, tmp_path):
    assert grader("new", "tiles", "--style", style, cwd=tmp_path).returncode == 0
    report = judge("tiles", tmp_path / "tiles.c", "--quick")
    assert (report["verdict"], report["style"], report["compiler_output"]) == ("WA", style, "")
    (tmp_path / "tiles.c").write_text("mine")
    assert grader("new", "tiles", cwd=tmp_path).returncode == 2
    assert (tmp_path / "tiles.c").read_text() == "mine"


def test_run_shows_both_answers_and_the_prints():
    source = 'long long winning_tiles(int *t, int n) { puts("thinking"); return 7; }'
    done = grader("run", "tiles", "-", "--input", "5 3 7 10", stdin=source)
    assert done.returncode == 1 and re.search(r"expected +5\n +got +7\n +prints +thinking", done.stdout)


def test_tests_are_written_in_the_stdin_format_and_follow_the_seed(tmp_path):
    def written(name, seed):
        assert grader("tests", "jump", "--out", tmp_path / name, "--seed", seed).returncode == 0
        return {path.name: path.read_text() for path in (tmp_path / name).iterdir()}

    tests = written("first", 1)
    assert tests == written("again", 1) != written("other", 2)
    for name, text in tests.items():
        if name.endswith(".in"):
            count, *values = text.split()
            assert int(count) == len(values) and tests[name[:-2] + "ans"] in ("true\n", "false\n")


def test_explain_gives_the_table_and_a_play_that_reaches_the_answer():
    explanation = json.loads(grader("explain", "tiles", "--input", "[5,3,7,10]", "--format", "json").stdout)
    assert explanation["answer"] == "5" and len(explanation["moves"]) == 4 and "table" in explanation
    assert "Player 1 takes the right tile, 10" in grader("explain", "tiles", "--input", "[5,3,7,10]").stdout
    page = grader("explain", "jump", "--input", "2 3 1 1 4", "--format", "html").stdout
    assert "<svg" in page and "<script" not in page and "href=" not in page


def test_explain_leaves_the_table_out_for_a_large_input():
    explanation = json.loads(grader("explain", "tiles", "--input", "3 1 " * 200, "--format", "json").stdout)
    assert explanation["answer"] == "400" and len(explanation["moves"]) == 400 and "table" not in explanation


def test_warm_fills_the_cache_so_that_judging_adds_nothing(tmp_path):
    def entries():
        return {path for path in tmp_path.rglob("*") if path.is_file()}

    environment = {"XDG_CACHE_HOME": str(tmp_path)}
    assert grader("warm", "jump", env=environment).returncode == 0
    warmed = entries()
    assert judge("jump", SUBMISSIONS / "jump/AC/scan.c", env=environment)["verdict"] == "AC"
    assert warmed and entries() == warmed


def test_tests_left_in_the_folder_are_pointed_out_and_an_answer_without_input_is_refused(tmp_path):
    assert grader("tests", "jump", "--out", tmp_path).stderr == ""
    (tmp_path / "old.in").write_text("1\n0\n")
    assert "from before too (1)" in grader("tests", "jump", "--out", tmp_path).stderr
    (tmp_path / "old.in").rename(tmp_path / "old.ans")
    done = grader("judge", tmp_path, ONE_ROW)
    assert done.returncode == 2 and "old.ans has no input" in done.stderr
