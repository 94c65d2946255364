"""The API as its users meet it: problems, submissions, privacy, the owner's routes and exams."""
import csv
import io
import json
import re

import contract
import pytest
from harness import ROOT, SUBMISSIONS, grader
from serving import multiplying, write_double

JUMP_RIGHT = (SUBMISSIONS / "jump" / "AC" / "scan.c").read_text()
UNIQUE_RUN = ROOT / "tests" / "problems" / "unique-run"


def test_the_openapi_file_names_every_route_and_no_other():
    table = re.findall(r'\{"([A-Z]+)", "(/[^"]*)", [A-Z]+,', (ROOT / "grader" / "server/api/routes.c").read_text())
    assert {(method, path.replace("*", "{id}")) for method, path in table if path != "/*"} == set(contract.OPERATIONS)


@pytest.mark.parametrize("method, path", contract.OPERATIONS)
def test_a_route_admits_whom_the_openapi_file_says(server, method, path):
    operation = contract.OPERATIONS[method, path]
    path, body = path.replace("{id}", "0"), {} if "requestBody" in operation else None
    assert (server.stranger.call(method, path, body).status == 401) == ("security" not in operation)
    assert (server.client("wrong").call(method, path, body).status == 401) == ("security" not in operation)
    if "(owner)" in operation["summary"]:
        assert server.bob.call(method, path, body).status == 403


def test_problems_are_those_of_the_command_line(server, double):
    listed = json.loads(grader("list", "--problems", double, "--format", "json").stdout)["problems"]
    served = [server.bob.get(f"/api/problems/{each['id']}") for each in server.bob.get("/api/problems")["problems"]]
    assert [problem["id"] for problem in served] == [problem["id"] for problem in listed]
    jump = server.bob.get("/api/problems/jump")
    assert "canJump" in jump["starters"]["function"] and jump["hints"] and jump["follow_ups"] and jump["can_explain"]


def test_only_the_chosen_problems_are_served(serve):
    server = serve("--only", "tiles", "--only", "double", "--only", "tiles")
    assert [each["id"] for each in server.owner.get("/api/problems")["problems"]] == ["double", "tiles"]
    assert not any("problem" in each for each in server.owner.get("/api/problems/tiles")["follow_ups"])
    assert server.owner.post("/api/submissions", problem="jump", source=JUMP_RIGHT).json == {
        "error": 'no problem "jump"; there are: double, tiles'}
    assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"


def test_solving_a_problem_shows_progress_and_opens_its_editorial(server):
    assert server.ada.judge("jump", JUMP_RIGHT)["verdict"] == "AC"
    solved = server.ada.get("/api/problems/jump")
    assert solved["progress"]["score"] == 100 and solved["editorial_html"]
    assert "editorial_html" not in server.bob.get("/api/problems/jump")


def test_a_run_gives_both_answers_and_stores_nothing(server):
    before = server.bob.get("/api/submissions")
    source = 'bool canJump(int *nums, int n) { puts("<b>hi"); return true; }'
    run = server.bob.post("/api/runs", problem="jump", source=source, input="[3,2,1,0,4]").json
    assert (run["verdict"], run["expected"], run["got"], run["output"]) == ("WA", "false", "true", "<b>hi\n")
    assert server.bob.post("/api/explanations", problem="jump", input="2 3 1 1 4").json["answer"] == "true"
    assert server.bob.get("/api/submissions") == before


@pytest.mark.parametrize("route", ["runs", "explanations"])
@pytest.mark.parametrize("problem, text, cause", [
    ("jump", "[-1]", "-1"), ("jump", "[1,", "cannot use this input"), ("double", "1", "no reference solver")])
def test_an_input_that_cannot_be_used_is_refused_with_the_cause(server, route, problem, text, cause):
    answer = server.bob.post(f"/api/{route}", problem=problem, source=JUMP_RIGHT, input=text)
    assert answer.status == 400 and cause in answer.json["error"]


def test_an_input_is_never_taken_as_a_file(server, tmp_path):
    (tmp_path / "input").write_text("[2,3,1,1,4]")
    assert server.bob.post("/api/explanations", problem="jump", input=f"@{tmp_path}/input").status == 400


def test_only_its_author_and_the_owner_see_a_submission(server):
    source = multiplying(3) + "/* é😀 </script> ' */"
    submission = server.ada.submit("double", source, name="<i>mine.c")
    assert server.ada.report(submission)["submission"] == "<i>mine.c"
    for reader in (server.ada, server.owner):
        assert reader.get(f"/api/submissions/{submission}")["source"] == source
        assert reader.get("/api/submissions?user=ada&limit=1")["submissions"][0]["id"] == submission
    hers, absent = (server.bob.call("GET", f"/api/submissions/{id}?wait=1") for id in (submission, 99999))
    assert hers.status == 404 and hers.text == absent.text.replace("99999", str(submission))
    assert server.bob.call("GET", "/api/submissions?user=ada").status == 403
    assert all(each["user"] == "bob" for each in server.bob.get("/api/submissions")["submissions"])


