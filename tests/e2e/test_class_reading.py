"""Classes that are easy to misread, and results that must not pass for final."""
import json
import shutil
import time

import pytest
from classes import RIGHT, RIGHT_TILES, WRONG, grade, read_csv, verdicts, write_files, zipped
from courses import PROBLEMS, SUM, SUM_IN_PARTS, write_texts
from harness import grader
from totalling import function

ONE_PROBLEM = ("--problem", "jump")


def gradebook(folder, *options):
    done = grader("grade", "class", "--quick", "--roster", "roster.csv", "--gradebook", "grades.csv", *options,
                  cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return read_csv(folder / "grades.csv"), done


@pytest.mark.parametrize("is_the_one_used", [True, False], ids=["the problem", "a copy of it"])
@pytest.mark.parametrize("own, verdict", [({"mine.c": function(result="0")}, "WA"), ({}, None)], ids=["wrong", "none"])
def test_a_problem_s_own_solvers_are_nobody_s_work(tmp_path, total, is_the_one_used, own, verdict):
    inside = shutil.copytree(total, tmp_path / "problems/total")
    write_texts(tmp_path, {"problems/total/submissions/AC/total.c": function(), **own})
    report = grade(tmp_path, "--student", "ada", "--problem", inside if is_the_one_used else total)
    assert verdicts(report).get(("ada", "total")) == verdict


def test_a_stray_file_that_adds_a_problem_for_everybody_is_pointed_out(tmp_path):
    write_files(tmp_path, {"ada/jump.c": RIGHT, "bob/jump.c": RIGHT, "bob/tiles.c": RIGHT_TILES})
    warning = grader("grade", tmp_path, "--quick").stderr
    assert "bob/tiles.c" in warning and "everybody" in warning and "--problem" in warning
    write_files(tmp_path, {"ada/tiles.c": RIGHT_TILES})
    assert "everybody" not in grader("grade", tmp_path, "--quick").stderr


def test_a_problem_of_a_later_release_joins_a_class_only_when_named_or_alone(tmp_path):
    listed = json.loads(grader("list", "--format", "json").stdout)
    newer = (listed["problems"] if isinstance(listed, dict) else listed)[-1]["id"]
    write_files(tmp_path, {f"ada/{newer}.c": b"no C", f"bob/{newer}.c": b"no C"})
    assert grade(tmp_path)["problems"] == [{"id": newer}]
    report = grade(write_files(tmp_path, {"ada/jump.c": RIGHT}))
    assert report["problems"] == [{"id": "jump"}] and "--problem" in report["unplaced"][0]["reason"]
    assert len(grade(tmp_path, *ONE_PROBLEM, "--problem", newer)["reports"]) == 3


def test_moodle_s_worksheet_gives_the_late_mark_and_the_scale(tmp_path):
    write_files(tmp_path, {
        "class/Ada_7_assignsubmission_file/jump.c": RIGHT, "class/Bob_8_assignsubmission_file/jump.c": RIGHT,
        "roster.csv": b'Identifier;Full name;Status;Maximum Grade;Last modified (grade)\n'
                      b'Participant 7;Ada;Submitted for grading - 4 mins 2 secs late - Graded;12,50;-\n'
                      b'Participant 8;Bob;Submitted for grading;12,50;-\n'})
    rows, _ = gradebook(tmp_path)
    assert [row[4:7] for row in rows] == \
        [["Grade", "max_total", "late"], ["12.5", "12.5", "jump"], ["12.5", "12.5", ""]]


@pytest.mark.parametrize("logins", [["a-da"], ["a-da", "a-db"], ["ada", "Bob"]])
def test_github_classroom_s_clones_are_paired_by_login(tmp_path, logins):
    roster = "identifier,github_username\n" + "".join(f"id{n},{login.lower()}\n" for n, login in enumerate(logins))
    write_files(tmp_path,
                {"roster.csv": roster.encode(), **{f"class/week-2-{login}/jump.c": RIGHT for login in logins}})
    rows, _ = gradebook(tmp_path)
    assert sorted((row[1], row[3]) for row in rows[1:]) == [(f"id{n}", "100") for n in range(len(logins))]


def test_half_of_a_double_name_pairs_nobody(tmp_path):
    write_files(tmp_path,
                {"roster.csv": b"name\njane\nbob\n", "class/mary-jane/jump.c": RIGHT, "class/bob/jump.c": RIGHT})
    rows, _ = gradebook(tmp_path)
    assert [(row[0], row[3]) for row in rows[1:]] == [("bob", "100"), ("jane", "0"), ("mary-jane", "100")]


@pytest.mark.parametrize("options", [ONE_PROBLEM, (*ONE_PROBLEM, "--problem", "tiles")])
def test_an_untouched_starter_never_wins(tmp_path, options):
    for student, style in (("ada", "function"), ("bob", "stdin")):
        write_files(tmp_path, {f"{student}/work/mine.c": RIGHT})
        assert grader("new", "jump", tmp_path / student / "jump.c", "--style", style).returncode == 0
    write_files(tmp_path,
                {"bob/jump.c": b"// Bob\r\n" + (tmp_path / "bob/jump.c").read_bytes().replace(b"\n", b"\r\n")})
    assert verdicts(grade(tmp_path, *options)) == {("ada", "jump"): "AC", ("bob", "jump"): "AC"}


@pytest.mark.parametrize("main", ["main.c", "driver.c", "sum.c"])
def test_the_files_of_one_program_are_not_students(tmp_path, main):
    write_texts(tmp_path, {**PROBLEMS, **{f"class/ada/{main if name == 'main.c' else name}": text
                                          for name, text in SUM_IN_PARTS.items()}})
    report = grade("class", "--problem", "./sum", cwd=tmp_path)
    assert (verdicts(report), report["unplaced"]) == ({("ada", "sum"): "AC"}, [])


def test_a_file_that_compiles_alone_is_judged_alone(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, "class/ada/sum.c": SUM["sum.c"], "class/ada/old.c": "int a(void) { no C }",
                           "class/bob/sum.c": SUM["sum.c"], "class/bob/stdio.h": "no C"})
    assert set(verdicts(grade("class", "--problem", "./sum", cwd=tmp_path)).values()) == {"AC"}


