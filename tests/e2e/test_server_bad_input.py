"""Wrong, oversized, slow and cross-site requests, and wrong ways to start the server."""
import contextlib
import json
import select
import socket
import time

import pytest
from harness import grader
from serving import OWNER_TOKEN, PATIENCE_SECONDS, multiplying, wait_until, write_double

MIB = 1 << 20
SUBMISSION = {"problem": "double", "source": multiplying(2)}


def head_of_post(length):
    return (f"POST /api/submissions HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {OWNER_TOKEN}\r\n"
            f"Content-Length: {length}\r\n\r\n").encode()


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)


BAD_BODIES = {
    "empty": (b"", 400, "not valid JSON"),
    "cut short": (b'{"problem": "dou', 400, "not valid JSON"),
    "trailing text": (b"{} x", 400, "not valid JSON"),
    "not UTF-8": (b'{"problem": "double", "source": "\xff"}', 400, "UTF-8"),
    "NUL": (b'{"problem": "double", "source": "a\\u0000b"}', 400, "NUL"),
    "repeated key": (b'{"problem": "double", "source": "", "source": ""}', 400, "source"),
    "deep": (b"[" * 100000, 400, "JSON object"),
    "array": (b"[]", 400, "JSON object"),
    "no source": ({"problem": "double"}, 400, '"source"'),
    "number": ({**SUBMISSION, "problem": 1}, 400, '"problem"'),
    "style": ({**SUBMISSION, "style": "pascal"}, 400, '"style"'),
    "style that the problem lacks": ({**SUBMISSION, "style": "function"}, 400, "stdin style only"),
    "empty name": ({**SUBMISSION, "name": ""}, 400, '"name"'),
    "long name": ({**SUBMISSION, "name": "n" * 5000}, 400, '"name"'),
    "misspelt problem": ({**SUBMISSION, "problem": "tile"}, 404, 'did you mean "tiles"'),
    "long problem": ({**SUBMISSION, "problem": "x" + "é" * 1000}, 404, "no problem"),
    "large source": ({**SUBMISSION, "source": " " * (MIB + 1)}, 413, "1 MiB"),
    "large body": (b" " * (8 * MIB), 413, "1 MiB"),
    "large chunks": ((b" " * MIB,) * 8, 413, "1 MiB"),
}


@pytest.mark.parametrize("case", BAD_BODIES)
def test_a_bad_body_is_refused_with_the_cause_and_stores_nothing(server, case):
    body, status, cause = BAD_BODIES[case]
    before = server.bob.get("/api/submissions")
    answer = server.bob.call("POST", "/api/submissions", body)
    assert answer.status == status and cause in answer.json["error"]
    assert server.bob.get("/api/submissions") == before


def test_a_large_body_is_refused_before_it_is_sent(server):
    with connect(server) as link:
        link.sendall(head_of_post(1 << 40))
        assert link.recv(12) == b"HTTP/1.1 413"


def test_unfinished_large_bodies_fill_their_own_room_and_no_more(server):
    def status_of(size):
        return server.bob.call("POST", "/api/submissions", b" " * size).status

    with contextlib.ExitStack() as stack:
        def is_full():
            for _ in range(24):
                stack.enter_context(connect(server)).sendall(head_of_post(3 * MIB) + b" " * (3 * MIB - 1))
            return status_of(3 * MIB) == 429

        assert any(is_full() for _ in range(4))  # the server may not have read them all at first
        assert status_of(60000) == 400
    wait_until(lambda: status_of(3 * MIB) == 400, "the room to be free again")


