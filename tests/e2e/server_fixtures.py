"""What the server's tests share: a problem that is quick to judge, and servers whose every answer is checked."""
import contextlib

import contract
import pytest
from serving import Postgres, Server, write_double

# Passes the first test of `double` and stays in the second.
SLEEPER = '#include <unistd.h>\nint main(void) { int n; scanf("%d", &n); sleep(n == 3 ? 0 : 200); puts("6"); }'


def checked_server(store, problems, *options, workers=1, prefix=()):
    return Server(store, "--problems", problems, "--quick", "--workers", workers, *options, check=contract.check,
                  prefix=prefix)


@pytest.fixture(scope="session")
def double(tmp_path_factory):
    return write_double(tmp_path_factory.mktemp("problems"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgres"])
def each_store(request, tmp_path):
    return request.getfixturevalue("postgres").new_store() if request.param == "postgres" else tmp_path / "store"


@pytest.fixture
def serve(tmp_path, double):
    """Starts servers that end with the test."""
    with contextlib.ExitStack() as stack:
        yield lambda *options, store=tmp_path / "store", problems=double, **how: stack.enter_context(
            checked_server(store, problems, *options, **how))


@pytest.fixture(scope="session")
def server(tmp_path_factory, double):
    """Shared, with the clients `ada` and `bob`. Tests leave those two accounts as they find them."""
    with checked_server(tmp_path_factory.mktemp("store"), double) as shared:
        shared.ada, shared.bob = shared.add_user("ada"), shared.add_user("bob")
        yield shared
