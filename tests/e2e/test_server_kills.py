"""Clients submit while the server, the workers and the database are killed."""
import contextlib
import http.client
import os
import random
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from serving import Postgres, Server, multiplying, sqlite_sql, wait_until

SOURCES = {"AC": multiplying(2), "WA": multiplying(3), "RE": "int main(void) { return 1; }", "CE": "int main("}
# Notes every verdict that is committed, so that a second one cannot hide behind the first.
AUDIT = {
    "sqlite": """CREATE TABLE audit (id BIGINT);
        CREATE TRIGGER audit AFTER UPDATE OF verdict ON submissions BEGIN INSERT INTO audit VALUES (NEW.id); END""",
    "postgres": """CREATE TABLE audit (id BIGINT);
        CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN INSERT INTO audit VALUES (NEW.id); RETURN NULL; END';
        CREATE TRIGGER audit AFTER UPDATE OF verdict ON submissions FOR EACH ROW EXECUTE FUNCTION audit()""",
}


def insist(client, *request):
    """The first answer that is not a sign of an outage or of a full queue."""
    def attempt():
        with contextlib.suppress(OSError, http.client.HTTPException):
            answer = client.call(*request)
            if answer.status not in (429, 503):
                return answer
        time.sleep(0.2)

    return wait_until(attempt, "an answer")


def submit_all(client, numbers, acknowledged, verdicts, ended):
    """One at a time, so that submitting goes on for as long as the killing does."""
    for number in numbers:
        assert not ended.is_set()
        wanted = list(SOURCES)[number % len(SOURCES)]
        body = {"problem": "double", "source": SOURCES[wanted], "name": f"{number}.c"}
        receipt = insist(client, "POST", "/api/submissions", body, {"Idempotency-Key": str(number)})
        assert receipt.status == 202, receipt.text
        acknowledged[receipt.json["id"]] = wanted
        while (answer := insist(client, "GET", receipt.headers["Location"] + "?wait=30")).json["state"] != "done":
            assert not ended.is_set()
        assert (answer.json["report"]["submission"], answer.json["report"]["verdict"]) == (f"{number}.c", wanted)
        verdicts.append(number)


@pytest.mark.soak
@pytest.mark.parametrize("kind", AUDIT)
def test_every_acknowledged_submission_ends_with_one_right_verdict(kind, scale, double, tmp_path):
    total, client_count, verdicts_between_kills = scale((24, 6, 4), (1000, 50, 20))
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(Postgres(durable=scale(False, True))) if kind == "postgres" else None
        store = cluster.new_store() if cluster else tmp_path
        server = stack.enter_context(Server(store, "--problems", double, "--quick", "--workers", 1))
        worker = stack.enter_context(server.worker("--problems", double))
        users = [server.add_user(f"user{number}") for number in range(scale(2, 10))]

        def sql(script):
            return cluster.sql(store, script) if cluster else sqlite_sql(store, script)

        def kill_server():
            server.kill()
            server.start()

        def kill_workers():
            for pid in server.workers():
                os.kill(pid, signal.SIGKILL)
            worker.kill()
            worker.start()

        def crash_postgres():
            cluster.stop()
            cluster.start()

        sql(AUDIT[kind])
        acknowledged, verdicts, kills, draw = {}, [], Counter(), random.Random(1)
        ways = [kill_server, kill_workers] + [crash_postgres] * bool(cluster)
        background, ended = stack.enter_context(ThreadPoolExecutor(client_count)), threading.Event()
        stack.callback(ended.set)
        clients = [background.submit(submit_all, users[first % len(users)], range(first, total, client_count),
                                     acknowledged, verdicts, ended) for first in range(client_count)]

        def await_verdicts(count):
            """A client's failure is raised here."""
            while (seen := len(verdicts)) < count:
                wait_until(lambda: len(verdicts) > seen or any(each.done() and each.result() for each in clients),
                           "a verdict")

        for step, count in enumerate(range(1, total - client_count, verdicts_between_kills)):
            await_verdicts(count)
            time.sleep(draw.uniform(0, 0.05))
            ways[step % len(ways)]()
            kills[ways[step % len(ways)].__name__] += 1
            if scale(True, False):
                sql("UPDATE jobs SET lease_ends_at = 0")  # the small run does not wait for leases to run out
        await_verdicts(total)

        print(f"\n{kind}: {len(acknowledged)} submissions from {client_count} clients; {dict(kills)}")
        stored = dict(row.split("|") for row in sql("SELECT id, verdict FROM submissions").split())
        assert len(acknowledged) == total and stored == {str(id): verdict for id, verdict in acknowledged.items()}
        assert sorted(sql("SELECT id FROM audit").split()) == sorted(stored)
        assert sql("SELECT count(*) FROM jobs") == "0" and sql("SELECT sum(total) FROM attempts") == str(total)
