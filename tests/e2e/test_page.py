"""The page, in Chromium. The tests themselves are in tests/browser."""
import re

from browsing import SCRIPTS, browse


def assert_all_passed(done, files):
    written = sum(len(re.findall(r"^scenario\(", path.read_text(), re.MULTILINE)) for path in files)
    assert done.returncode == 0, done.stdout
    assert re.search(rf"\bpass {written}\b", done.stdout), done.stdout


def test_everyday_use(tmp_path):
    done = browse(tmp_path, "everyday.js", users=("ada", "bob", "cyd", "dan"))
    assert_all_passed(done, SCRIPTS.glob("*.test.js"))


def test_an_exam(tmp_path):
    done = browse(tmp_path, "exam.js", users=("ada",), server_options=("--feedback", "verdict", "--workers", "0"))
    assert_all_passed(done, [SCRIPTS / "exam.js"])
