"""The built-in problems that came after Tiles and Jump."""
import json
import random
import shutil

import pytest
from authoring import PROBLEMS, output_of, write_files
from harness import LIBRARY, ROOT, SUBMISSIONS, grader

FIRST_RELEASE = ["jump", "jump-linear", "jump-min", "jump-path", "tiles", "tiles-compact", "tiles-linear",
                 "tiles-negative", "tiles-pass", "tiles-three", "tiles-winner"]


def listed(*options):
    return [problem["id"] for problem in json.loads(output_of("list", "--format", "json", *options))["problems"]]


def test_tiles_and_jump_are_listed_first():
    assert listed() == FIRST_RELEASE + LIBRARY


def test_a_variant_of_a_later_problem_is_listed_as_the_users_own(tmp_path):
    write_files(tmp_path / "mine", {"problem.json": {"extends": "two-sum"}, "statement.md": "Mine."})
    assert listed("--problems", tmp_path) == sorted(FIRST_RELEASE + ["mine"]) + LIBRARY


def test_a_problem_in_the_working_folder_wins_over_a_later_built_in_one_only(tmp_path):
    for name in ("two-sum", "jump"):
        shutil.copytree(PROBLEMS / "grid-walk", tmp_path / name)
    write_files(tmp_path, {"brackets/brackets.c": "/* A folder to work in, and no problem. */"})
    assert "Cheapest Walk" in output_of("show", "two-sum", cwd=tmp_path)
    assert "Jump Game" in output_of("show", "jump", cwd=tmp_path)
    assert "Matching Brackets" in output_of("show", "brackets", cwd=tmp_path)


def test_no_problem_is_named_in_the_graders_c():
    names = set(FIRST_RELEASE + LIBRARY)
    for path in ROOT.glob("problems/*/problem.json"):
        keys = json.loads(path.read_text())
        names |= {keys[key] for key in ("function", "class") if key in keys}
    # These are ordinary words too, so only as a whole string could they name a problem.
    words = {"jump", "search", "merge", "brackets"}
    wanted = {name.lower() for name in names - words} | {f'"{word}"' for word in words}
    texts = {path: path.read_text().lower() for path in ROOT.glob("grader/**/*.[ch]")}
    found = {(path.stem, name) for path, text in texts.items() for name in wanted if name in text}
    assert found == {("explainer", '"jump"'), ("commands", '"merge"')}, "a move's action and a command"


@pytest.mark.parametrize("problem", LIBRARY)
def test_a_problem_is_whole(problem):
    folder = ROOT / "problems" / problem
    keys, interview = (json.loads((folder / name).read_text()) for name in ("problem.json", "interview.json"))
    assert keys["topics"] and keys["difficulty"] and keys["examples"] and len(keys["references"]) >= 2
    assert len(interview["hints"]) >= 3 and interview["failure_hints"] and interview["follow_ups"]
    assert (folder / "editorial.md").exists() and f"`{problem}`" in (ROOT / "docs/problems.md").read_text()


@pytest.mark.parametrize("problem", LIBRARY)
def test_a_right_sample_is_right_on_the_first_example(problem):
    example = json.loads((ROOT / "problems" / problem / "problem.json").read_text())["examples"][0]["input"]
    sample = min((SUBMISSIONS / problem / "AC").iterdir())
    output_of("run", problem, sample, "--input", example if isinstance(example, str) else json.dumps(example))


@pytest.mark.soak
def test_every_step_of_an_interview_can_be_set(tmp_path, scale):
    for problem in scale(random.Random(1).sample(LIBRARY, 3), LIBRARY):
        done = grader("practice", problem, "--fresh", stdin="skip\n" * 4, cwd=tmp_path,
                      env={"XDG_DATA_HOME": str(tmp_path)})
        assert done.returncode == 0 and "Debrief" in done.stdout, done.stderr
        assert done.stdout.count("is left out") == done.stdout.count("about your accepted code")
