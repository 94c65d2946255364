"""What a server keeps from one start to the next: its problems, its seeds, its names and its quotas."""
import json
import shutil

import contract
import pytest
from harness import ROOT, grader
from serving import PATIENCE_SECONDS, Server, multiplying, sqlite_sql, write_double
from test_store import restore_sqlite


def served(client):
    return {problem["id"] for problem in client.get("/api/problems")["problems"]}


def test_a_released_store_keeps_its_problems_until_the_owner_adds_more(serve, tmp_path):
    folder = restore_sqlite(tmp_path / "old")
    before = set(json.loads(sqlite_sql(folder, "SELECT value FROM settings WHERE name = 'terms'"))["problems"])
    old = serve(store=folder, workers=0)
    later = sorted(served(serve(workers=0).owner) - before)
    assert later and served(old.owner) == before
    assert old.owner.call("GET", f"/api/problems/{later[0]}").status == 404
    assert old.owner.call("PUT", f"/api/library/{later[0]}", {"served": True}).status == 204
    old.stop()
    assert served(serve(store=folder, workers=0).owner) == before | {later[0]}


def test_a_restart_leaves_an_exams_seed_and_a_rejudge_uses_the_seed_of_the_first_judging(serve):
    exam = serve("--feedback", "verdict")
    seed = exam.owner.judge("double", multiplying(2))["seed"]
    exam.stop()
    careless = serve(workers=0)
    assert careless.owner.get("/api/status")["seed"] == seed != "1" and "this was an exam" in careless.log()
    careless.stop()
    other = serve("--seed", 5).owner
    assert other.post("/api/rejudge").json == {"queued": 1}
    assert (other.report(1)["seed"], other.judge("double", multiplying(2))["seed"]) == (seed, "5")


@pytest.mark.parametrize("setting", ["limits: {output: 1}", "limits: {memory: 99}", "validator_flags: case_sensitive"])
def test_a_worker_whose_package_differs_in_a_setting_is_refused(serve, tmp_path, setting):
    def package(parent, text):
        write_double(tmp_path / parent / "pack" / "data").rename(tmp_path / parent / "pack" / "data" / "secret")
        (tmp_path / parent / "pack" / "problem.yaml").write_text(f"name: Pack\n{text}\n")
        return tmp_path / parent / "pack"

    server = serve(problems=package("server", ""), workers=0)
    refused = grader("worker", *server.store, "--problems", package("worker", setting), timeout=PATIENCE_SECONDS)
    assert refused.returncode == 2 and 'problem "pack" differs' in refused.stderr


def test_a_worker_that_replaces_a_built_in_problem_is_refused(serve, double, tmp_path):
    server = serve(workers=0)
    refused = grader("worker", *server.store, "--problems", double, "--problems",
                     shutil.copytree(double, tmp_path / "jump"), timeout=PATIENCE_SECONDS)
    assert refused.returncode == 2 and 'problem "jump" differs' in refused.stderr


def test_a_partial_result_is_marked_and_judged_again_at_the_next_start(serve, tmp_path, double):
    source = (ROOT / "submissions/jump/AC/scan.c").read_text()
    # AddressSanitizer cannot start in so small an address space.
    with Server(tmp_path, "--workers", 1, check=contract.check, prefix=("prlimit", f"--as={4 << 30}")) as cramped:
        submission = cramped.owner.submit("jump", source)
        assert "partial" in cramped.owner.report(submission)
        assert cramped.owner.get(f"/api/submissions/{submission}")["partial"]
        assert ",partial\r\n" in cramped.owner.call("GET", "/api/gradebook.csv").text.partition("owner,jump,")[2]
    owner = serve(store=tmp_path).owner
    assert "partial" not in owner.report(submission) and "partial" not in owner.get(f"/api/submissions/{submission}")


def test_names_that_look_alike_are_one_account_but_released_ones_stay_apart(serve, tmp_path):
    folder = restore_sqlite(tmp_path / "old")
    sqlite_sql(folder, "INSERT INTO users SELECT 9, 'Ada', password_hash, 0, NULL FROM users WHERE name = 'ada'")
    server = serve(store=folder, workers=0)
    server.add_user("Zo\u00eb")
    assert [server.sign_in(name).get("/api/session")["user"] for name in ("ZOE\u0308", "ada", "Ada")] == [
        "Zo\u00eb", "ada", "Ada"]
    for name in ("zoe\u0308", "ADA", "Owner"):
        assert "exists" in grader("user", "add", name, *server.store).stderr
    assert grader("user", "remove", "ADA", *server.store).returncode == 2
    assert len(server.owner.get("/api/submissions?user=bob%20(removed%203)")["submissions"]) == 1


def test_a_reset_ends_a_lock_out(serve):
    server = serve(workers=0)
    server.add_user("ada")
    statuses = [server.stranger.post("/api/session", name=name, password="wrong").status for name in ["ada", "ADA"] * 6]
    assert statuses[-2:] == [429, 429]
    assert server.sign_in("ada", server.user("reset", "ada")).get("/api/session")["user"] == "ada"


def test_a_mistyped_folder_is_not_taken_for_a_store(tmp_path):
    mistyped = grader("user", "add", "ada", "--data", tmp_path / "exma")
    assert mistyped.returncode == 0 and f"no store in {tmp_path}/exma, so this starts a new store" in mistyped.stderr
    assert "no store" not in grader("user", "add", "bob", "--data", tmp_path / "exma").stderr


def test_a_quota_bounds_what_one_user_stores(serve, each_store):
    server = serve("--quota", 1, store=each_store, workers=0)
    ada, large = server.add_user("ada"), " " * 400_000
    answers = [ada.post("/api/submissions", problem="double", source=source) for source in (large, large, large, "")]
    assert [answer.status for answer in answers] == [202, 202, 403, 202] and "quota of 1 MiB" in answers[2].text


def test_the_owner_is_listed_last_and_never_ranked(serve):
    server = serve()
    ada = server.add_user("ada")
    server.owner.judge("double", multiplying(2))
    ada.judge("double", multiplying(3))
    rows = ada.get("/api/scoreboard")["rows"]
    assert [(row["user"], row.get("rank")) for row in rows] == [("ada", 1), ("owner", None)]