def test_a_file_is_matched_by_the_function_that_it_defines(tmp_path):
    write_files(tmp_path, {"ada/q1.c": RIGHT_TILES, "ada/q2.c": RIGHT, "bob/all.c": RIGHT + RIGHT_TILES})
    for options in ((), (*ONE_PROBLEM, "--problem", "tiles")):
        report = grade(tmp_path, *options)
        assert verdicts(report) == {(student, problem): "AC" for student in ("ada", "bob")
                                    for problem in ("jump", "tiles")}
        assert report["unplaced"] == []


def test_a_late_upload_does_not_displace_a_better_one(tmp_path):
    write_files(tmp_path, {"ada_1_50_jump.c": RIGHT, "ada_LATE_1_90_jump-1.c": WRONG,
                           "bob_2_60_jump.c": WRONG, f"bob_LATE_2_{10 ** 17 + 1}_jump-1.c": RIGHT})
    report = grade(tmp_path)
    assert [(entry["verdict"], "late" in entry) for entry in report["reports"]] == [("AC", False), ("AC", True)]
    (tmp_path / "all.json").write_text(json.dumps(report))
    assert json.loads(grader("merge", tmp_path / "all.json", "--format", "json").stdout) == report


@pytest.mark.parametrize("name", ["bob.zip", "bob/work.zip"])
def test_a_student_whose_zip_is_refused_fails_the_run(tmp_path, name):
    write_files(tmp_path, {"ada/jump.c": RIGHT, name: zipped({"jump.c": RIGHT})[:40]})
    done = grader("grade", tmp_path, "--quick")
    assert done.returncode == 1 and name in done.stdout


@pytest.mark.parametrize("export", [
    'Student,ID,Section\nPoints Possible,,\n"Doe, Janet",101,A\n"Student, Test",999,A\n',
    "LastName,FirstName,ID,SIS User ID,Section\n    Points Possible,,,,\nDoe,Janet,101,s1,A\nStudent,Test,999,,A\n",
    "LastName,FirstName,ID,SIS Login ID,Section\nDoe,Janet,101,jd,A\nStudent,Test,999,3f9a61,A\n"])
def test_canvas_s_own_rows_and_split_names(tmp_path, export):
    write_files(tmp_path, {"roster.csv": export.encode(), "class/doejane_101_9001_jump.c": RIGHT})
    rows, done = gradebook(tmp_path)
    assert [row[1:4] for row in rows[2:]] == [["101", "", "100"]] and "Janet" in rows[2][0] and done.returncode == 0


@pytest.mark.parametrize("roster, folder", [
    ("First name,Last name\nJohn,Johnson\n", "John Johnson"), ("First name,Last name\nLi,Li\n", "li_li"),
    ("Vorname,Name\nJan,Jansen\n", "jansen-jan"), ('First name,Name\nJane,"Doe, Jane"\n', "Jane Doe")])
