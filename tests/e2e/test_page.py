"""The page, in Chromium, and under `make soak` in Firefox. The tests themselves are in tests/browser."""
import re
import shutil

import pytest
from browsing import SCRIPTS, browse


def assert_all_passed(done, files):
    written = sum(len(re.findall(r"^scenario\(", path.read_text(), re.MULTILINE)) for path in files)
    assert done.returncode == 0, done.stdout
    assert re.search(rf"\bpass {written}\b", done.stdout), done.stdout


def test_everyday_use(tmp_path):
    done = browse(tmp_path, "everyday.js", users=("ada", "bob", "cyd", "dan", "eve"))
    assert_all_passed(done, SCRIPTS.glob("*.test.js"))


def test_an_exam(tmp_path):
    done = browse(tmp_path, "exam.js", users=("ada",), server_options=("--feedback", "verdict", "--workers", "0"))
    assert_all_passed(done, [SCRIPTS / "exam.js"])


def test_a_hiring_screen(tmp_path):
    assert_all_passed(browse(tmp_path, "hiring.js", users=()), [SCRIPTS / "hiring.js"])


@pytest.mark.soak
def test_everyday_use_in_firefox(tmp_path, scale):
    if scale(True, False):
        pytest.skip("only `make soak` starts Firefox")
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "Firefox is missing: run `make soak`"
    done = browse(tmp_path, "firefox.js", firefox, users=("ada",))
    assert done.returncode == 0 and re.search(r"\bpass 1\b", done.stdout), done.stdout
