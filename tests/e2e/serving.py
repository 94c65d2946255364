"""Real servers, workers and PostgreSQL clusters for tests and benchmarks, each in a folder of its own."""
import contextlib
import glob
import http.client
import itertools
import json
import os
import pwd
import re
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from pathlib import Path

from harness import GRADER, grader

OWNER_TOKEN = "the-owners-token-in-tests"
PATIENCE_SECONDS = 120


def write_double(parent):
    """The folder of a problem of two tests, for which `multiplying(2)` is right."""
    folder = parent / "double"
    folder.mkdir(parents=True)
    for number in (3, 4):
        (folder / f"{number}.in").write_text(f"{number}\n")
        (folder / f"{number}.ans").write_text(f"{2 * number}\n")
    return folder


def multiplying(factor):
    return f'#include <stdio.h>\nint main(void) {{ int n; scanf("%d", &n); printf("%d\\n", {factor} * n); }}\n'


def wait_until(condition, what):
    """The first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return value


def children_of(pid):
    children = []
    for listing in glob.glob(f"/proc/{pid}/task/*/children"):
        with contextlib.suppress(OSError):  # the thread has ended
            children += map(int, Path(listing).read_text().split())
    return children


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Answer:
    def __init__(self, response):
        self.status = response.status
        self.headers = response.headers
        self.bytes = response.read()
        self.text = self.bytes.decode("latin-1" if self.headers["Content-Type"] == "application/zip" else "utf-8")
        self.json = json.loads(self.text) if self.text and self.headers["Content-Type"] == "application/json" else None


class Client:
    """Calls the API with fixed headers. The server's `check`, if it has one, sees every answer."""

    def __init__(self, server, headers, token=None):
        self.server, self.headers, self.token = server, headers, token

    def call(self, method, path, body=None, headers=None):
        sent = {**self.headers}
        if body is not None:
            body = json.dumps(body) if isinstance(body, dict) else body
            sent["Content-Type"] = "application/json"
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.server.port, PATIENCE_SECONDS)) as link:
            link.request(method, path, body, {**sent, **(headers or {})})
            answer = Answer(link.getresponse())
        if self.server.check:
            self.server.check(method, path, answer)
        return answer

    def get(self, path):
        answer = self.call("GET", path)
        assert answer.status == 200, answer.text
        return answer.json

    def post(self, path, **fields):
        return self.call("POST", path, fields)

    def submit(self, problem, source, **fields):
        answer = self.post("/api/submissions", problem=problem, source=source, **fields)
        assert answer.status == 202, answer.text
        return answer.json["id"]

    def report(self, submission):
        return wait_until(lambda: self.get(f"/api/submissions/{submission}?wait=30").get("report"), "a verdict")

    def judge(self, problem, source, **fields):
        return self.report(self.submit(problem, source, **fields))


class Process:
    """The grader in the background, with its standard error in a file."""

    def __init__(self, *arguments, prefix=()):
        self.arguments, self.prefix = arguments, prefix
        self.errors = tempfile.TemporaryFile()
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            [*map(str, self.prefix), GRADER, *map(str, self.arguments)], stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE, stderr=self.errors, env={**os.environ, "GRADER_TOKEN": OWNER_TOKEN})
        return self

    def stop(self, how=signal.SIGTERM):
        """Its exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    def log(self):
        return os.pread(self.errors.fileno(), 1 << 24, 0).decode()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.errors.close()


class Server(Process):
    """`grader serve` on a free port, which a restart keeps. `store` is a folder or a PostgreSQL URL."""

    def __init__(self, store, *options, check=None, prefix=()):
        super().__init__(prefix=prefix)
        self.store = ("--database" if str(store).startswith("postgresql:") else "--data", store)
        self.options, self.check = options, check
        self.port = 0
        self.owner = self.client(OWNER_TOKEN)
        self.stranger = Client(self, {})

    def start(self):
        self.arguments = ("serve", "--port", self.port, *self.store, *self.options)
        super().start()
        greeting = (self.process.stdout.readline() + self.process.stdout.readline()).decode()
        found = re.search(r"(http\S+)\n.* port (\d+)", greeting)
        if not found:
            self.stop()
            raise RuntimeError(f"the server did not start: {self.log()}")
        self.link, self.port = found[1], int(found[2])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def client(self, token):
        return Client(self, {"Authorization": f"Bearer {token}"}, token)

    def user(self, *arguments, **how):
        """What `grader user` prints."""
        done = grader("user", *self.store, *arguments, **how)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def add_user(self, name, password="a-long-password"):
        """A client with the new user's API token."""
        self.user("add", "--", name, env={"GRADER_PASSWORD": password})
        return self.client(self.user("token", "--", name))

    def sign_in(self, name, password="a-long-password"):
        """A client with the user's cookie."""
        answer = self.stranger.post("/api/session", name=name, password=password)
        assert answer.status == 200, answer.text
        return Client(self, {"Cookie": answer.headers["Set-Cookie"].partition(";")[0]})

    def worker(self, *options, prefix=()):
        return Process("worker", *self.store, *options, prefix=prefix)

    def workers(self):
        """The process ids of its own workers."""
        return [pid for pid in children_of(self.process.pid) if is_alive(pid)]


def sqlite_sql(folder, script):
    """Runs a script on a folder's store. A SELECT gives its rows as psql does."""
    with contextlib.closing(sqlite3.connect(folder / "server.db", PATIENCE_SECONDS)) as database:
        rows = database.execute(script) if script.startswith("SELECT") else database.executescript(script)
        return "\n".join("|".join(map(str, row)) for row in rows)


class Postgres:
    """A cluster that listens only on a socket in its own folder. PostgreSQL will not run as root, so root lends
    the folder to `nobody`."""

    def __init__(self, durable=False):
        initdb = max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=shutil.which("initdb"))
        assert initdb, "PostgreSQL is not installed; `make test` installs it"
        self.programs = Path(initdb).parent
        self.folder = Path(tempfile.mkdtemp(prefix="grader-postgres-", dir="/tmp"))
        self.how = {"cwd": self.folder}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
            self.how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self.settings = ["-c", f"fsync={'on' if durable else 'off'}", "-c", "shared_buffers=32MB"]
        self.numbers = itertools.count()
        self.process = None

    def start(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                [self.programs / "postgres", "-D", "data", "-h", "", "-k", self.folder, *self.settings], stderr=log,
                **self.how)

        def is_ready():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            return subprocess.run([self.programs / "pg_isready", "-qd", self.url("postgres")]).returncode == 0

        wait_until(is_ready, "PostgreSQL")

    def stop(self):
        """As a crash does: without a checkpoint, so that the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(PATIENCE_SECONDS)

    def url(self, name):
        return f"postgresql://grader@/{name}?host={self.folder}"

    def sql(self, url, script):
        done = subprocess.run([self.programs / "psql", "-XAtq", "-v", "ON_ERROR_STOP=1", url], input=script,
                              capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def new_store(self):
        """The URL of an empty schema, which is far cheaper than a database."""
        name = f"store{next(self.numbers)}"
        self.sql(self.url("postgres"), f"CREATE SCHEMA {name}")
        return f"{self.url('postgres')}&options=-csearch_path%3D{name}"

    def __enter__(self):
        subprocess.run([self.programs / "initdb", "-D", "data", "-U", "grader", "-A", "trust", "-E", "UTF8",
                        "--no-locale", "--no-sync"], check=True, stdout=subprocess.DEVNULL, **self.how)
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
