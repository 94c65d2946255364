"""An assignment's file, its rules and its deadlines, under `grade`, `merge`, `judge` and the action."""
import json
import os
import subprocess

import pytest
from classes import write_files, zipped
from courses import (COPIES, DAY, DUE, HOUR, LARGEST_BY_QSORT, PROBLEMS, SUM, SUM_BUT_ONE, SUM_IN_PARTS, git,
                     read_gradebook, write_clone,
                     write_texts)
from harness import BUILD, ROOT, grader, judge
from machines import share
from workflows import GitHubJob

LATE_RULES = {"due": DUE.isoformat(), "late_percent_per_day": 10}


def assign(folder, files=None, problem=None, **keys):
    plan = {"problems": [{"id": "./sum", "points": 20, **(problem or {})}], **keys}
    return write_texts(folder, {**PROBLEMS, "hw.json": json.dumps(plan), **(files or {})})


def handed_in(student, files):
    return {f"class/{student}/{name}": text for name, text in files.items()}


def grade_class(folder, *options, root="class"):
    """The reports by student, and the finished process."""
    done = grader("grade", root, "--assignment", "hw.json", "--quick", "--format", "json", *options, cwd=folder)
    assert done.returncode in (0, 1), done.stderr
    return {entry["student"]: entry for entry in json.loads(done.stdout)["reports"]}, done


def test_a_new_assignment_works_as_written_and_replaces_nothing(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, **handed_in("ada", SUM), "plans/other": ""})
    assert grader("assignment", "new", "plans/hw1.json", "--problem", "./sum", cwd=tmp_path).returncode == 0
    written = (tmp_path / "plans/hw1.json").read_text()
    assert grader("grade", "class", "--assignment", "plans/hw1.json", cwd=tmp_path).returncode == 0
    assert grader("assignment", "new", "plans/hw1.json", cwd=tmp_path).returncode == 2
    assert grader("assignment", "new", cwd=tmp_path).returncode == 0
    assert (tmp_path / "plans/hw1.json").read_text() == written
    assert json.loads(written)["seed"] != json.loads((tmp_path / "assignment.json").read_text())["seed"]


@pytest.mark.parametrize("keys, words", [
    ({"due": "2027-03-08T23:59:00"}, ["hw.json", '"due"', "offset"]),
    ({"late_percent": 5}, ["late_percent_per_day"]),
    ({"students": {"adda": {"due": DUE.isoformat()}}}, ['"adda"', "roster", 'did you mean "ada"']),
    ({"students": {"Sam Li": {"extra_minutes": 5}, "3": {}}}, ["one student"]),
    ({"students": {"sam li": {"extra_minutes": 5}}}, ["fits both"]),
    ({"students": {"ada": {"points": {"sum": 21}}}}, ['"points"', "from 0 to 20"]),
    ({"problems": [{"id": "jmup"}]}, ['"problems"', 'did you mean "jump"']),
    ({"problems": [{"id": "./sum", "provided": ["gone.h"]}]}, ['"provided"', "gone.h"]),
])
def test_a_mistake_is_named_before_anything_is_judged(tmp_path, keys, words):
    assign(tmp_path, {**handed_in("ada", SUM), "roster.csv": "name,id\nada,1\nSam Li,3\nSam Li,4\n"}, **keys)
    done = grader("grade", "class", "--assignment", "hw.json", "--roster", "roster.csv", cwd=tmp_path,
                  env={"XDG_CACHE_HOME": str(tmp_path / "cache")})
    assert (done.returncode, done.stdout) == (2, "") and all(word in done.stderr for word in words), done.stderr
    assert not (tmp_path / "cache/grader/results").exists()


def test_without_a_roster_a_stranger_in_the_assignment_is_a_warning(tmp_path):
    assign(tmp_path, {**handed_in("ada", SUM), **handed_in("bob", SUM)}, students={"cy": {"extra_minutes": 5}})
    assert '"cy"' in grade_class(tmp_path)[1].stderr


def test_an_output_never_replaces_the_assignment(tmp_path):
    assign(tmp_path, handed_in("ada", SUM))
    for option in ("--output", "--feedback-zip"):
        done = grader("grade", "class", "--assignment", "hw.json", option, "./hw.json", cwd=tmp_path)
        assert done.returncode == 2 and "is an input" in done.stderr


def test_an_assignment_is_read_as_editors_save_it_and_from_any_folder(tmp_path):
    assign(tmp_path, handed_in("ada", SUM))
    (tmp_path / "hw.json").write_text(json.dumps({"problems": [{"id": "sum", "points": 2.5}]}, indent=1), "utf-16",
                                      newline="\r\n")
    done = grader("grade", ".", "--assignment", "../hw.json", "--format", "csv", cwd=tmp_path / "class")
    assert done.stdout.splitlines()[1].endswith(",2.5,2.5,0")


