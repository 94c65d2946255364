"""Reads reports by the rules of the services that take them, and fails where the service would."""
import json
import re
import subprocess
from collections import namedtuple
from pathlib import Path
from urllib.parse import unquote

from junitparser import Error, Failure, JUnitXml

Command = namedtuple("Command", "name properties message")
CLASSROOM_RUNNER = {
    "CLASSROOM": "algorithms", "ASSIGNMENT": "games", "ASSIGNMENT_TYPE": "individual", "OWNER": "ada",
    "SUBMISSION_TAG": "submit/1", "COMMIT_URL": "https://example.org/a", "RELEASE_URL": "https://example.org/b"}


def junit_cases(path):
    """The cases, once xmllint has passed the file, every stated count is right, and GitLab would drop none."""
    lint = subprocess.run(["xmllint", "--noout", "--schema", Path(__file__).with_name("junit.xsd"), path],
                          capture_output=True, text=True)
    assert lint.returncode == 0, lint.stderr
    suites = JUnitXml.fromfile(str(path))
    cases = [case for suite in suites for case in suite]
    for holder, held in [(suites, cases), *((suite, list(suite)) for suite in suites)]:
        kinds = [type(result) for case in held for result in case.result]
        assert (holder.tests, holder.failures, holder.errors) == (len(held), kinds.count(Failure), kinds.count(Error))
    assert len({re.sub("[^0-9A-Za-z]", "-", f"{case.classname}_{case.name}") for case in cases}) == len(cases)
    assert all(case._elem.get("file") == suite._elem.get("file") for suite in suites for case in suite)
    assert "[[ATTACHMENT|" not in path.read_text()
    return cases


def workflow_commands(log):
    """All that GitHub's runner would take for a command, in either of its syntaxes."""
    commands = []
    for line in re.split("\r\n|\r|\n", log):
        if found := re.match(r"\s*::(\S*?)(?: (.*?))?::(.*)", line):
            pairs = (pair.split("=", 1) for pair in (found[2] or "").split(",") if "=" in pair)
            commands.append(Command(found[1], {key: unquote(value) for key, value in pairs}, unquote(found[3])))
        elif found := re.search(r"##\[(.*?)](.*)", line):
            commands.append(Command(found[1], {}, found[2]))
    return commands


def gradescope_results(path):
    results = json.loads(path.read_text())
    assert results["score"] == sum(test["score"] for test in results["tests"])
    assert {results[key] for key in ("output_format", "test_output_format", "test_name_format")} == {"text"}
    for test in results["tests"]:
        assert 0 <= test["score"] <= test["max_score"]
        assert test["status"] in ("passed", "failed") and test["visibility"] == "visible"
    return results


def classroom_result(path):
    """For a run with the variables in CLASSROOM_RUNNER. The service allows no further field at the top."""
    result = json.loads(path.read_text())
    tests = result["tests"]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", result["datetime"])
    assert result == {
        "schema": "classroom50/result/v1", "classroom": "algorithms", "assignment": "games", "owner": "ada",
        "assignment_type": "individual", "submission": "submit/1", "commit": CLASSROOM_RUNNER["COMMIT_URL"],
        "release": CLASSROOM_RUNNER["RELEASE_URL"], "review": CLASSROOM_RUNNER["COMMIT_URL"],
        "datetime": result["datetime"], "tests": tests,
        "score": sum(test["score"] for test in tests), "max-score": sum(test["max-score"] for test in tests)}
    for test in tests:
        assert [type(test[key]) for key in ("test-name", "passed", "score", "max-score")] == [str, bool, int, int]
        assert test["test-name"] and 0 <= test["score"] <= test["max-score"]
    return result
