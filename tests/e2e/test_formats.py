"""The formats for CI services and course platforms, each read as its consumer reads it."""
import json
import os
import re
import subprocess
from html.parser import HTMLParser

import pytest
from classes import HOSTILE, RIGHT, TIGHT_LIMITS, WRONG, grade, read_csv, sample, write_files
from consumers import CLASSROOM_RUNNER, classroom_result, gradescope_results, junit_cases, workflow_commands
from harness import grader

FORMATS = ["text", "json", "junit", "gradescope", "classroom", "github", "markdown", "csv", "html"]
EVERY_REPORT = [f"--report={name}={name}.out" for name in FORMATS]

RUDE_TEXT = (b"\xff\xc0\xaf\x00\x01\x1b[2J\xef\xbf\xbf\xed\xa0\x80]]></failure><img src=x>&bad;\n::error::forged\n"
             b"\r::warning::forged\n\xc2\xa0::stop-commands::x\n##[error]forged [[ATTACHMENT|x]]\n```\n# forged\n")
RUDE_PRINTS = b'#include <unistd.h>\n__attribute__((constructor)) void rude(void) { write(1, "%s", %d); }\n' % (
    b"".join(b"\\%03o" % byte for byte in RUDE_TEXT), len(RUDE_TEXT))
RUDE_NAMES = ["=1+1", "@SUM(A1)", "a;=1+1", '-2,"x"', "<img src=x>&amp;", "::error::forged", "x\n::error::forged",
              "##[error]forged", "a|b`c", "[x](y) @team", "100%0A", "\x1b[2J\u202e", "[[ATTACHMENT|x]]", "é", "è"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.rows = set(), [], set(), []
        self.in_cell = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]
        self.ids |= {f"#{value}" for name, value in attributes if name == "id"}
        if tag == "tr":
            self.rows.append([])
        if tag in ("th", "td"):
            self.rows[-1].append("")
            self.in_cell = True

    def handle_endtag(self, tag):
        self.in_cell &= tag not in ("th", "td")

    def handle_data(self, data):
        if self.in_cell:
            self.rows[-1][-1] += data


def rendered(markdown):
    command = ["cmark-gfm", "--unsafe", "-e", "table", "-e", "autolink", "-e", "strikethrough"]
    return Page(subprocess.run(command, input=markdown, capture_output=True, text=True, check=True).stdout)


def every_format(folder, *command, env=None):
    """Runs the command once, and gives the finished process and the text of each format."""
    done = grader(*command, *EVERY_REPORT, cwd=folder,
                  env={**CLASSROOM_RUNNER, "GITHUB_STEP_SUMMARY": str(folder / "summary.md"), **(env or {})})
    return done, {name: (folder / f"{name}.out").read_text() for name in FORMATS if (folder / f"{name}.out").exists()}


def assert_all_stays_text(done, reports):
    for name, text in {**reports, "stdout": done.stdout, "stderr": done.stderr}.items():
        assert name == "json" or not re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u202e]", text), name
        for command in workflow_commands(text):
            assert name == "github" and "title" in command.properties, (name, command)
    page = Page(reports["html"])
    assert not page.tags & {"img", "script", "link"} and set(page.links) <= page.ids
    assert rendered(reports["markdown"]).tags <= set("h2 h3 table thead tbody tr th td pre code".split())


@pytest.mark.parametrize("verdict", ["AC", "WA", *HOSTILE])
def test_every_verdict_in_every_format_with_rude_prints(tmp_path, verdict):
    source = {"AC": RIGHT, "WA": WRONG, **HOSTILE}[verdict]
    write_files(tmp_path, {"a.c": source + RUDE_PRINTS + (b"#error ##[error]forged <img src=x>\n" * (verdict == "CE"))})
    done, reports = every_format(tmp_path, "judge", "jump", "a.c", "--quick", *TIGHT_LIMITS)
    report = json.loads(reports["json"])
    assert (report["verdict"], done.returncode) == (verdict, verdict != "AC")
    assert_all_stays_text(done, reports)

    tests = [test["verdict"] for test in report.get("tests", [])] or ["CE"]
    cases = junit_cases(tmp_path / "junit.out")
    assert [case.result[0].type if case.result else "AC" for case in cases] == tests
    if verdict == "WA":
        details = next(case.result[0].text for case in cases if case.result)
        assert "]]></failure><img src=x>&bad;" in details and r"\xff\xc0\xaf\x00\x01\x1b[2J" in details
    assert gradescope_results(tmp_path / "gradescope.out")["score"] == report["score"]
    result = classroom_result(tmp_path / "classroom.out")
    assert (result["score"], result["max-score"]) == (report["score"], 100)
    assert all(test["passed"] for test in result["tests"]) == (verdict == "AC")
    assert read_csv(tmp_path / "csv.out")[1][1:5] == ["jump", verdict, str(report["score"]), "100"]
    assert any(command.name == "error" for command in workflow_commands(reports["github"])) == (verdict != "AC")
    assert (tmp_path / "summary.md").read_text().strip() == reports["markdown"].strip()