def test_a_student_meets_the_same_rules_with_judge(tmp_path):
    assign(tmp_path, LARGEST_BY_QSORT, problems=[{"id": "./largest", "points": 8}], rules={"banned": ["qsort"]})
    assert judge("./largest", "largest.c", cwd=tmp_path)["verdict"] == "AC"
    report = judge("largest", "largest.c", "--assignment", "hw.json", cwd=tmp_path)
    assert (report["verdict"], report["points"], report["max_points"]) == ("CE", 0, 8) and \
        "qsort" in report["failure"]["message"]
    done = grader("judge", "jump", "largest.c", "--assignment", "hw.json", cwd=tmp_path)
    assert done.returncode == 2 and "largest" in done.stderr


def test_a_broken_assignment_gives_a_student_no_score(tmp_path):
    assign(tmp_path, SUM, due="tomorrow")
    done = grader("judge", "sum", "sum.c", "--assignment", "hw.json", "--format", "gradescope", cwd=tmp_path)
    assert done.returncode == 2 and "score" not in json.loads(done.stdout)


def test_the_assignment_gives_the_seed_and_feedback_unless_a_flag_does(tmp_path):
    assign(tmp_path, SUM, seed="77", feedback="verdict")
    options = ("sum", "sum.c", "--assignment", "hw.json")
    assert "seed" not in judge(*options, cwd=tmp_path)
    assert judge(*options, "--feedback", "full", cwd=tmp_path, env={"GRADER_SEED": "5"})["seed"] == "77"
    assert judge(*options, "--feedback", "full", "--seed", "6", cwd=tmp_path)["seed"] == "6"


def test_credit_by_test_and_only_accepted_work_scores_100(tmp_path, total):
    lucky = "long long total(int *a, int n) { long long s = 0; for (int i = 0; i < n; i++) s += a[i];\n" \
            "int *p = malloc(4); free(p); return s + *(volatile int *)p * 0; }"
    write_texts(tmp_path, {**PROBLEMS, **SUM_BUT_ONE, "lucky.c": lucky})
    assert [judge("./sum", "sum.c", "--credit", credit, cwd=tmp_path)["score"] for credit in ("groups", "tests")] == \
        [0, 90]
    report = judge(total, "lucky.c", "--credit", "tests", cwd=tmp_path)
    assert report["verdict"] == "RE" and 90 < report["score"] == sum(group["score"] for group in report["groups"]) < 100


def test_the_teacher_s_files_replace_the_student_s(tmp_path):
    given = {f"given/{name}": SUM_IN_PARTS[name] for name in ("main.c", "add.h")}
    cheat = {"main.c": SUM["sum.c"], "add.c": "int add(int a, int b) { return 0; }"}
    assign(tmp_path, {**given, **handed_in("ada", {"add.c": SUM_IN_PARTS["add.c"]}), **handed_in("bob", cheat)},
           {"provided": list(given)})
    reports, _ = grade_class(tmp_path, "--export-sources", "out")
    assert [reports[name]["verdict"] for name in ("ada", "bob")] == ["AC", "WA"]
    assert os.listdir(tmp_path / "out/sum/bob") == ["add.c"]
    assert judge("sum", "class/ada/add.c", "--assignment", "hw.json", cwd=tmp_path)["verdict"] == "AC"


@pytest.mark.parametrize("files", [{}, {"files": list(SUM_IN_PARTS)}], ids=["found", "listed"])
def test_several_files_are_found_in_zips_and_subfolders_and_errors_name_theirs(tmp_path, files):
    spread = {"src/main.c": SUM_IN_PARTS["main.c"], "src/add.c": SUM_IN_PARTS["add.c"],
              "include/add.h": SUM_IN_PARTS["add.h"]}
    assign(tmp_path, handed_in("bob", {**SUM_IN_PARTS, "add.c": "\nint add(int a, int b) { return c; }"}), files)
    write_files(tmp_path, {"class/ada.zip": zipped(spread)})
    reports, _ = grade_class(tmp_path, "--report", "html=page.html", "--report", "github=log")
    assert reports["ada"]["verdict"] == "AC" and "add.c:2" in reports["bob"]["compiler_output"]
    assert "<mark>int add(int a, int b) { return c; }</mark>" in (tmp_path / "page.html").read_text()
    assert "file=class/bob/add.c,line=2" in (tmp_path / "log").read_text()


