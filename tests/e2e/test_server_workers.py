"""Workers: who runs what, taking turns, leases, and refusing work."""
import os
import signal
import tempfile
from pathlib import Path

from harness import grader
from server_fixtures import SLEEPER
from serving import PATIENCE_SECONDS, Process, children_of, is_alive, multiplying, wait_until, write_double

LONG_LIMIT = ("--time-limit", 300)


def state_of(server, submission):
    return server.owner.get(f"/api/submissions/{submission}")["state"]


def await_testing(server, submission):
    wait_until(lambda: server.owner.get(f"/api/submissions/{submission}").get("progress", {}).get("stage") == "testing",
               "the tests to start")


def descendants_of(pid):
    return [each for child in children_of(pid) for each in (child, *descendants_of(child))]


def test_nothing_runs_under_the_server_itself(serve, each_store, double):
    server = serve(*LONG_LIMIT, store=each_store, workers=0)
    with server.worker("--problems", double) as worker:
        assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"
        submission = server.owner.submit("double", SLEEPER)
        await_testing(server, submission)
        assert children_of(worker.process.pid) and not children_of(server.process.pid)
    assert state_of(server, submission) == "queued"


def test_a_submission_cannot_compile_the_store_into_itself(server):
    def verdict_with(path):
        return server.ada.judge("double", f'asm(".data; .incbin \\"{path}\\"; .text");\n' + multiplying(2))["verdict"]

    assert (verdict_with("/usr/include/stdio.h"), verdict_with(server.store[1] / "server.db")) == ("AC", "CE")


def test_a_killed_server_leaves_no_process_behind(serve):
    server = serve(*LONG_LIMIT)
    await_testing(server, server.owner.submit("double", SLEEPER))
    started = descendants_of(server.process.pid)
    assert len(started) > 1
    server.kill()
    wait_until(lambda: not any(map(is_alive, started)), "the workers and their programs to end")


def test_a_worker_is_given_neither_the_owners_token_nor_a_url_in_its_arguments(serve, postgres):
    server = serve(store=postgres.new_store())
    server.owner.judge("double", multiplying(2))
    worker = Path(f"/proc/{server.workers()[0]}")
    assert b"postgresql:" not in (worker / "cmdline").read_bytes()
    assert b"GRADER_TOKEN" not in (worker / "environ").read_bytes()


def test_one_users_flood_is_capped_and_does_not_starve_another(serve, each_store, double):
    server = serve(*LONG_LIMIT, store=each_store, workers=0)
    ada = server.add_user("ada")
    for source in [multiplying(3)] * 2 + [SLEEPER] * 98:
        server.owner.submit("double", source)
    refusal = server.owner.post("/api/submissions", problem="double", source="")
    assert refusal.status == 429 and refusal.headers["Retry-After"] and "100" in refusal.json["error"]
    hers = ada.submit("double", multiplying(2))
    with server.worker("--problems", double):
        assert ada.report(hers)["verdict"] == "AC"
        assert state_of(server, 3) != "done"


def test_a_lease_is_renewed_and_passes_on_when_its_worker_freezes(serve, postgres, double):
    url = postgres.new_store()
    server = serve(*LONG_LIMIT, store=url, workers=0)
    submission = server.owner.submit("double", SLEEPER)

    def job(column):
        return postgres.sql(url, f"SELECT {column} FROM jobs")

    with server.worker("--problems", double) as first:
        await_testing(server, submission)
        lease_end = job("lease_ends_at")
        wait_until(lambda: job("lease_ends_at") != lease_end, "a renewal")
        with server.worker("--problems", double) as second:
            first.process.send_signal(signal.SIGSTOP)
            try:
                postgres.sql(url, "UPDATE jobs SET lease_ends_at = now_ms()")  # saves waiting for it
                wait_until(lambda: job("worker").endswith(f":{second.process.pid}"), "the second worker's claim")
            finally:
                first.process.send_signal(signal.SIGCONT)
            first.stop()
            assert job("state, claims") == "running|2"


