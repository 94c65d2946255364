"""`merge` over an earlier report: whose work a regrade replaces, and what a changed assignment cannot change."""
import csv
import json

import pytest
from courses import PROBLEMS, SUM, SUM_BUT_ONE, write_texts
from harness import grader

PLAN = {"problems": [{"id": "./sum", "points": 20}], "seed": "5"}
PATHS = {"canvas": "doejane_{0}_900{0}_sum.c", "moodle": "Jane Doe_{0}_assignsubmission_file/sum.c"}


def graded(folder, name, files):
    write_texts(folder, {**PROBLEMS, "hw.json": json.dumps(PLAN), **{f"{name}/{path}": files[path] for path in files}})
    done = grader("grade", name, "--assignment", "hw.json", "--quick", "--report", f"json={name}.json", cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return f"{name}.json"


@pytest.mark.parametrize("platform", PATHS)
@pytest.mark.parametrize("first, second", [("78", "8"), ("7", "8"), ("7", "78")])
def test_a_regrade_tells_namesakes_apart_by_their_ids(tmp_path, platform, first, second):
    old = graded(tmp_path, "old", {PATHS[platform].format(id): SUM_BUT_ONE["sum.c"] for id in first})
    new = graded(tmp_path, "new", {PATHS[platform].format(id): SUM["sum.c"] for id in second})
    merged = grader("merge", old, "--regrade", new, "--gradebook", "grades.csv", cwd=tmp_path)
    assert merged.returncode in (0, 1), merged.stderr
    rows = list(csv.reader((tmp_path / "grades.csv").read_text().splitlines()))[1:]
    points = sorted((row[1][-1], row[3]) for row in rows if row[1])
    assert points == [("7", "20" if "7" in second else "0"), ("8", "20")]


@pytest.mark.parametrize("change, warning", [({}, None), ({"feedback": "verdict"}, "shows hidden tests"),
                                             ({"seed": "6"}, 'another "seed"')])
def test_merge_says_when_the_reports_do_not_keep_the_assignments_secrets(tmp_path, change, warning):
    report = graded(tmp_path, "class", {"ada/sum.c": SUM_BUT_ONE["sum.c"]})
    (tmp_path / "hw.json").write_text(json.dumps(PLAN | change))
    errors = grader("merge", report, "--assignment", "hw.json", cwd=tmp_path).stderr
    assert warning in errors if warning else errors == ""
