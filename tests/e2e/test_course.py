"""A whole course, from each platform's download to its gradebook and feedback."""
import json
import re
import zipfile
from fractions import Fraction

import pytest
from classes import without_times
from courses import (OVERRIDDEN, REGRADED, SEED, expected_points, read_gradebook, upload, write_course, write_work)
from harness import grader

ASSIGNED = ("--assignment", "hw1.json")


def run(folder, *arguments):
    done = grader(*arguments, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return done


def points(path):
    found = {}
    for row in read_gradebook(path):
        parts = Fraction(row["largest"]), Fraction(row["sum"])
        assert (Fraction(row.get("total") or row["Grade"]), row["max_total"]) == (sum(parts), "40")
        found[(row.get("id") or row.get("ID") or row["Identifier"]).removeprefix("Participant ")] = parts
    return found


@pytest.fixture(scope="module", params=["canvas", "moodle", "git"])
def graded(request, tmp_path_factory):
    """The layout, the folder and the students, after one run."""
    folder = tmp_path_factory.mktemp(request.param)
    course = write_course(folder, request.param)
    run(folder, "grade", "class", *ASSIGNED, "--quick", "--roster", "roster.csv", "--gradebook", "grades.csv",
        "--report", "json=all.json", "--report", "html=all.html", "--feedback-zip", "back.zip", "--export-sources",
        "sources")
    return request.param, folder, course


def test_the_gradebook_is_the_one_worked_out_apart(graded):
    _, folder, course = graded
    assert points(folder / "grades.csv") == expected_points(course)
    assert (folder / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_three_shards_give_the_same(graded):
    _, folder, _ = graded
    for index in (1, 2, 3):
        run(folder, "grade", "class", *ASSIGNED, "--quick", "--shard", f"{index}/3", "--report", f"json={index}.json")
    merged = run(folder, "merge", "2.json", "3.json", "1.json", *ASSIGNED, "--roster", "roster.csv", "--gradebook",
                 "merged.csv", "--format", "json")
    assert (folder / "merged.csv").read_bytes() == (folder / "grades.csv").read_bytes()
    assert without_times(json.loads(merged.stdout)) == without_times(json.loads((folder / "all.json").read_text()))


def test_a_report_alone_gives_the_same_gradebook_and_page(graded):
    _, folder, _ = graded
    run(folder, "merge", "all.json", "--gradebook", "again.csv", "--report", "html=again.html")
    assert (folder / "again.csv").read_bytes() == (folder / "grades.csv").read_bytes()
    assert (folder / "again.html").read_text() == (folder / "all.html").read_text()


def test_a_regrade_replaces_only_its_students(graded):
    layout, folder, course = graded
    course = list(course)
    for number in (REGRADED, 12):  # the second had handed in nothing
        course[number] = course[number]._replace(uploads=[upload()])
        write_work(folder / "again", layout, course[number])
    run(folder, "grade", "again", *ASSIGNED, "--quick", "--roster", "roster.csv", "--report", "json=new.json")
    for roster in ((), ("--roster", "roster.csv")):
        run(folder, "merge", "all.json", "--regrade", "new.json", *roster, "--gradebook", "final.csv")
        assert points(folder / "final.csv") == expected_points(course) and \
            len(read_gradebook(folder / "final.csv")) == 60


def test_only_the_long_copies_are_flagged(graded):
    _, folder, course = graded
    report = json.loads((folder / "all.json").read_text())
    names = {student["name"]: student["roster_name"] for student in report["students"]}
    assert [(copies["problem"], {names[name] for name in copies["students"]}) for copies in report["copies"]] == \
        [("largest", {course[9].name, course[10].name})]


def test_feedback_goes_back_under_the_platform_s_names_and_explains_each_grade(graded):
    layout, folder, course = graded
    pattern = {"canvas": r"[^_]+_(\d+)_\1\d\d_feedback\.txt", "git": r"(?:hw1-user(\d+)|.*)\.txt",
               "moodle": r"[^_]+_(\d+)_assignsubmission_file_/feedback\.txt"}[layout]
    with zipfile.ZipFile(folder / "back.zip") as archive:
        texts = {int(re.fullmatch(pattern, name)[1] or 12) % 100: " ".join(archive.read(name).decode().split())
                 for name in archive.namelist()}
    assert len(texts) == (59 if layout == "canvas" else 60)
    assert all(text.startswith(course[number].name) and SEED not in text for number, text in texts.items())
    assert "14.85 of 30 points. The score of 90/100 is worth 27." in texts[2] and \
        "3 days late, which costs 45%" in texts[2]
    assert "extension" in texts[4] and "override sets the points to 29.5" in texts[OVERRIDDEN]
    assert "qsort" in texts[REGRADED] and "after the close" in texts[11]


def test_the_page_shows_names_and_marks_the_faulty_line(graded):
    _, folder, course = graded
    page = (folder / "all.html").read_text()
    assert course[59].name in page and re.search(r"<mark> *qsort\(all", page)


def test_the_export_holds_what_counted(graded):
    _, folder, _ = graded
    sources = [sorted(path.name for path in own.iterdir()) for own in (folder / "sources/sum").iterdir()]
    assert len(sources) == 59 and [names for names in sources if len(names) > 1] == [["add.c", "add.h", "main.c"]]
