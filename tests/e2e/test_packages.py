"""The script that finds and installs the system's packages, on a PATH whose tools stand for other systems."""
import os

import pytest
from harness import ROOT
from shipping import run


def check(tmp_path, tools, *sets):
    for name, script in tools.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    return run("sh", ROOT / ".make/packages.sh", "check", *sets, env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
               statuses=(0, 1))


def test_this_machine_has_what_the_tests_need(tmp_path):
    assert check(tmp_path, {}, "build", "extras", "test").returncode == 0


@pytest.mark.parametrize("tools, needed_by, told", [
    ({"getconf": "exit 1"}, "build", "needs Linux with glibc"),
    ({"gcc": 'case "$*" in *sanitize*) exit 1;; esac; PATH="${PATH#*:}" gcc "$@"'}, "build", "libasan libubsan"),
    ({"clang": "exit 1"}, "test", "libclang-rt-dev"),
    ({"pkg-config": 'case "$*" in *3.35*) exit 1;; esac'}, "extras", "libsqlite3-dev")])
def test_what_a_system_lacks_is_named(tmp_path, tools, needed_by, told):
    done = check(tmp_path, tools, needed_by)
    assert done.returncode == 1 and told in done.stderr and "apk" not in done.stderr