def test_a_submission_that_keeps_killing_workers_ends_as_ie(serve, each_store):
    server = serve(*LONG_LIMIT, store=each_store)
    killer, innocent = server.owner.submit("double", SLEEPER), server.owner.submit("double", multiplying(2))
    for _ in range(8):
        await_testing(server, killer)
        worker, = server.workers()
        os.kill(worker, signal.SIGKILL)
        wait_until(lambda: set(server.workers()) - {worker}, "another worker")
    report = server.owner.report(killer)
    assert report["verdict"] == "IE" and "8 workers" in str(report)
    assert "score" not in server.owner.get(f"/api/submissions/{killer}")
    assert server.owner.report(innocent)["verdict"] == "AC"


def test_a_worker_whose_problems_differ_refuses_the_work(serve, each_store, double, tmp_path):
    copy = write_double(tmp_path)
    server = serve(store=each_store, workers=0)
    lacking = grader("worker", *server.store)
    assert lacking.returncode == 2 and 'lacks the server\'s problem "double"' in lacking.stderr
    with server.worker("--problems", copy) as worker:
        assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"
        server.stop()
        changed = write_double(tmp_path / "changed")
        (changed / "3.ans").write_text("7\n")
        server = serve(store=each_store, problems=changed, workers=0)
        submission = server.owner.submit("double", multiplying(2))
        assert worker.process.wait(PATIENCE_SECONDS) == 2 and 'problem "double" differs' in worker.log()
    assert state_of(server, submission) == "queued"


def test_a_test_that_changes_under_a_worker_is_never_charged_to_a_submission(serve, tmp_path):
    problem = write_double(tmp_path)
    server = serve(problems=problem)
    assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"
    (problem / "3.ans").unlink()
    assert server.owner.judge("double", multiplying(2))["verdict"] in ("AC", "IE")


def test_a_worker_that_can_no_longer_compile_leaves_the_queue_to_others(serve, double):
    server = serve(workers=0)
    scratch = tempfile.TemporaryDirectory()
    os.chmod(scratch.name, 0o755)
    with scratch, server.worker("--problems", double, prefix=("env", f"TMPDIR={scratch.name}")) as broken:
        assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"
        scratch.cleanup()
        submission = server.owner.submit("double", multiplying(2))
        assert broken.process.wait(PATIENCE_SECONDS) == 3 and "TMPDIR" in broken.log()
    with server.worker("--problems", double):
        assert server.owner.report(submission)["verdict"] == "AC"


def test_a_submission_to_a_problem_that_is_gone_ends_as_ie(serve, tmp_path):
    other = write_double(tmp_path).rename(tmp_path / "other")
    server = serve(workers=0)
    submission = server.owner.submit("double", multiplying(2))
    server.stop()
    report = serve(problems=other).owner.report(submission)
    assert report["verdict"] == "IE" and "no longer has" in str(report)


def test_a_pool_of_workers_may_start_before_the_server(serve, postgres, double):
    url = postgres.new_store()
    with Process("worker", "--database", url, "--problems", double, "--workers", 2, "--time-factor", 3) as pool:
        wait_until(lambda: len(children_of(pool.process.pid)) == 2, "two workers")
        server = serve("--time-limit", 1, "--time-factor", 2, store=url, workers=0)
        report = server.owner.judge("double", multiplying(2))
        assert (report["verdict"], report["limits"]["cpu_ms"]) == ("AC", 6000)
        assert pool.stop() == 0


def test_the_server_says_when_its_database_is_away_and_carries_on_when_it_is_back(serve, postgres):
    server = serve(store=postgres.new_store())
    postgres.stop()
    try:
        assert server.stranger.call("GET", "/healthz").status == 503
        assert server.owner.post("/api/submissions", problem="double", source="").status == 503
    finally:
        postgres.start()
    assert server.owner.judge("double", multiplying(2))["verdict"] == "AC"
    assert len(server.owner.get("/api/submissions")["submissions"]) == 1