def test_no_include_reaches_another_student_the_problem_or_the_assignment(tmp_path):
    targets = {"classmate": "class/ada/secret.h", "problem": "sum/secret.h", "plan": "hw.json"}
    assign(tmp_path, {"class/ada/sum.c": '#include "secret.h"\n' + SUM["sum.c"], "class/ada/secret.h": "int UNSEEN;\n",
                      "sum/secret.h": "int UNSEEN;\n"}, title="UNSEEN")
    for student, target in targets.items():
        for way, path in (("relative", f"../../{target}"), ("absolute", tmp_path / target)):
            write_texts(tmp_path, handed_in(f"{student}-{way}", {**SUM_IN_PARTS, "add.h": f'#include "{path}"\n'}))
    write_texts(tmp_path, handed_in("link", {"sum.c": '#include "secret.h"\n' + SUM["sum.c"]}))
    (tmp_path / "class/link/secret.h").symlink_to("../ada/secret.h")
    reports, _ = grade_class(tmp_path)
    assert reports.pop("ada")["verdict"] == "AC" and len(reports) == 7
    assert all(report["verdict"] == "CE" and "UNSEEN" not in json.dumps(report) for report in reports.values())


def test_canvas_s_late_mark_alone_costs_nothing_and_is_said(tmp_path):
    assign(tmp_path, {"class/ada_LATE_1_11_sum.c": SUM["sum.c"], "class/bob_2_12_sum.c": SUM["sum.c"]}, **LATE_RULES)
    _, done = grade_class(tmp_path, "--gradebook", "grades.csv", "--feedback-dir", "back")
    assert [(row["total"], row["late"], "unknown" in row["notes"])
            for row in read_gradebook(tmp_path / "grades.csv")] == \
        [("20", "sum", True), ("20", "", False)]
    assert "ada's sum is marked late" in done.stderr and \
        "not known" in " ".join((tmp_path / "back/ada.txt").read_text().split())


def test_the_last_commit_before_the_deadline_counts_even_in_a_zip(tmp_path):
    assign(tmp_path, credit="tests", **LATE_RULES)
    write_clone(tmp_path / "class/ada", [(DUE - DAY, SUM), (DUE, SUM_BUT_ONE)])
    write_texts(tmp_path, handed_in("ada", SUM))  # never committed
    write_clone(tmp_path / "class/bob", [(DUE + HOUR, SUM), (DUE + 2 * HOUR, SUM_BUT_ONE), (DUE + 3 * DAY, SUM)])
    git(tmp_path / "class/bob", "gc", "--quiet")
    write_files(tmp_path, {"all.zip": zipped({str(path.relative_to(tmp_path)): path.read_bytes()
                                              for path in (tmp_path / "class").rglob("*") if path.is_file()})})
    for root in ("class", "all.zip"):
        reports, done = grade_class(tmp_path, root=root)
        assert [(reports[name]["points"], reports[name].get("days_late")) for name in ("ada", "bob")] == \
            [(18, None), (16.2, 1)]
        assert "forge" in done.stderr
    assert grade_class(tmp_path, "--student", "bob", root="class/bob")[0]["bob"]["points"] == 16.2


def test_nothing_in_a_clone_runs_or_leads_to_another_s(tmp_path):
    assign(tmp_path, **LATE_RULES)
    ada = write_clone(tmp_path / "class/ada", [(DUE, {**SUM, ".gitattributes": "* filter=f diff=f\n"})])
    script = write_texts(ada, {"run": f"#!/bin/sh\ntouch {tmp_path}/ran\n"}) / "run"
    script.chmod(0o755)
    for key in ("core.fsmonitor", "core.pager", "core.alternateRefsCommand", "filter.f.smudge", "filter.f.clean",
                "diff.f.textconv"):
        git(ada, "config", key, script)
    head = git(ada, "rev-parse", "HEAD").decode()
    for student in ("borrower", "pointer", "linker"):
        write_texts(tmp_path, handed_in(student, {"sum.c": "int main(void) {}"}))
    write_texts(tmp_path, {"class/borrower/.git/HEAD": head,
                           "class/borrower/.git/objects/info/alternates": f"{ada}/.git/objects\n",
                           "class/pointer/.git": f"gitdir: {ada}/.git\n"})
    (tmp_path / "class/linker/.git").symlink_to(ada / ".git")
    reports, done = grade_class(tmp_path)
    assert reports.pop("ada")["commit"] == head.strip() and not (tmp_path / "ran").exists()
    assert [report["verdict"] for report in reports.values()] == ["WA"] * 3 and done.stderr.count("cannot be read") == 3


