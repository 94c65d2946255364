"""`grade` takes folders and zips as they arrive, and says why it left a file out."""
import os
import stat
import unicodedata
import zipfile

import pytest
from classes import RIGHT, RIGHT_TILES, WRONG, grade, verdicts, write_files, zipped
from harness import grader

ADA_AND_BOB = {("ada", "jump"): "AC", ("bob", "jump"): "WA"}
ONE_PROBLEM = ("--problem", "jump")


def reasons(report):
    return {os.path.basename(entry["path"]): entry["reason"] for entry in report["unplaced"]}


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize("ada, bob, options", [
    ("ada/jump.c", "bob/jump.c", ()),
    ("week 3/all/ada/jump.c", "week 3/all/bob/jump.c", ()),
    ("ada/homework/src/jump.c", "bob/jump/main.c", ()),
    ("ada/Jump.C", "bob/jump.c.txt", ()),
    ("ada/jump (2).c", "bob/JUMP copy.c", ()),
    ("jump/ada.c", "jump/bob/solution.c", ()),
    ("ada.c", "bob.c", ONE_PROBLEM),
    ("ada/anything.c", "bob.C", ONE_PROBLEM),
    ("ada_101_9001_jump.c", "bob_LATE_102_9002_jump-1.c", ()),
    ("first/ada_101_9001_jump.c", "second/bob_102_9002_jump.c", ()),
    ("ada_7_assignsubmission_file/jump.c", "bob_8_assignsubmission_file_/jump.c", ()),
    ("ada_7_assignsubmission_file_jump.c", "bob_8_assignsubmission_file_jump.c", ()),
    ("ada/cs_101_2024_final.c", "bob/cs_101_2024_final.c", ONE_PROBLEM),
])
def test_each_layout_gives_the_same_class(tmp_path, ada, bob, options, as_zip):
    files = {ada: RIGHT, bob: WRONG}
    write_files(tmp_path, {"handed.zip": zipped(files)}) if as_zip else write_files(tmp_path / "handed", files)
    report = grade(tmp_path / ("handed.zip" if as_zip else "handed"), *options)
    assert verdicts(report) == ADA_AND_BOB
    assert report["unplaced"] == []


def test_a_folder_for_each_problem_and_a_download_for_each(tmp_path):
    expected = {**ADA_AND_BOB, ("ada", "tiles"): "AC"}
    write_files(tmp_path / "a", {"jump/ada.c": RIGHT, "jump/bob.c": WRONG, "tiles/ada.c": RIGHT_TILES})
    write_files(tmp_path / "b", {"jump.zip": zipped({"ada_1_11_a.c": RIGHT, "bob_2_12_b.c": WRONG}),
                                 "tiles.zip": zipped({"ada_1_13_c.c": RIGHT_TILES})})
    assert verdicts(grade(tmp_path / "a")) == verdicts(grade(tmp_path / "b")) == expected


@pytest.mark.parametrize("path", ["ada/jump.c", "submissions/ada/jump.c", "ada/homework/jump.c", "ada/jump/main.c"])
def test_a_class_of_one(tmp_path, path):
    assert verdicts(grade(write_files(tmp_path, {path: RIGHT}))) == {("ada", "jump"): "AC"}


def test_students_own_zips_are_opened_and_a_broken_one_stops_nothing(tmp_path):
    report = grade(write_files(tmp_path, {
        "ada.zip": zipped({"work/jump.c": RIGHT, "__MACOSX/work/._jump.c": b"\0\5"}),
        "bob/final.zip": zipped({"jump.c": WRONG}), "cy.zip": b"no zip at all"}))
    assert verdicts(report) == ADA_AND_BOB
    assert list(reasons(report)) == ["cy.zip"]
    assert [student["name"] for student in report["students"]] == ["ada", "bob", "cy"]


@pytest.mark.parametrize("as_zip", [False, True], ids=["folder", "zip"])
def test_names_keep_their_spaces_and_accents(tmp_path, as_zip):
    names = ["Zoë O'Brien", unicodedata.normalize("NFD", "José Núñez"), "李 明", "-rf"]
    files = {f"{name}/jump.c": RIGHT for name in names}
    write_files(tmp_path, {"class.zip": zipped(files)} if as_zip else files)
    report = grade(tmp_path / "class.zip" if as_zip else tmp_path, env={"LC_ALL": "C"})
    assert {unicodedata.normalize("NFC", student) for student, _ in verdicts(report)} == \
        {unicodedata.normalize("NFC", name) for name in names}


