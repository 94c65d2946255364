"""What the server adds to a judging, how it scales with workers and with stored submissions, and its idle size."""
import contextlib
import os
import re
import sys
from pathlib import Path

from measure import GRADER, ROOT, SUBMISSIONS, compare, run, target

sys.path.append(str(ROOT / "tests" / "e2e"))
from serving import OWNER_TOKEN, Postgres, Server, sqlite_sql  # noqa: E402

SAMPLE = SUBMISSIONS / "jump" / "AC" / "scan.c"
BATCH = 12
USERS = 100
READS = 20
READ_PATHS = ("/api/submissions", "/api/submissions?user=user7", "/api/submissions?problem=tiles&before=5000",
              "/api/scoreboard")
FILL = f"""
WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i <= {USERS})
INSERT INTO users (id, name, created_at) SELECT i, 'user' || i, 0 FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < COUNT)
INSERT INTO submissions (id, user_id, problem, name, submitted_at, verdict, score)
SELECT i, 2 + i % {USERS}, CASE i / {USERS} % 3 WHEN 0 THEN 'tiles' WHEN 1 THEN 'jump' ELSE 'jump-min' END,
       'solution.c', i, 'WA', i * 7 % 97 FROM n;
INSERT INTO contents SELECT id, '{"s" * 400}', '{{"report": "{"r" * 600}"}}' FROM submissions;
INSERT INTO attempts SELECT user_id, problem, count(*) FROM submissions GROUP BY user_id, problem;
"""


def memory_mib(pid, field):
    return int(re.search(rf"{field}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024


def measure_delay_and_memory(name, store):
    with Server(store) as server:
        actions = {
            "grader judge": lambda: run(GRADER, "judge", "jump", SAMPLE),
            f"grader submit, {name}": lambda: run(GRADER, "submit", "jump", SAMPLE, "--server", server.url,
                                                  env={**os.environ, "GRADER_TOKEN": OWNER_TOKEN})}
        for action in [*actions.values()] * 3:
            action()
        here, there = compare(actions, rounds=15).values()
        target(f"submit to verdict, beyond grader judge, {name}", there - here, at_most=30, unit="ms")
        server.add_user("ada")
        server.sign_in("ada").get("/api/problems/tiles")
        for worker in server.workers():
            print(f"  {'an idle worker, resident':<58}{memory_mib(worker, 'Rss'):9.1f} MiB")
        target(f"the idle server after that work, resident, {name}", memory_mib(server.process.pid, "Rss"), at_most=30,
               unit="MiB")


def measure_workers(cluster):
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        print("  two workers against one: not measured, since it needs two cores")
        return

    def judge_batch(server):
        submissions = [server.owner.submit("jump", SAMPLE.read_text()) for _ in range(BATCH)]
        assert all(server.owner.report(submission)["verdict"] == "AC" for submission in submissions)

    with contextlib.ExitStack() as stack:
        actions = {}
        for count in (1, 2):
            server = stack.enter_context(Server(cluster.new_store(), "--workers", 0))
            for core in cores[:count]:
                stack.enter_context(server.worker("--jobs", 1, prefix=("taskset", "-c", core)))
            judge_batch(server)
            actions[f"{BATCH} submissions, {count} of one core"] = lambda server=server: judge_batch(server)
        one, two = compare(actions, rounds=3).values()
    target("two one-core workers against one, PostgreSQL", one / two, at_least=1.8)


def measure_reads(name, new_store, sql):
    with contextlib.ExitStack() as stack:
        servers = {count: stack.enter_context(Server(new_store(count), "--workers", 0)) for count in (10000, 100000)}
        for count, server in servers.items():
            sql(server.store[1], FILL.replace("COUNT", str(count)))
        for path in READ_PATHS:
            few, many = compare({
                f"{READS} times, {count} stored": lambda server=server: [server.owner.get(path) for _ in range(READS)]
                for count, server in servers.items()}).values()
            target(f"{path}, {name}", many / few, at_most=2)


def main(folder):
    with Postgres(durable=True) as cluster:
        measure_delay_and_memory("SQLite", folder / "store")
        measure_delay_and_memory("PostgreSQL", cluster.new_store())
        measure_workers(cluster)
        measure_reads("SQLite", lambda count: folder / str(count), sqlite_sql)
        # Autovacuum would have gathered the statistics while so many rows came in.
        measure_reads("PostgreSQL", lambda _: cluster.new_store(), lambda url, fill: cluster.sql(url, fill + "ANALYZE"))
