import os

import pytest
from harness import BUILD
from machines import installation, machine, open_folder, own_machine  # noqa: F401
from totalling import total  # noqa: F401

pytest_plugins = ["server_fixtures"]


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long checks whole")


def pytest_configure():
    """Keeps the tests out of the user's own folders."""
    os.environ["XDG_CACHE_HOME"] = str(BUILD / "test-cache")
    os.environ["XDG_DATA_HOME"] = str(BUILD / "test-data")
    for name in ("NO_COLOR", "GRADER_TOKEN", "GRADER_SEED", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GRADER_DATABASE",
                 "GRADER_SERVER", "GRADER_PASSWORD"):
        os.environ.pop(name, None)


@pytest.fixture(scope="session")
def scale(request):
    """scale(small, whole) is `whole` under `make soak`."""
    return lambda small, whole: whole if request.config.getoption("--soak") else small
