"""The store on PostgreSQL, stores of earlier releases, and `grader migrate`."""
import os
import re
import subprocess

from harness import BUILD, ROOT, grader
from serving import multiplying, sqlite_sql

STORES = ROOT / "tests" / "stores"
ADAS_STORED_TOKEN = "grader_979de878ba2a9009ef7d7081d0e32006a626e595053cbc70"


def test_the_stores_unit_tests_pass_on_postgresql_too(postgres):
    url = postgres.url("postgres")
    done = subprocess.run([BUILD / "unit-tests", "test_store_"], env={**os.environ, "GRADER_TEST_POSTGRES": url},
                          capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    schemas = postgres.sql(url, "SELECT count(*) FROM pg_namespace WHERE nspname LIKE 'test%'")
    assert int(schemas) >= int(re.search(r"tests +(\d+)", done.stdout)[1]) > 0


def restore_sqlite(folder):
    folder.mkdir()
    sqlite_sql(folder, (STORES / "format-1.sqlite.sql").read_text())
    return folder


def check_format_1(serve, store):
    """All that the stored dumps hold is there, and the server carries on from it."""
    server = serve(store=store)
    ada = server.client(ADAS_STORED_TOKEN)
    assert server.sign_in("ada").get("/api/session")["user"] == "ada"
    assert ada.get("/api/submissions/2")["source"] == multiplying(2) + "/* é */\n"
    assert [server.owner.report(id)["verdict"] for id in (1, 2, 3, 4)] == ["WA", "AC", "CE", "AC"]
    assert server.owner.get("/api/submissions/3")["user"] == "bob (removed 3)"
    row, = ada.get("/api/scoreboard")["rows"]
    assert (row["score"], row["problems"]["double"]["attempts"], row["problems"]["double"]["submission"]) == (100, 3, 2)
    assert server.add_user("bob").submit("double", multiplying(2)) == 5
    server.stop()
    exam = serve("--feedback", "verdict", store=store, workers=0)
    assert exam.owner.get("/api/status")["seed"] == "9077177141148951088"
    assert exam.client(ADAS_STORED_TOKEN).report(1)["verdict"] == "WA"


def test_a_sqlite_store_of_format_1_still_works(serve, tmp_path):
    check_format_1(serve, restore_sqlite(tmp_path / "old"))


def test_a_postgresql_store_of_format_1_still_works(serve, postgres):
    url = postgres.new_store()
    postgres.sql(url, (STORES / "format-1.postgres.sql").read_text())
    check_format_1(serve, url)


def test_migrate_moves_everything_once_and_leaves_the_folder(serve, postgres, tmp_path):
    folder, url = restore_sqlite(tmp_path / "old"), postgres.new_store()
    done = grader("migrate", "--data", folder, "--database", url)
    assert done.returncode == 0 and "4 submissions" in done.stdout
    again = grader("migrate", "--data", folder, "--database", url)
    assert again.returncode == 2 and "give an empty database" in again.stderr
    check_format_1(serve, url)
    assert sqlite_sql(folder, "SELECT count(*), count(verdict) FROM submissions") == "4|3"


def test_migrate_refuses_a_folder_that_is_in_use_or_has_no_store(server, postgres, tmp_path):
    for folder, cause in ((server.store[1], "a server is using"), (tmp_path, "there is no store")):
        done = grader("migrate", "--data", folder, "--database", postgres.new_store())
        assert done.returncode == 2 and cause in done.stderr


def test_a_migration_that_fails_copies_nothing(postgres, tmp_path):
    folder, url = restore_sqlite(tmp_path / "old"), postgres.new_store()
    sqlite_sql(folder, "UPDATE contents SET source = CAST(x'ff' AS TEXT) WHERE submission_id = 4")
    done = grader("migrate", "--data", folder, "--database", url)
    assert done.returncode != 0 and "cannot copy the table contents" in done.stderr
    assert postgres.sql(url, "SELECT name FROM users") == "owner"


def test_a_backup_taken_while_serving_can_be_served(server, serve, tmp_path):
    submission = server.ada.submit("double", multiplying(2))
    report = server.ada.report(submission)
    sqlite_sql(server.store[1], f"VACUUM INTO '{tmp_path}/server.db'")
    assert serve(store=tmp_path, workers=0).client(server.ada.token).report(submission) == report


def test_a_postgresql_dump_can_be_restored_and_served(serve, postgres):
    url = postgres.new_store()
    server = serve(store=url, workers=0)
    submission = server.owner.submit("double", multiplying(2))
    schema = postgres.sql(url, "SELECT current_schema()")
    dump = subprocess.check_output([postgres.programs / "pg_dump", "-Fc", "--schema", schema, url])
    server.stop()
    postgres.sql(url, f"DROP SCHEMA {schema} CASCADE")
    subprocess.run([postgres.programs / "pg_restore", "-d", url], input=dump, check=True)
    assert serve(store=url).owner.report(submission)["verdict"] == "AC"