def test_a_name_in_a_windows_encoding_is_read(tmp_path):
    write_files(tmp_path, {os.fsdecode(b"Ren\xe9e/jump.c"): RIGHT, "bob/jump.c": WRONG})
    assert verdicts(grade(tmp_path))["Renée", "jump"] == "AC"


def test_every_file_is_judged_or_listed(tmp_path):
    files = {"ada/jump.c": RIGHT, "bob/jump.c": WRONG, "ada/jump.c~": WRONG, "ada/.jump.c.swp": b"", ".DS_Store": b"",
             "bob/jmup.c": RIGHT, "bob/notes.pdf": b"%PDF", "bob/tiles.cpp": b"", "stray.c": RIGHT}
    write_files(tmp_path, {**files, "__MACOSX/ada/._jump.c": b"\0", "cy/.git/HEAD": b""})
    os.mkfifo(tmp_path / "ada" / "tiles.c")
    report = grade(".", cwd=tmp_path)
    assert verdicts(report) == ADA_AND_BOB
    listed = [entry["submission"] for entry in report["reports"]] + \
             [entry["path"] for entry in report["unplaced"] + report["ignored"]]
    assert sorted(map(os.path.normpath, listed)) == sorted([*files, "__MACOSX", "ada/tiles.c", "cy", "cy/.git"])
    why = reasons(report)
    assert "should it be jump.c?" in why["jmup.c"]
    assert "does not end in .c" in why["tiles.cpp"]
    assert "no student's folder" in why["stray.c"]
    assert "pipe" in why["tiles.c"]
    assert "cy" in [student["name"] for student in report["students"]]
    for options in ((), ("--format", "csv")):
        done = grader("grade", tmp_path, "--quick", *options)
        assert "jmup.c" in (done.stderr if options else done.stdout)


def test_two_candidates_are_both_named_and_the_exact_name_wins(tmp_path):
    report = grade(write_files(tmp_path, {"ada/jump.c": RIGHT, "ada/Jump (1).c": WRONG, "bob/jump.c": WRONG,
                                          "bob/old/jump.c": WRONG}))
    assert verdicts(report) == ADA_AND_BOB
    ada, bob = report["reports"]
    assert any("ada/jump.c" in warning and "ada/Jump (1).c" in warning for warning in ada["warnings"])
    assert "second candidate" in reasons(report)["Jump (1).c"]
    assert "a copy of" in reasons(report)["jump.c"] and "warnings" not in bob


def test_canvas_s_latest_upload_wins(tmp_path):
    write_files(tmp_path, {"ada_1_50_jump.c": WRONG, "ada_1_200_jump-1.c": RIGHT, "bob_2_60_jump.c": WRONG})
    assert verdicts(grade(tmp_path)) == ADA_AND_BOB


def test_namesakes_stay_apart(tmp_path):
    write_files(tmp_path, {"lisam_1_50_jump.c": RIGHT, "lisam_2_60_jump.c": WRONG})
    assert verdicts(grade(tmp_path)) == {("lisam (1)", "jump"): "AC", ("lisam (2)", "jump"): "WA"}


def test_nobody_hands_in_under_another_s_name(tmp_path):
    write_files(tmp_path, {"ada/Jump.c": RIGHT, "bob/ada_assignsubmission_file/jump.c": WRONG,
                           "bob/ada_1_9999_jump.c": WRONG})
    assert verdicts(grade(tmp_path)) == ADA_AND_BOB


def test_links_are_followed_only_within_the_student_s_folder(tmp_path):
    root = write_files(tmp_path / "class", {
        "ada/work/answer.txt": RIGHT, "bob/jump.c": WRONG, "../outside/jump.c": RIGHT})
    (root / "ada" / "jump.c").symlink_to("work/answer.txt")
    for student, name, target in [("cy", "jump.c", "../bob/jump.c"), ("di", "jump.c", tmp_path / "outside/jump.c"),
                                  ("ed", "work", tmp_path / "outside"), ("flo", "jump.c", "jump.c")]:
        (root / student).mkdir()
        (root / student / name).symlink_to(target)
    report = grade(root)
    assert verdicts(report) == ADA_AND_BOB
    assert [entry["student"] for entry in report["unplaced"] if "link" in entry["reason"]] == ["cy", "di", "ed", "flo"]


