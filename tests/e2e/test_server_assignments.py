"""Assignments on the server: clocks, attempts, invitations, what is hidden from whom, and the grades."""
import io
import json
import re
import zipfile

import pytest
from assigning import RIGHT, WRONG, Assigned, from_now
from harness import grader
from serving import Client, sqlite_sql, write_double

TALKER = 'int main(void) { int n; scanf("%d", &n); printf("LEAK%d", n); }'


def probes(client, problem, assignment):
    """The answers of every route that could name or show a problem."""
    gets = ["/api/problems", "/api/scoreboard", "/api/assignments", f"/api/assignments/{assignment}", "/api/session",
            f"/api/problems/{problem[:-1]}", "/api/library", "/api/status", "/api/gradebook.csv",
            *(f"/api/assignments/{assignment}/{part}" for part in ("participants", "gradebook.csv", "sources.zip"))]
    listings = [client.call("GET", path) for path in gets]
    direct = [client.call("GET", f"{path}{within}") for within in ("", f"&assignment={assignment}")
              for path in (f"/api/problems/{problem}?a", f"/api/submissions?problem={problem}")]
    direct += [client.post(f"/api/{route}", problem=problem, source=RIGHT, input="1", **within)
               for route in ("runs", "explanations", "submissions") for within in ({}, {"assignment": assignment})]
    return listings, direct


@pytest.mark.parametrize("terms", [{"minutes": 30}, {"opens": from_now(days=1)}], ids=["clock", "opening"])
def test_problems_stay_hidden_until_the_start_by_every_route(serve, terms):
    server = serve(workers=0)
    account = server.add_user("ada")
    screen = Assigned(server, "screen", **terms)
    for client in (account, screen.invite("bob"), account):
        listings, direct = probes(client, "double", "screen")
        assert not [answer.text for answer in listings if "double" in answer.text]
        assert {answer.status for answer in direct} <= {403, 404}
    assert screen.start(account).status == (200 if "minutes" in terms else 403)
    assert account.call("GET", "/api/problems/double").status == (200 if "minutes" in terms else 404)


def test_an_invitation_opens_its_assignment_alone_and_bystanders_go_on_practising(serve):
    server = serve(workers=0)
    ada, bob = server.add_user("ada"), server.add_user("bob")
    practice = ada.submit("double", RIGHT)
    screen = Assigned(server, "screen", problems=[{"id": "jump"}], minutes=5, feedback="verdict")
    other = Assigned(server, "other")
    invited = screen.invite("ADA")
    assert screen.start(invited).status == 200
    assert [problem["id"] for problem in invited.get("/api/problems")["problems"]] == ["jump"]
    assert [each["id"] for each in invited.get("/api/assignments")["assignments"]] == ["screen"]
    assert invited.get("/api/submissions")["submissions"] == invited.get("/api/scoreboard")["rows"] == []
    refused = [other.start(invited), other.send(invited), invited.post("/api/tokens"),
               invited.call("GET", f"/api/submissions/{practice}"), invited.call("GET", "/api/problems/tiles")]
    assert [answer.status for answer in refused] == [403, 403, 403, 404, 404]
    assert ada.get("/api/problems/jump")["hints"] == [] != bob.get("/api/problems/jump")["hints"]
    assert ada.post("/api/explanations", problem="jump", input="1").status == 403

    cookie = server.stranger.call("GET", invited.url.removeprefix(server.url)).headers["Set-Cookie"].partition(";")[0]
    browser = Client(server, {"Cookie": cookie})
    assert browser.get("/api/session").items() >= {"user": "ada", "assignment": "screen", "feedback": "verdict"}.items()
    shown = {"Grader-Identity": ada.call("GET", "/api/session").headers["Grader-Identity"]}
    assert browser.call("POST", "/api/submissions", {}, shown).status == 401
    renewed = screen.invite("ada", revoke_earlier=True)
    statuses = [client.call("GET", "/api/session").status for client in (invited, browser, renewed, ada)]
    assert statuses == [401, 401, 200, 200]
    assert server.owner.post(screen.path + "/invitations", name="Owner").status == 400


