"""The roster, the gradebook and the feedback files."""
import pytest
from classes import RIGHT, RIGHT_TILES, WRONG, read_csv, write_files
from harness import grader

CANVAS = {"doejane_101_9001_jump.c": RIGHT, "nunezjose_LATE_102_9002_jump.c": WRONG}


def gradebook(folder, files, roster=None, options=()):
    """The gradebook's rows, and the finished process."""
    write_files(folder / "class", files)
    if roster is not None:
        (folder / "roster.csv").write_bytes(roster.encode() if isinstance(roster, str) else roster)
        options = ("--roster", "roster.csv", *options)
    done = grader("grade", "class", "--quick", "--gradebook", "grades.csv", *options, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return read_csv(folder / "grades.csv"), done


def test_a_student_has_one_row_with_a_total(tmp_path):
    rows, _ = gradebook(tmp_path, {"ada/jump.c": RIGHT, "ada/tiles.c": RIGHT_TILES, "bob/jump.c": RIGHT})
    assert rows == [["student", "id", "name", "jump", "tiles", "total", "max_total", "late", "missing"],
                    ["ada", "", "", "100", "100", "200", "200", "", ""],
                    ["bob", "", "", "100", "0", "100", "200", "", "tiles"]]


def test_canvas_gets_its_headings_ids_and_late_marks(tmp_path):
    export = ('Student,ID,SIS User ID,SIS Login ID,Section,Homework (55)\n    Points Possible,,,,,100\n'
              '"Doe, Jane",101,s1,jd,A,\n"Núñez, Pepe",102,s2,jn,A,\n"Roe, Rae",103,s3,rr,A,\n')
    rows, _ = gradebook(tmp_path, CANVAS, export)
    assert rows[:2] == [["Student", "ID", "Section", "jump", "total", "max_total", "late", "missing"],
                        ["Points Possible", "", "", "100", "100", "(read only)", "(read only)", "(read only)"]]
    assert sorted(rows[2:]) == [["Doe, Jane", "101", "", "100", "100", "100", "", ""],
                                ["Núñez, Pepe", "102", "", "0", "0", "100", "jump", ""],
                                ["Roe, Rae", "103", "", "0", "0", "100", "", "jump"]]


def test_canvas_s_anonymous_codes_are_not_passed_off_as_ids(tmp_path):
    rows, _ = gradebook(tmp_path, {"anon_12abC_9001_jump.c": RIGHT, "LATE_anon_xYz34_9002_jump.c": RIGHT})
    assert [(row[0], row[1], row[-2]) for row in rows[2:]] == [("anon_12abC", "", ""), ("anon_xYz34", "", "jump")]


def test_moodle_gets_its_grading_worksheet(tmp_path):
    worksheet = ('\ufeffIdentifier,"Full name",Status,Grade,"Last modified (grade)"\n'
                 '"Participant 7","Jane Doe",Submitted,,-\n"Participant 9","Rae Roe","No submission",,-\n')
    rows, _ = gradebook(tmp_path, {"Jane Doe_7_assignsubmission_file/jump.c": RIGHT}, worksheet)
    assert [(row["Identifier"], row["Grade"], row["Last modified (grade)"])
            for row in (dict(zip(rows[0], cells)) for cells in rows[1:])] == \
        [("Participant 7", "100", ""), ("Participant 9", "0", "")]


def test_ids_of_another_kind_pair_nobody(tmp_path):
    rows, _ = gradebook(tmp_path, CANVAS, "id,name\n102,Jane Doe\n103,José Núñez\n101,Rae Roe\n")
    assert sorted(row[:4] for row in rows[2:]) == \
        [["Jane Doe", "101", "", "100"], ["José Núñez", "102", "", "0"], ["Rae Roe", "", "", "0"]]


def test_ids_that_the_names_bear_out_pair_the_rest(tmp_path):
    rows, _ = gradebook(tmp_path, CANVAS, "id,name\n101,Jane Doe\n102,Pepe Núñez\n103,Rae Roe\n")
    assert sorted(row[:2] for row in rows[2:]) == [["Jane Doe", "101"], ["Pepe Núñez", "102"], ["Rae Roe", "103"]]


@pytest.mark.parametrize("roster", [
    "name\nJosé Núñez\nRae Roe\n",
    "José Núñez\r\nRae Roe",
    "\ufeffName,Year\r\nJosé Núñez,1\r\n,\r\nRae Roe,2\r\n",
    "Vorname;Nachname;Note\r\nJosé;Núñez;1,5\r\nRae;Roe;2,0\r\n".encode("cp1252"),
    "First name\tLast name\r\nJosé\tNúñez\r\nRae\tRoe\r\n".encode("utf-16"),
    "sep=;\nname;remark\nJosé Núñez;\"a;\nb\"\nRae Roe;\n",
    "Algorithms 101,\nStudent,Remark\n José Núñez ,\nRae Roe,\nRae Roe,\n",
], ids=["plain", "no heading", "bom", "semicolons", "utf-16", "sep", "title"])
def test_rosters_as_spreadsheets_save_them(tmp_path, roster):
    rows, done = gradebook(tmp_path, {"nunez_jose/jump.c": RIGHT}, roster, ("--report", "csv=all.csv"))
    assert [(row[2], row[3], row[-1]) for row in rows[1:]] == [("Rae Roe", "0", "jump"), ("José Núñez", "100", "")]
    assert [row[:5] for row in read_csv(tmp_path / "all.csv")[1:]] == \
        [["Rae Roe", "jump", "missing", "0", "100"], ["nunez_jose", "jump", "AC", "100", "100"]]
    assert done.returncode == 1


def test_a_doubtful_match_is_not_guessed(tmp_path):
    rows, done = gradebook(tmp_path, {"sam li/jump.c": RIGHT}, "name,id\nSam Li,1\nSam Li,2\n")
    assert [row[:4] for row in rows[1:]] == \
        [["Sam Li", "1", "Sam Li", "0"], ["Sam Li (2)", "2", "Sam Li", "0"], ["sam li", "", "", "100"]]
    assert '"sam li" fits no single row' in done.stderr


@pytest.mark.parametrize("roster, cause", [
    (b"", "lists nobody"), (b'name\n"Ada', "never closed"), (b"PK\3\4\0\0", "save the spreadsheet as CSV")])
def test_a_bad_roster_is_refused_before_any_work(tmp_path, roster, cause):
    write_files(tmp_path, {"roster.csv": roster})
    done = grader("grade", "nowhere", "--roster", "roster.csv", cwd=tmp_path)
    assert done.returncode == 2 and cause in done.stderr


def test_a_report_never_replaces_the_roster(tmp_path):
    write_files(tmp_path, {"roster.csv": b"name\nada\n", "class/ada/jump.c": RIGHT})
    done = grader("grade", "class", "--roster", "roster.csv", "--gradebook", "./roster.csv", cwd=tmp_path)
    assert done.returncode == 2 and (tmp_path / "roster.csv").read_bytes() == b"name\nada\n"


def test_each_student_gets_a_file_about_nobody_else(tmp_path):
    files = {"ada/jump.c": RIGHT, "bob/jump.c": WRONG, "bob/tiels.c": RIGHT_TILES}
    for _ in range(2):  # the second run finds the first one's files inside the class
        gradebook(tmp_path, files, "name\nada\nbob\n../cy\n", ("--feedback-dir", "class/feedback"))
    feedback = {path.name: path.read_text() for path in (tmp_path / "class/feedback").iterdir()}
    ada, bob = feedback.pop("ada.txt"), feedback.pop("bob.txt")
    assert "100/100" in ada and "bob" not in ada
    assert "Wrong answer" in bob and "should it be tiles.c?" in bob and "ada" not in bob
    assert ["Missing" in text for text in feedback.values()] == [True]