def test_a_submission_waits_in_the_queue_and_outlives_its_server(serve, each_store):
    server = serve(store=each_store, workers=0)
    body, key = {"problem": "double", "source": multiplying(2)}, {"Idempotency-Key": "once"}
    first, again = (server.owner.call("POST", "/api/submissions", body, key) for _ in range(2))
    assert first.json == again.json == {"id": 1} and first.headers["Location"] == "/api/submissions/1"
    assert [server.owner.submit("double", multiplying(factor)) for factor in (3, 2)] == [2, 3]
    server.kill()
    server.start()
    waiting = server.owner.get("/api/submissions/2?wait=30&revision=-1")
    assert (waiting["state"], waiting["ahead"]) == ("queued", 1)
    assert server.owner.get("/api/status") == {"queued": 3, "running": 0, "seed": "1"}
    page = server.owner.get("/api/submissions?limit=2&problem=double")
    last_page = server.owner.get(f"/api/submissions?limit=2&before={page['next']}")
    assert [each["id"] for each in page["submissions"] + last_page["submissions"]] == [3, 2, 1]
    assert "next" not in last_page


def test_the_scoreboard_and_the_gradebook_follow_a_rejudge(serve, each_store, tmp_path):
    server = serve(store=each_store)
    ada, formula = server.add_user("ada"), server.add_user('=1+1,"x"')
    assert [ada.judge("double", multiplying(3))["verdict"], formula.judge("double", multiplying(2))["verdict"]] == [
        "WA", "AC"]

    def ranking():
        return [(row["rank"], row["user"], row["score"]) for row in ada.get("/api/scoreboard")["rows"]]

    assert ranking() == [(1, '=1+1,"x"', 100), (2, "ada", 0)]
    assert ["submission" in row["problems"]["double"] for row in ada.get("/api/scoreboard")["rows"]] == [False, True]
    server.stop()
    mended = write_double(tmp_path)
    (mended / "3.ans").write_text("9")
    (mended / "4.ans").write_text("12")
    server = serve("--port", server.port, store=each_store, problems=mended)
    for fields in ({"problme": "double"}, {"verdict": "OK"}, {"submission": "1"}, {"submission": 1.5}):
        assert server.owner.post("/api/rejudge", **fields).status == 400
    assert server.owner.post("/api/rejudge", user="ada", verdict="AC").json == {"queued": 0}
    assert server.owner.post("/api/rejudge", problem="double").json == {"queued": 2}
    assert [server.owner.report(id)["verdict"] for id in (1, 2)] == ["AC", "WA"]
    assert ranking() == [(1, "ada", 100), (2, '=1+1,"x"', 0)]
    rows = list(csv.DictReader(io.StringIO(server.owner.call("GET", "/api/gradebook.csv").text)))
    assert [(row["student"], row["verdict"], row["score"]) for row in rows if row["problem"] == "double"] == [
        ('\'=1+1,"x"', "WA", "0"), ("ada", "AC", "100")]
    assert {(row["score"], row["attempts"]) for row in rows if row["problem"] == "jump"} == {("0", "0")}


def test_an_exam_gives_away_no_seed_hint_answer_or_earlier_report(serve):
    talker = 'int longestUniqueRun(char *s) { printf("LEAK %s", s); return -7654; }'
    practice = serve(problems=UNIQUE_RUN)
    token = practice.add_user("ada").token
    earlier = practice.client(token).submit("unique-run", talker)
    assert "LEAK" in json.dumps(practice.owner.report(earlier))
    practice.stop()

    exam = serve("--feedback", "verdict", problems=UNIQUE_RUN)
    ada, seed = exam.client(token), exam.owner.get("/api/status")["seed"]
    assert ada.get("/api/session")["feedback"] == "verdict"
    for report in (ada.report(earlier), ada.judge("unique-run", talker)):
        assert report["verdict"] == "WA"
        assert not any(secret in json.dumps(report) for secret in ("LEAK", "7654", '"seed"', '"expected"', seed))
    assert "LEAK" in json.dumps(exam.owner.report(earlier))
    run = ada.post("/api/runs", problem="unique-run", source=talker, input='"abc"').json
    assert (run["verdict"], run["got"]) == ("AC", "-7654") and "expected" not in run
    jump = ada.get("/api/problems/jump")
    assert (jump["hints"], jump["follow_ups"], jump["can_explain"]) == ([], [], False)
    assert ada.post("/api/explanations", problem="jump", input="1").status == 403
    exam.owner.judge("unique-run", "")
    assert [(row["user"], "rank" in row) for row in ada.get("/api/scoreboard")["rows"]] == [("ada", False)]
    assert len(exam.owner.get("/api/scoreboard")["rows"]) == 2


def test_an_exams_seed_is_drawn_once_for_each_store(serve, tmp_path):
    def seed_of(store, *options):
        server = serve("--feedback", "verdict", *options, store=tmp_path / store, workers=0)
        seed = server.owner.get("/api/status")["seed"]
        server.stop()
        return seed

    assert seed_of("one") == seed_of("one") != seed_of("two")
    assert seed_of("one", "--seed", 5) == "5"