def test_a_clock_starts_once_and_the_owner_extends_it(serve, tmp_path):
    server = serve(workers=0)
    screen = Assigned(server, "screen", minutes=30, students={"BOB": {"extra_minutes": 15}})
    ada, bob = screen.invite("ada"), screen.invite("bob")
    started = screen.start(ada).json
    assert started["ends_at"] - started["started_at"] == 30 * 60_000
    assert screen.start(ada).json["ends_at"] == started["ends_at"]
    assert screen.start(bob).json["minutes"] == 45
    first = ada.call("POST", "/api/submissions", {"problem": "double", "source": RIGHT}, {"Idempotency-Key": "k"})
    sqlite_sql(tmp_path / "store", "UPDATE participants SET started_at = started_at - 31 * 60000")
    assert (screen.send(ada).status, screen.send(bob).status) == (403, 202)
    again = ada.call("POST", "/api/submissions", {"problem": "double", "source": RIGHT}, {"Idempotency-Key": "k"})
    assert (again.status, again.json) == (202, first.json)
    assert screen.start(ada).json["phase"] == "over"
    assert screen.put("/terms", name="ada", terms={"extra_minutes": -1}).status == 400
    assert screen.put("/terms", name="ada", terms={"extra_minutes": 5}).status == 204
    assert screen.send(ada).status == 202
    screen.change(closes=from_now(minutes=-20))
    assert [screen.send(client).status for client in (ada, bob, server.owner)] == [403, 403, 202]
    assert screen.start(screen.invite("cyd")).status == 403


def test_attempts_and_pauses_bind_an_account_that_names_no_assignment(serve, tmp_path):
    server = serve(workers=0)
    ada = server.add_user("ada")
    homework = Assigned(server, "hw", attempts=2, seconds_between_attempts=600)
    ada.submit("double", WRONG)
    early = homework.send(ada)
    assert early.status == 429 and 0 < int(early.headers["Retry-After"]) <= 600
    sqlite_sql(tmp_path / "store", "UPDATE submissions SET submitted_at = submitted_at - 600000")
    assert [homework.send(ada).status, homework.send(ada).status] == [202, 403]
    Assigned(server, "second", attempts=1)
    unnamed = ada.post("/api/submissions", problem="double", source=RIGHT)
    assert unnamed.status == 400 and "second and hw" in unnamed.text


def test_an_exam_keeps_reports_back_until_the_owner_releases_them(serve, each_store):
    server = serve(store=each_store)
    exam = Assigned(server, "exam", feedback="verdict", seed="918273645")
    ada = exam.invite("ada")
    submission = ada.submit("double", TALKER)
    assert ada.report(submission)["verdict"] == "WA"
    listings, _ = probes(ada, "double", "exam")
    seen = ada.call("GET", f"/api/submissions/{submission}").json
    del seen["source"]
    for text in (json.dumps(seen), *(answer.text for answer in listings)):
        assert not any(secret in text for secret in ("LEAK", "918273645", "hint_html", "can_fix"))
    assert ada.post("/api/fixes", submission=submission).status == 403
    full = server.owner.report(submission)
    assert full["seed"] == "918273645" and "LEAK3" in full["failure"]["got"]
    assert exam.put("/release", released=True).status == 204
    assert ada.report(submission) == full
    assert "its seed cannot change" in exam.put("", **{**exam.definition, "seed": "1"}).json["error"]
    assert server.owner.call("DELETE", exam.path).status == 400
    assert ada.report(submission) == full


def test_grades_count_the_best_attempt_after_lateness_and_mark_what_is_waiting(serve, each_store, double):
    server = serve(store=each_store, workers=0)
    homework = Assigned(server, "hw", late_percent_per_day=10, due=from_now(hours=-30))
    ada, odd, stuck = homework.invite("ada"), homework.invite("../=Zoë"), homework.invite("stuck")
    homework.invite("absent")
    sent = [client.submit("double", source, name="../../a.c")
            for client, source in [(ada, RIGHT), (ada, WRONG), (odd, RIGHT), *[(stuck, WRONG)] * 3]]
    sent.append(server.owner.submit("double", RIGHT, assignment="hw"))
    waiting = homework.gradebook()["ada"]
    assert (waiting["double"], waiting["total"]) == ("", "") and "waiting" in waiting["notes"]
    with server.worker("--problems", double):
        for submission in sent:
            server.owner.report(submission)
    homework.put("/terms", name="../=Zoë", terms={"due": from_now(days=1)})
    homework.put("/terms", name="stuck", terms={"points": {"double": 2.5}})
    assert {name: row["total"] for name, row in homework.gradebook().items()} == {
        "ada": "8", "../=Zoë": "10", "stuck": "2.5", "absent": "0"}
    assert {name: (person["points"], person["stuck"]) for name, person in homework.people().items()} == {
        "ada": (8, False), "../=Zoë": (10, False), "stuck": (2.5, True), "absent": (0, False)}
    assert "no longer fit" in homework.put("", problems=[{"id": "jump"}]).json["error"]
    sources = zipfile.ZipFile(io.BytesIO(server.owner.call("GET", homework.path + "/sources.zip").bytes))
    assert {re.sub(r"-\w{8}", "", name): sources.read(name).decode() for name in sources.namelist()} == {
        "double/ada/a.c": RIGHT, "double/_._=Zoë/a.c": RIGHT, "double/stuck/a.c": WRONG}
    listed = server.owner.get("/api/submissions?assignment=hw&verdict=WA&user=ADA")["submissions"]
    assert [each["id"] for each in listed] == [sent[1]]
    assert server.owner.get("/api/scoreboard")["rows"] == []


