"""`grader submit`, and the grader without its server."""
import json
import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import BUILD, GRADER, ROOT, SUBMISSIONS, grader
from serving import OWNER_TOKEN, Server, multiplying, wait_until


def submit(url, *arguments, token=OWNER_TOKEN, **how):
    return grader("submit", "--server", url, *arguments, env={"GRADER_TOKEN": token}, **how)


def without_measurements(text):
    return json.loads(text, object_hook=lambda fields: {
        name: value for name, value in fields.items() if name not in ("cpu_ms", "wall_ms", "memory_kib")})


def test_the_report_and_the_exit_status_are_those_of_judge(tmp_path):
    with Server(tmp_path, "--workers", 1) as server:
        for sample, status in (("AC/scan.c", 0), ("WA/any_zero_blocks.c", 1), ("CE/defined_twice.c", 1)):
            arguments = ("jump", SUBMISSIONS / "jump" / sample, "--format", "json")
            there, here = submit(server.url, *arguments), grader("judge", *arguments)
            assert there.returncode == here.returncode == status
            assert without_measurements(there.stdout) == without_measurements(here.stdout)


@pytest.mark.parametrize("content, verdict", [
    (multiplying(2).replace("\n", "\r\n").encode("utf-16"), "AC"), (multiplying(2).encode() + b"// caf\xe9", "AC"),
    (b"", "CE"), (b"\x7fELF\0\0\0\1", "CE"), (b" " * (2 << 20), "CE")],
    ids=["utf-16", "latin-1", "empty", "binary", "huge"])
def test_any_file_gets_the_verdict_that_judge_gives(server, content, verdict):
    done = submit(server.link, "double", "-", "--format", "json", stdin=content, token=f" {server.ada.token}\n")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (int(verdict != "AC"), verdict)


def test_a_wrong_call_says_why(server):
    for url, problem, token, status, cause in [
            (server.url, "double", "", 2, "set GRADER_TOKEN"), (server.url, "double", "wrong", 2, "token is wrong"),
            (server.url, "double", "a\r\nX: y", 2, "control character"),
            (server.url, "duoble", OWNER_TOKEN, 2, 'did you mean "double"'),
            ("file:///nothing", "double", OWNER_TOKEN, 2, "--server takes a URL")]:
        for source in ("", "int x;"):
            done = submit(url, problem, "-", token=token, stdin=source)
            assert done.returncode == status and cause in done.stderr


def test_a_server_that_is_not_there_is_the_graders_failure():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = submit(f"127.0.0.1:{deaf.getsockname()[1]}", "double", "-")
    assert done.returncode == 3 and "cannot reach" in done.stderr


def test_it_waits_through_a_restart_of_the_server(serve):
    server = serve(workers=0)
    with ThreadPoolExecutor() as background:
        done = background.submit(submit, server.url, "double", "-", stdin=multiplying(2))
        wait_until(lambda: server.owner.get("/api/status")["queued"], "the submission")
        server.kill()
        server = serve("--port", server.port)
        assert done.result().returncode == 0, done.result().stderr
    assert len(server.owner.get("/api/submissions")["submissions"]) == 1


def test_the_grader_neither_loads_nor_needs_the_servers_libraries(tmp_path):
    def output_of(*command):
        env = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}
        return subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True, text=True).stdout

    loaded = output_of("ldd", GRADER)
    assert "libseccomp" in loaded and not any(name in loaded for name in ("microhttpd", "libpq", "curl", "sqlite"))
    plan = output_of("env", f"PKG_CONFIG_LIBDIR={tmp_path}", "PKG_CONFIG_PATH=", "make", "-n", "programs",
                     f"BUILD={tmp_path}/build")
    assert "grader/programs/grader/main.c" in plan and "grader/server" not in plan and "driver_postgres" not in plan
    shutil.copy(BUILD / "grader", tmp_path)
    done = subprocess.run([tmp_path / "grader", "serve"], capture_output=True, text=True)
    assert done.returncode == 3 and "make extras" in done.stderr
