"""`grader user`, signing in, and tokens."""
import json

import pytest
from harness import grader
from serving import OWNER_TOKEN, Client


def is_signed_in(client):
    return client.call("GET", "/api/session").status == 200


def test_an_account_is_added_reset_and_removed_while_the_server_runs(serve, each_store):
    server = serve(store=each_store, workers=0)
    password = server.user("add", "Zoë O'Neil")
    browser = server.sign_in("Zoë O'Neil", password)
    script = server.client(json.loads(server.user("token", "Zoë O'Neil", "--format", "json"))["token"])
    assert browser.get("/api/session") == script.get("/api/session") == {
        "user": "Zoë O'Neil", "owner": False, "feedback": "full", "version": grader("--version").stdout.split()[1]}
    assert [row["user"] for row in json.loads(server.user("list", "--format", "json"))["users"]] == [
        "Zoë O'Neil", "owner"]

    new_password = server.user("reset", "Zoë O'Neil")
    assert not is_signed_in(browser) and not is_signed_in(script)
    assert server.stranger.post("/api/session", name="Zoë O'Neil", password=password).status == 401
    browser = server.sign_in("Zoë O'Neil", new_password)

    server.user("remove", "Zoë O'Neil")
    assert not is_signed_in(browser) and "Neil" not in server.user("list")


def test_no_password_or_token_is_stored_or_logged(serve, tmp_path):
    server = serve(workers=0)
    token = server.add_user("ada", "a-memorable-password").token
    cookie = server.sign_in("ada", "a-memorable-password").headers["Cookie"].partition("=")[2]
    files = [path for path in (tmp_path / "store").iterdir() if path.is_file()]
    kept = b"".join(path.read_bytes() for path in files) + server.log().encode()
    assert b"$argon2id$" in kept
    for secret in ("a-memorable-password", token, cookie, OWNER_TOKEN, server.link.partition("=")[2]):
        assert secret.encode() not in kept
    assert all(path.stat().st_mode & 0o077 == 0 for path in [tmp_path / "store", *files])


@pytest.mark.parametrize("arguments, password, cause", [
    (["add", "ada"], "", "exists"), (["add", "a\x1bb"], "", "cannot be a name"), (["add", "x"], "short", "8 to 256"),
    (["add"], "", "needs a user's name"), (["remove", "owner"], "", "cannot be removed"),
    (["reset", "nobody"], "", "no user"), (["promote", "ada"], "", "can add, list")])
def test_a_wrong_user_command_says_why(server, arguments, password, cause):
    done = grader("user", *server.store, *arguments, env={"GRADER_PASSWORD": password})
    assert (done.returncode, done.stdout) == (2, "") and cause in done.stderr and "\x1b" not in done.stderr


def test_the_printed_link_signs_the_owner_in_until_signing_out(server):
    answer = server.stranger.call("GET", server.link.removeprefix(server.url))
    cookie, *attributes = answer.headers["Set-Cookie"].split("; ")
    assert (answer.status, answer.headers["Location"]) == (303, "/") and {"HttpOnly", "SameSite=Strict"} < {*attributes}
    browser = Client(server, {"Cookie": cookie})
    assert browser.get("/api/session")["owner"]
    assert browser.call("DELETE", "/api/session").status == 204 and not is_signed_in(browser)
    for query in ("", "?token", "?token=", "?token=wrong", f"?token={server.ada.token}"):
        assert "Set-Cookie" not in server.stranger.call("GET", f"/login{query}").headers


def test_an_api_token_is_shown_once_and_revoked_by_its_user_alone(server):
    made = server.ada.post("/api/tokens", label="laptop").json
    script = server.client(made.pop("token"))
    assert made in server.ada.get("/api/tokens")["tokens"] and made not in server.bob.get("/api/tokens")["tokens"]
    assert server.bob.call("DELETE", f"/api/tokens/{made['id']}").status == 404 and is_signed_in(script)
    assert server.ada.call("DELETE", f"/api/tokens/{made['id']}").status == 204 and not is_signed_in(script)


def test_changing_a_password_needs_the_old_one_and_signs_other_browsers_out(server):
    script, browser = server.add_user("cat"), server.sign_in("cat")
    for current, new, status in (("wrong", "another-password", 403), ("a-long-password", "short", 400),
                                 ("a-long-password", "another-password", 204)):
        assert is_signed_in(browser)
        assert script.call("PUT", "/api/password", {"current": current, "new": new}).status == status
    assert not is_signed_in(browser) and is_signed_in(server.sign_in("cat", "another-password"))


def test_a_wrong_name_and_a_wrong_password_look_alike(server):
    answers = [server.stranger.post("/api/session", name=name, password="") for name in ("ada", "nobody", "owner")]
    assert {(answer.status, answer.text) for answer in answers} == {(401, answers[0].text)}


def test_too_many_wrong_passwords_must_wait_and_a_forged_address_does_not_help(server):
    server.user("add", "dan", env={"GRADER_PASSWORD": "the-right-one"})
    statuses = [server.stranger.call("POST", "/api/session", {"name": "dan", "password": "wrong"},
                                     {"X-Forwarded-For": f"192.0.2.{attempt}"}).status for attempt in range(11)]
    assert statuses == [401] * 10 + [429]
    answer = server.stranger.post("/api/session", name="dan", password="the-right-one")
    assert answer.status == 429 and 0 < int(answer.headers["Retry-After"]) <= 300
    assert is_signed_in(server.sign_in("bob"))