def test_archive_paths_that_lead_out_are_not_followed(tmp_path):
    link = zipfile.ZipInfo("cy/jump.c")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    write_files(tmp_path, {"class.zip": zipped({
        "ada/jump.c": RIGHT, "bob/jump.c": WRONG, "cy/../ada/Jump.c": WRONG, f"{tmp_path}/escaped.c": WRONG,
        link: b"../ada/jump.c", "di.zip": zipped({"../ada/jump.c": WRONG})})})
    report = grade(tmp_path / "class.zip")
    assert verdicts(report) == ADA_AND_BOB
    assert len(report["unplaced"]) == 4
    assert os.listdir(tmp_path) == ["class.zip"]


def test_files_that_are_no_c_are_compile_errors_and_stop_nothing(tmp_path):
    report = grade(write_files(tmp_path, {
        "ada/jump.c": b"\xff\xfe" + RIGHT.decode().replace("\n", "\r\n").encode("utf-16-le"),
        "binary/jump.c": bytes(range(256)) * 8, "empty/jump.c": b"", "huge/jump.c": b" " * (2 << 20) + RIGHT}))
    assert list(verdicts(report).values()) == ["AC", "CE", "CE", "CE"]


def test_one_student_s_folder_cannot_bring_its_own_problem(tmp_path):
    write_files(tmp_path, {"jump.c": WRONG, "jump/1.in": b"1\n0\n", "jump/1.ans": b"true\n"})
    report = grade(".", "--student", "ada", "--problem", "jump", "--problem", "tiles", cwd=tmp_path)
    assert verdicts(report) == {("ada", "jump"): "WA"}
    assert [entry["problem"] for entry in report["missing"]] == ["tiles"]


@pytest.mark.parametrize("root, options, advice", [
    ("nowhere", (), "nowhere"),
    ("flat/ada.c", (), "grader judge"),
    ("flat", (), "--problem"),
    ("flat", ("--problem", "jmup"), "jump"),
    ("flat", ("--problem", "jump", "--problem", "jump"), "twice"),
    ("flat", ("--student", ""), "--student"),
])
def test_a_wrong_call_says_how_to_mend_it(tmp_path, root, options, advice):
    write_files(tmp_path, {"flat/ada.c": RIGHT, "flat/bob.c": WRONG})
    done = grader("grade", root, *options, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert advice in done.stderr


@pytest.mark.parametrize("files, options", [
    ({"hw/ada/jump.c": RIGHT, "hw/bob/jump.c": WRONG, "docs/task.pdf": b"%PDF"}, ()),
    ({"hw/ada/jump.c": RIGHT, "hw/bob/jump.c": WRONG, "solution.c": RIGHT}, ONE_PROBLEM),
    ({"jump/ada.c": RIGHT, "jump/bob.c": WRONG, "starter.c": WRONG}, ()),
    ({"jump/ada.c": RIGHT, "jump/bob.c": WRONG, "notes/todo.txt": b""}, ()),
    ({"ada/helper.c": b"int helper(void) { return 1; }", "ada/solution.c": RIGHT, "bob.c": WRONG}, ONE_PROBLEM),
])
def test_a_stray_file_is_listed_and_changes_nothing(tmp_path, files, options):
    report = grade(write_files(tmp_path, files), *options)
    assert verdicts(report) == ADA_AND_BOB and len(report["unplaced"]) == 1


def test_a_date_in_a_name_is_no_canvas_id(tmp_path):
    report = grade(write_files(tmp_path, {"ada_2024_01_jump.c": RIGHT, "bob_2024_02_jump.c": WRONG}), *ONE_PROBLEM)
    assert [student.get("id") for student in report["students"]] == [None, None]


def test_a_student_whose_only_file_is_misnamed_does_not_pass(tmp_path):
    write_files(tmp_path, {"ada/jump.c": RIGHT, "ada/scratch.c": WRONG})
    assert grader("grade", tmp_path, "--quick").returncode == 0
    write_files(tmp_path, {"bob/jmup.c": RIGHT})
    assert grader("grade", tmp_path, "--quick").returncode == 1
