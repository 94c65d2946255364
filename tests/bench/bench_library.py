"""Whether judging one problem, and starting the server, take longer with a larger library."""
import shutil
import subprocess
from functools import partial

from measure import GRADER, ROOT, SUBMISSIONS, compare, run, target

MANY = 1000
ROUNDS = 15


def install(prefix, count):
    """A copy of the build, whose library is filled up to `count` problems."""
    shipped = prefix / "lib" / "grader"
    shutil.copytree(GRADER.parent / "lib" / "grader", shipped)
    for number in range(count - len(list((shipped / "problems").iterdir()))):
        shutil.copytree(ROOT / "problems" / "two-sum", shipped / "problems" / f"added-{number}")
    return shutil.copy(GRADER, prefix)


def start_server(grader, data):
    """Returns once it listens, and has been told to stop."""
    server = subprocess.Popen([grader, "serve", "--port", "0", "--workers", "0", "--data", data],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    if b" port " not in server.stdout.readline() + server.stdout.readline():
        raise RuntimeError("the server did not start")
    server.terminate()
    return server


def measure(what, action, graders):
    actions = {f"{what}, {count} problems": partial(action, grader) for count, grader in graders.items()}
    few, many = compare(actions, rounds=ROUNDS).values()
    target(f"{what}, {MANY} problems against {min(graders)}", many / few, at_most=1.2)


def main(folder):
    graders = {count: install(folder / str(count), count) for count in (len(list(ROOT.glob("problems/*"))), MANY)}
    source = min((SUBMISSIONS / "tiles" / "AC").iterdir())
    run(GRADER, "judge", "tiles", source, "--quick")
    measure("judge tiles --quick", lambda grader: run(grader, "judge", "tiles", source, "--quick"), graders)
    # A store for each round, since the server of the last one may still be stopping.
    servers = []
    for what in ("the server's first start", "the server's next start"):
        stores = {grader: [f"{grader}-store-{number}" for number in range(ROUNDS)] for grader in graders.values()}
        measure(what, lambda grader: servers.append(start_server(grader, stores[grader].pop())), graders)
        while servers:
            servers.pop().communicate()