def test_a_failure_of_the_grader_is_an_error_and_never_a_score(tmp_path):
    write_files(tmp_path, {"a.c": RIGHT})
    done, reports = every_format(tmp_path, "grade", ".", "--student", "ada", "--problem", "jump",
                                 env={"GRADER_CC": "/no/such/compiler"})
    assert done.returncode >= 2
    assert [(result._tag, result.type) for case in junit_cases(tmp_path / "junit.out") for result in case.result] == \
        [("error", "IE")]
    results = json.loads(reports["gradescope"])
    assert "score" not in results and "tests" not in results and "/no/such/compiler" in results["output"]
    assert classroom_result(tmp_path / "classroom.out")["max-score"] == 0


def test_a_class_leaves_the_score_of_such_a_failure_empty(tmp_path):
    report = grade(write_files(tmp_path / "class", {"ada/jump.c": RIGHT}))
    report["reports"].append({"format": 1, "problem": "jump", "submission": "bob/jump.c", "student": "bob",
                              "verdict": "IE", "failure": {"message": "the disk is full"}})
    (tmp_path / "all.json").write_text(json.dumps(report))
    done, reports = every_format(tmp_path, "merge", "all.json", "--min-score", "0", "--gradebook", "grades.csv")
    assert done.returncode == 3
    assert read_csv(tmp_path / "csv.out")[2][:5] == ["bob", "jump", "IE", "", "100"]
    assert read_csv(tmp_path / "grades.csv")[2][:5] == ["bob", "", "", "", ""]
    assert [case.result[0]._tag for case in junit_cases(tmp_path / "junit.out") if case.result] == ["error"]
    assert ["jump", "2", "100.0", "1 AC, 1 IE"] in Page(reports["html"]).rows


@pytest.mark.parametrize("command", [("judge", "jump", "jump.c"), ("grade", ".", "--student=ada", "--problem=jump")])
def test_missing_work_still_gets_a_result(tmp_path, command):
    every_format(tmp_path, *command)
    results = gradescope_results(tmp_path / "gradescope.out")
    assert results["score"] == 0 and "jump.c" in results["output"]
    assert classroom_result(tmp_path / "classroom.out")["max-score"] == 100
    assert [case.result[0].type for case in junit_cases(tmp_path / "junit.out")] == ["missing"]


def test_rude_names_stay_text(tmp_path):
    files = {f"{name}/{file}": WRONG for name in RUDE_NAMES for file in ("jump.c", f"{name}.c")}
    write_files(tmp_path / "class", files)
    done, reports = every_format(tmp_path, "grade", "class", "--quick", "--gradebook", "grades.csv",
                                 "--feedback-dir", "feedback")
    assert done.returncode == 1
    assert_all_stays_text(done, reports)
    assert [report["student"] for report in json.loads(reports["json"])["reports"]] == sorted(RUDE_NAMES)
    assert len(junit_cases(tmp_path / "junit.out")) == 4 * len(RUDE_NAMES)
    assert len(os.listdir(tmp_path / "feedback")) == len(RUDE_NAMES)
    for name in ("csv.out", "grades.csv"):
        rows = read_csv(tmp_path / name)
        assert len(rows) == 1 + len(RUDE_NAMES) and len({len(row) for row in rows}) == 1
        assert not [cell for row in rows for cell in row if re.search(r"(^|;)\s*[-=+@]", cell)]
    for page in (Page(reports["html"]), rendered(reports["markdown"])):
        assert ["<img src=x>&amp;", "WA 0", "0"] in page.rows
        assert sum(row[1:] == ["WA 0", "0"] for row in page.rows) == len(RUDE_NAMES)


@pytest.mark.parametrize("source, line", [(HOSTILE["CE"], 2), (sample("jump/RE/reads_past_the_input"), 5)],
                         ids=["CE", "RE"])