def test_an_assignment_from_a_file_brings_its_problem_files_and_rules_and_outlasts_restarts(serve, tmp_path):
    write_double(tmp_path / "course").rename(tmp_path / "course" / "twice")
    (tmp_path / "course" / "given.c").write_text("int twice(int n) { return 2 * n; }\n")
    file = tmp_path / "course" / "week 1.json"
    definition = {"problems": [{"id": "./twice", "provided": ["given.c"]}], "rules": {"banned": ["abs"]}}
    file.write_text(json.dumps(definition))
    server = serve("--assignment", file)
    ada = server.add_user("ada")
    source = tmp_path / "mine.c"
    source.write_text('int twice(int); int main(void) { int n; scanf("%d", &n); printf("%d", twice(n)); }')
    done = grader("submit", "twice", source, "--assignment-id", "week-1", "--server", server.url, "--format", "json",
                  env={"GRADER_TOKEN": ada.token})
    first = json.loads(done.stdout)
    assert first["verdict"] == "AC" and first["seed"] != "1"
    assert ada.judge("twice", source.read_text().replace("twice(n)", "abs(2 * n)"))["verdict"] == "CE"
    server.owner.call("PUT", "/api/assignments/week-1/terms", {"name": "ada", "terms": {"points": {"twice": 7}}})
    server.stop()
    again = serve("--assignment", file, workers=0).owner
    assert again.get("/api/assignments/week-1")["definition"]["seed"] == first["seed"]
    assert again.get("/api/assignments/week-1/participants")["participants"][0]["points"] == 7
    again.server.stop()
    file.write_text(json.dumps({**definition, "seed": "5"}))
    refused = grader("serve", "--assignment", file, *server.store, "--port", 0, "--workers", 0)
    assert refused.returncode == 2 and "its seed cannot change" in refused.stderr


@pytest.mark.parametrize("definition, said", [
    ({}, '"problems" is missing'), ({"problems": [{"id": "jum"}]}, 'did you mean "jump"'),
    ({"problems": [{"id": "/etc"}]}, 'no problem "etc"'), ({"problems": [{"id": "jump"}], "id": "a/b"}, '"id" must be'),
    ({"problems": [{"id": "jump"}], "rules": {"leaks": "fail"}}, "without --quick"),
    ({"problems": [{"id": "jump"}], "minuts": 5}, '"minutes"'),
    ({"problems": [{"id": "jump", "provided": ["/etc/a.c"]}]}, "grader serve --assignment")])
def test_a_faulty_definition_is_refused_with_its_cause(server, definition, said):
    answer = server.owner.call("POST", "/api/assignments", definition)
    assert answer.status == 400 and said in answer.json["error"]
    assert server.ada.call("POST", "/api/assignments", definition).status == 403


def test_ids_come_from_titles_and_an_unused_assignment_can_be_deleted(serve):
    server = serve(workers=0)
    made = [server.owner.post("/api/assignments", title="C: the screen", problems=[{"id": "jump"}]) for _ in range(2)]
    assert [answer.json["id"] for answer in made] == ["c-the-screen", "c-the-screen-2"]
    assert server.owner.post("/api/assignments", id="c-the-screen", problems=[{"id": "jump"}]).status == 409
    screen = Assigned(server, "screen")
    ada = screen.invite("ada")
    assert server.owner.call("DELETE", screen.path).status == 204
    assert ada.call("GET", "/api/session").status == 401


def test_a_roster_gives_its_names_however_it_was_saved(server):
    roster = 'Student,ID\r\nPoints Possible,\r\n"Müller, Zoë",7\r\n"Lovelace, Ada",8\r\n'.encode("utf-16")
    answer = server.owner.call("POST", "/api/rosters", roster, {"Content-Type": "text/csv"})
    assert sorted(answer.json["names"]) == ["Lovelace, Ada", "Müller, Zoë"]


def test_a_folder_named_like_a_built_in_problem_is_never_replaced_by_that(serve, tmp_path):
    write_double(tmp_path).rename(tmp_path / "jump")
    (tmp_path / "hw.json").write_text('{"problems": [{"id": "./jump"}]}')
    server = serve("--assignment", tmp_path / "hw.json", workers=0)
    queued = server.owner.submit("jump", RIGHT, assignment="hw")
    server.stop()
    forgetful = serve()
    assert forgetful.owner.report(queued)["verdict"] == "IE" and '"hw" needs the options' in forgetful.log()
    assert forgetful.owner.call("GET", "/api/problems/jump?assignment=hw").status == 404
