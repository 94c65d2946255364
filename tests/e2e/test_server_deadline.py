"""Candidates submit in the last seconds of an assignment, racing themselves, while the server is killed."""
import contextlib
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from assigning import RIGHT, WRONG, Assigned, from_now
from serving import Postgres, Server, wait_until
from test_server_kills import insist

ATTEMPTS, RACERS = 2, 3


def stored_submissions(owner):
    page = owner.get("/api/submissions?limit=200")
    yield from page["submissions"]
    while "next" in page:
        page = owner.get(f"/api/submissions?limit=200&before={page['next']}")
        yield from page["submissions"]


@pytest.mark.soak
@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_what_is_acknowledged_by_the_deadline_counts_once_and_nothing_else_does(kind, scale, double, tmp_path):
    candidate_count, seconds = scale((10, 4), (200, 10))
    with contextlib.ExitStack() as stack:
        cluster = stack.enter_context(Postgres(durable=scale(False, True))) if kind == "postgres" else None
        store = cluster.new_store() if cluster else tmp_path
        server = stack.enter_context(Server(store, "--problems", double, "--quick", "--workers", 1))
        screen = Assigned(server, "screen", minutes=60, attempts=ATTEMPTS, feedback="verdict")
        candidates = {f"c{number}": screen.invite(f"c{number}") for number in range(candidate_count)}
        assert all(screen.start(client).status == 200 for client in candidates.values())
        screen.change(closes=from_now(seconds=seconds + 1))
        closes_ms = server.owner.get(screen.path)["closes_at"]
        chance = random.Random(17)
        # The first comes at once, and the last is sure to be late.
        leads = [seconds + 1, *(chance.uniform(-0.5, seconds) for _ in range(candidate_count - 2)), -0.1]
        answers = []

        def submit(name, lead, racer, source):
            time.sleep(max(0, closes_ms / 1000 - lead - time.time()))
            body = {"problem": "double", "source": source, "assignment": "screen"}
            answer = insist(candidates[name], "POST", "/api/submissions", body, {"Idempotency-Key": str(racer)})
            answers.append((name, source, answer))

        with ThreadPoolExecutor(candidate_count * RACERS) as pool:
            sent = [pool.submit(submit, name, lead, racer, chance.choice((RIGHT, WRONG)))
                    for name, lead in zip(candidates, leads) for racer in range(RACERS)]
            for share in (0.25, 0.6):
                wait_until(lambda: len(answers) >= share * len(sent), "submissions")
                server.kill()
                server.start()
            for future in sent:
                future.result()

        acknowledged = {answer.json["id"]: (name, source) for name, source, answer in answers if answer.status == 202}
        refusals = Counter("ended" in answer.text for _, _, answer in answers if answer.status == 403)
        assert len(acknowledged) + refusals.total() == len(sent) and acknowledged and refusals[True] >= RACERS
        wait_until(lambda: server.owner.get("/api/status").items() >= {"queued": 0, "running": 0}.items(), "verdicts")
        stored = list(stored_submissions(server.owner))
        assert {each["id"]: each["user"] for each in stored} == {id: name for id, (name, _) in acknowledged.items()}
        assert max(each["submitted_at"] for each in stored) <= closes_ms
        assert max(Counter(each["user"] for each in stored).values()) == ATTEMPTS
        solvers = {name for name, source in acknowledged.values() if source == RIGHT}
        assert {name: row["total"] for name, row in screen.gradebook().items()} == {
            name: "10" if name in solvers else "0" for name in candidates}, (stored, server.log())
        print(f"{kind}: {len(acknowledged)} stored, {refusals[False]} past their attempts, {refusals[True]} late")