def test_a_source_at_the_limit_with_a_bom_and_crlf_is_judged(server):
    source = ("\ufeff" + multiplying(2).replace("\n", "\r\n") + "//").encode()
    source += b"x" * ((MIB - len(source)) % 2) + "é".encode() * ((MIB - len(source)) // 2)
    assert len(source) == MIB and server.ada.judge("double", source.decode())["verdict"] == "AC"


@pytest.mark.parametrize("name", ["../../up.c", "/dev/stdin", "-o x", 'a"\n#error b', "@file"])
def test_a_sources_name_is_only_a_label(server, name):
    assert server.ada.judge("double", multiplying(2), name=name)["verdict"] == "AC"


def test_a_problems_name_is_never_taken_as_a_path(server, tmp_path, double):
    for name in (str(write_double(tmp_path)), str(double), "./jump", "../problems/jump", "jump/", "problems/jump", "."):
        for route in ("submissions", "runs", "explanations"):
            assert server.bob.post(f"/api/{route}", problem=name, source="", input="1").status == 404
        assert server.bob.call("GET", f"/api/problems/{name}").status == 404


@pytest.mark.parametrize("method, path, status", [
    ("GET", "/api/nothing", 404), ("PUT", "/api/submissions", 405), ("OPTIONS", "/api/submissions", 405),
    ("GET", "/api/submissions/x", 404), ("GET", "/api/submissions/99999999999999999999", 404),
    ("GET", "/api/submissions/1?wait=61", 400), ("GET", "/api/submissions?limit=0", 400),
    ("GET", "/api/submissions?before=1%20OR%201", 400), ("GET", "/api/submissions?user=%ff%27", 404),
    ("GET", "/api/submissions?problem=%0d%0aSet-Cookie:a", 404), ("GET", "/%ff%fe", 404),
    ("GET", "/../web/index.html", 404), ("GET", "/%2e%2e/web/index.html", 404), ("GET", "/../grader-server", 404)])
def test_a_bad_path_or_query_is_refused(server, method, path, status):
    answer = server.owner.call(method, path)
    assert answer.status == status and "Set-Cookie" not in answer.headers


def test_the_page_is_sent_again_only_when_it_has_changed(server):
    page = server.stranger.call("GET", "/")
    assert page.status == 200 and page.headers.get_content_type() == "text/html"
    assert server.stranger.call("GET", "/", headers={"If-None-Match": page.headers["ETag"]}).status == 304


def test_another_sites_page_cannot_use_a_signed_in_browser(server):
    browser = server.sign_in("bob")
    before = browser.get("/api/submissions")
    rebound = f"rebound.test:{server.port}"
    for headers in ({"Origin": "https://other.test"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"},
                    {"Origin": f"{server.url}0"}, {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"},
                    {"Host": rebound, "Origin": f"http://{rebound}", "Sec-Fetch-Site": "same-origin"}):
        assert browser.call("POST", "/api/submissions", SUBMISSION, headers).status == 403, headers
        assert browser.call("GET", "/api/submissions", headers=headers).status == 403, headers
        assert server.stranger.call("POST", "/api/session", {}, headers).status == 403, headers
    assert browser.call("POST", "/api/submissions", SUBMISSION, {"Content-Type": "text/plain"}).status == 415
    assert server.stranger.call("GET", "/", headers={"Host": rebound}).status == 403
    own = {"Origin": server.url, "Sec-Fetch-Site": "same-origin"}
    assert browser.call("GET", "/api/submissions", headers=own).json == before


def test_behind_a_proxy_the_public_url_is_the_servers_own(serve):
    server = serve("--public-url", "https://judge.test", workers=0)
    assert server.link.startswith("https://judge.test/login")
    answer = server.stranger.call("GET", server.link.removeprefix("https://judge.test"), headers={"Host": "judge.test"})
    assert "; Secure" in answer.headers["Set-Cookie"]
    assert server.owner.call("POST", "/api/submissions", SUBMISSION, {"Origin": "https://judge.test"}).status == 202


def test_idle_and_trickling_connections_are_closed_but_a_waiting_one_is_not(serve, double):
    server = serve(workers=0)
    submission = server.owner.submit(**SUBMISSION)
    with contextlib.ExitStack() as stack:
        waiting, idle, slow_head, slow_body = (stack.enter_context(connect(server)) for _ in range(4))
        waiting.sendall(f"GET /api/submissions/{submission}?wait=60 HTTP/1.0\r\n"
                        f"Authorization: Bearer {OWNER_TOKEN}\r\n\r\n".encode())
        slow_head.sendall(b"GET / HTTP/1.1\r\nX-Slow: ")
        slow_body.sendall(head_of_post(MIB))
        still_open = {idle, slow_head, slow_body}

        def all_are_closed():
            assert server.stranger.get("/healthz") == {"status": "ok"}
            still_open.difference_update(select.select(still_open, [], [], 0)[0])
            for link in still_open - {idle}:
                with contextlib.suppress(ConnectionError):
                    link.send(b"x")
            time.sleep(0.5)
            return not still_open

        wait_until(all_are_closed, "the slow connections to be closed")
        with server.worker("--problems", double), waiting.makefile() as answer:
            assert json.loads(answer.read().partition("\n\n")[2])["verdict"] == "AC"


def test_a_crowd_of_idle_connections_makes_room_for_a_real_one(serve):
    server = serve(workers=0, prefix=("prlimit", "--nofile=200"))
    with contextlib.ExitStack() as stack:
        crowd = [stack.enter_context(connect(server)) for _ in range(300)]
        assert server.owner.get("/api/session")["owner"]
        assert len(select.select(crowd, [], [], 0)[0]) < len(crowd), "the request had to wait for them to time out"


def test_a_wrong_start_says_why(server, tmp_path):
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "server.db").write_text("not a database, but someone's file " * 9)
    for options, cause in [
            (("--port", server.port), "choose another with --port"),
            (("--listen", "192.0.2.1"), "choose another with --listen"),
            (server.store, "a server is using"),
            (("--data", tmp_path / "damaged"), "not a database"),
            (("--data", tmp_path / "damaged" / "server.db"), "server.db"),
            (("--only", "tile"), 'did you mean "tiles"'),
            (("--public-url", "judge.test"), "--public-url takes"),
            (("--database", "mysql://a:hunter2@/c"), "postgresql://"),
            (("--database", f"postgresql://a:hunter2@/c?host={tmp_path}"), "PostgreSQL"),
            (("--database", f"postgresql:///c?host={tmp_path}", "--data", tmp_path), "not both")]:
        done = grader("serve", "--workers", 0, "--port", 0, *options, env={"XDG_DATA_HOME": str(tmp_path)})
        assert done.returncode == 2 and cause in done.stderr and "hunter2" not in done.stderr, options
    assert (tmp_path / "damaged" / "server.db").read_text().startswith("not a database")