def test_a_first_name_within_the_last_still_pairs(tmp_path, roster, folder):
    write_files(tmp_path, {"roster.csv": roster.encode(), f"class/{folder}/jump.c": RIGHT})
    rows, done = gradebook(tmp_path)
    assert len(rows) == 2 and done.returncode == 0, rows


def test_identical_files_are_not_called_known_already(tmp_path):
    source = RIGHT + f"// {time.time_ns()}\n".encode()
    write_files(tmp_path, {f"{student}/jump.c": source for student in "abc"})
    assert "known already" not in grader("grade", tmp_path, "--quick", "--jobs", "1").stderr
    assert "3 of 3 results were known already" in grader("grade", tmp_path, "--quick").stderr


def test_merge_does_not_blame_a_report_for_a_lack_of_memory(tmp_path):
    report = grade(write_files(tmp_path / "class", {"ada/jump.c": RIGHT}))
    (tmp_path / "all.json").write_text(json.dumps({**report, "later": [0] * 4_000_000}))
    done = grader("merge", tmp_path / "all.json", prefix=["prlimit", f"--data={150 << 20}"])
    assert done.returncode == 3 and "memory" in done.stderr and "valid" not in done.stderr


def test_the_default_seed_is_warned_of_and_no_feedback_prints_a_secret_one(tmp_path):
    write_files(tmp_path, {"class/ada/jump.c": WRONG, "back/results.json": b""})
    assert "public default" in grader("grade", "class", "--quick", cwd=tmp_path).stderr
    done = grader("grade", "class", "--quick", "--seed", "8675309123456789", "--feedback-dir", "back", "--report",
                  "gradescope=back/results.json", cwd=tmp_path)
    assert "8675309123456789" in done.stdout and "public default" not in done.stderr
    assert ["8675309" in path.read_text() for path in (tmp_path / "back").iterdir()] == [False, False]


def test_a_result_with_a_check_missing_is_not_kept_and_every_format_says_so(tmp_path, total):
    write_texts(tmp_path, {f"class/{student}/total.c": function(f"// {student} {time.time_ns()}") for student in "ab"})
    formats = ("text", "json", "junit", "gradescope", "classroom", "markdown", "csv", "html")

    def outputs(**how):
        done = grader("grade", "class", "--problem", total, "--format", "github", "--gradebook", "book",
                      "--feedback-dir", ".", *(f"--report={name}={name}" for name in formats), cwd=tmp_path, **how)
        assert "known already" not in done.stderr
        return [done.stdout, done.stderr, *((tmp_path / name).read_text() for name in (*formats, "book", "a.txt"))]

    # AddressSanitizer cannot start within so little address space.
    assert all("partial" in text.lower() for text in outputs(prefix=["prlimit", f"--as={8 << 30}"]))
    assert not any("partial" in text.lower() for text in outputs())


def test_a_class_with_a_fault_of_the_machine_is_partial(tmp_path, total):
    greedy = function("char *volatile block = malloc(3000000000UL); *block = 1;")
    write_texts(tmp_path, {"class/a/total.c": function(), "class/b/total.c": greedy})
    done = grader("grade", "class", "--problem", total, "--quick", "--fresh", "--gradebook", "book",
                  "--report=json=json",
                  "--report=csv=csv", "--report=junit=junit", cwd=tmp_path, prefix=["prlimit", f"--as={2 << 30}"])
    assert done.returncode == 3 and "1 that the grader failed on; these grades are partial" in done.stdout
    assert all("partial" in (tmp_path / name).read_text() for name in ("book", "json", "csv", "junit"))


def test_a_solution_among_bare_tests_counts_only_if_there_is_no_other(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, "sum/sum.c": SUM["sum.c"]})
    assert verdicts(grade(".", "--student", "ada", "--problem", "./sum", cwd=tmp_path)) == {("ada", "sum"): "AC"}
    write_texts(tmp_path, {"mine.c": "int main(void) {}"})
    assert verdicts(grade(".", "--student", "ada", "--problem", "./sum", cwd=tmp_path)) == {("ada", "sum"): "WA"}


def test_a_stray_main_does_not_make_a_class_one_student(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, **{f"class/week1/{name}.c": SUM["sum.c"] for name in ("ada", "bob", "main")}})
    assert [student for student, _ in verdicts(grade("class", "--problem", "./sum", cwd=tmp_path))] == \
        ["ada", "bob", "main"]


def test_a_folder_of_students_files_is_not_taken_for_one_student(tmp_path):
    done = grader("grade", write_files(tmp_path, {"week1/ada.c": RIGHT, "week1/bob.c": WRONG}))
    assert done.returncode == 2 and "--problem" in done.stderr