def test_a_clone_is_read_under_every_confinement(machine, open_folder):
    assign(open_folder, **LATE_RULES)
    write_clone(open_folder / "class/ada", [(DUE + HOUR, SUM)])
    report = machine.report("grade", share(open_folder) / "class", "--assignment", open_folder / "hw.json", "--quick")
    assert [entry["points"] for entry in report["reports"]] == [18], report["reports"][0].get("warnings")


def test_merge_takes_new_points_and_says_what_needs_grading_again(tmp_path):
    assign(tmp_path, **LATE_RULES)
    write_clone(tmp_path / "class/ada", [(DUE + HOUR, SUM)])
    grade_class(tmp_path, "--report", "json=old.json")
    assign(tmp_path, problem={"points": 50}, **LATE_RULES)
    done = grader("merge", "old.json", "--assignment", "hw.json", "--format", "json", cwd=tmp_path)
    assert json.loads(done.stdout)["reports"][0]["points"] == 45 and "again" not in done.stderr
    assign(tmp_path, rules={"std": "c99"}, students={"ada": {"due": (DUE + DAY).isoformat()}}, **LATE_RULES)
    done = grader("merge", "old.json", "--assignment", "hw.json", cwd=tmp_path)
    assert '"rules"' in done.stderr and "commits of ada" in done.stderr


def test_the_teacher_s_starter_is_no_copy_and_a_changed_operator_is_another_program(tmp_path):
    code = COPIES[0]["largest.c"]
    work = {"a": code, "b": code, "c": code.replace("j > 0", "j != 0")}
    assign(tmp_path, {"start.c": code, **{f"class/{student}/sum.c": text for student, text in work.items()}})
    assert json.loads(grade_class(tmp_path)[1].stdout)["copies"] == [{"problem": "sum", "students": ["a", "b"]}]
    assign(tmp_path, problem={"starter": ["start.c"]})
    assert json.loads(grade_class(tmp_path)[1].stdout)["copies"] == []


def test_only_an_assignment_or_a_flag_marks_the_gradebook_for_excel(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, **handed_in("Zoë", SUM)})
    for options, start in (((), b"student,"), (("--bom",), b"\xef\xbb\xbfstudent,")):
        grader("grade", "class", "--problem", "./sum", "--gradebook", "grades.csv", *options, cwd=tmp_path)
        assert (tmp_path / "grades.csv").read_bytes().startswith(start)


def test_the_action_takes_an_assignment_and_keeps_its_feedback(tmp_path):
    work = assign(tmp_path / "work", {"src/sum.c": SUM_BUT_ONE["sum.c"]}, {"points": 7.5}, credit="tests",
                  feedback="verdict")
    job = GitHubJob(tmp_path, work, None, {"PATH": f"{BUILD}:{os.environ['PATH']}", "TMPDIR": tmp_path})
    job.use("actions/checkout", {})
    outputs = job.use("./.github/grade", {"assignment": "hw.json", "min-score": "0"})
    assert (outputs["score"], outputs["max-score"], job.failed) == ("6.75", "7.5", False) and \
        "7 2" not in job.log, job.log


def test_fixes_reach_the_student_and_the_teacher_but_not_in_an_exam(tmp_path):
    write_texts(tmp_path, {**PROBLEMS, **handed_in("ada", {"sum.c": SUM["sum.c"].replace("a + b", "a - b")}),
                           **handed_in("bob", SUM)})
    for feedback, is_shown in (("full", True), ("verdict", False)):
        done = grader("grade", "class", "--problem", "./sum", "--fixes", "--feedback", feedback, "--feedback-dir",
                      "back", cwd=tmp_path)
        assert ("one edit from right" in done.stdout) == ("a + b" in (tmp_path / "back/ada.txt").read_text()) == \
            is_shown


@pytest.mark.skipif(not (ROOT / "tests/dolos/node_modules/.installed").exists(), reason="`make dolos` installs Dolos")
def test_dolos_reads_the_export_and_finds_what_is_not_flagged(tmp_path):
    code = COPIES[0]["largest.c"]
    work = {"Zoë O'Neil": code, "bob": code.replace("int count,", "int spare = 0; int count,"),
            "cy": LARGEST_BY_QSORT["largest.c"]}
    assign(tmp_path, {f"class/{student}/Sum.c.txt": text for student, text in work.items()})
    assert json.loads(grade_class(tmp_path, "--export-sources", "out")[1].stdout)["copies"] == []
    done = subprocess.run(["node", ROOT / "tests/dolos/closest.js", *tmp_path.glob("out/sum/*/*.c")], check=True,
                          capture_output=True)
    assert {os.path.basename(os.path.dirname(path)) for path in json.loads(done.stdout)} == {"Zoë O'Neil", "bob"}