def test_annotations_name_the_faulty_line_from_the_top_of_the_workspace(tmp_path, source, line):
    write_files(tmp_path, {"week 1/a,b:100%.c": source})
    done = grader("judge", "jump", "a,b:100%.c", "--format", "github", "--report", f"junit={tmp_path}/junit.xml",
                  cwd=tmp_path / "week 1", env={"GITHUB_WORKSPACE": str(tmp_path)})
    error = next(command for command in workflow_commands(done.stdout) if command.name == "error")
    assert (error.properties["file"], error.properties["line"]) == ("week 1/a,b:100%.c", str(line))
    assert sum(bool(case.result) for case in junit_cases(tmp_path / "junit.xml")) == 1


def test_github_s_limits_are_kept_and_the_reader_is_told(tmp_path):
    write_files(tmp_path, {"summary.md": b"x" * 999_500, **{f"class/{number}/jump.c": WRONG for number in range(40)}})
    _, reports = every_format(tmp_path, "grade", "class", "--quick")
    commands = workflow_commands(reports["github"])
    assert [command.name for command in commands] == ["error"] * 10 + ["notice"]
    assert "first 10 of 40" in commands[-1].message
    summary = (tmp_path / "summary.md").read_text()
    assert len(summary) <= 1 << 20 and "The rest does not fit" in summary


def test_the_page_shows_scores_by_problem_and_the_commonest_counterexamples(tmp_path):
    write_files(tmp_path / "class", {"ada/jump.c": RIGHT, "bob/jump.c": WRONG, "cy/jump.c": WRONG + b"\n",
                                     "di/jump.c": sample("jump/WA/must_pass_the_end")})
    _, reports = every_format(tmp_path, "grade", "class")
    _, shared, _, single = [report.get("counterexample") for report in json.loads(reports["json"])["reports"]]
    for page in (Page(reports["html"]), rendered(reports["markdown"])):
        heading = page.rows.index(["Students", "Problem", "Input", "Expected"])
        assert page.rows[heading + 1:heading + 3] == [["2", "jump", shared["input_text"], shared["expected"]],
                                                      ["1", "jump", single["input_text"], single["expected"]]]
    assert ["jump", "4", "25.0", "1 AC, 3 WA"] in Page(reports["html"]).rows


def test_a_long_counterexample_is_cut_in_tables_and_annotations(tmp_path):
    report = grade(write_files(tmp_path / "class", {"ada/jump.c": WRONG, "bob/jump.c": WRONG}))
    report["reports"][0]["counterexample"] = {"input_text": str([1] * 5000), "expected": "true"}
    (tmp_path / "all.json").write_text(json.dumps(report))
    _, reports = every_format(tmp_path, "merge", "all.json")
    for name in ("text", "github", "markdown"):
        assert "more bytes" in reports[name] and len(reports[name]) < 2000


def test_an_exam_s_reports_hold_neither_the_seed_nor_a_hidden_test(tmp_path):
    spy = b'bool canJump(int *a, int n) { if (n > 5) printf("LEAK%d", a[0]); return a[0] == 2; }\n'
    write_files(tmp_path, {"work/jump.c": spy})
    for feedback, is_shown in (("full", True), ("verdict", False)):
        _, reports = every_format(tmp_path, "grade", "work", "--student", "ada", "--feedback", feedback)
        for name in ("text", "json", "junit", "gradescope", "github", "markdown", "html"):
            assert bool(re.search(r"\bseed\b", reports[name])) == is_shown, name
        assert any("LEAK" in text or "--input" in text for text in reports.values()) == is_shown


@pytest.mark.parametrize("options, advice", [
    (["--format", "jnuit"], 'did you mean "junit"'),
    (["--report", "junit"], "FORMAT=FILE"),
    (["--report", "junit=no/such/folder.xml"], "make it first"),
    (["--report", "junit=."], "it is a folder"),
    (["--report", "junit=a.c"], "is an input"),
    (["--report", "junit=-"], "standard output"),
    (["--output", "x", "--report", "csv=./x"], "a file of its own"),
])
def test_a_report_with_nowhere_to_go_is_refused_at_once(tmp_path, options, advice):
    write_files(tmp_path, {"a.c": RIGHT})
    done = grader("judge", "jump", "a.c", *options, cwd=tmp_path)
    assert done.returncode == 2 and advice in done.stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.c": RIGHT}
