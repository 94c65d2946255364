"""The page, in Chromium. The tests themselves are tests/browser/*.test.js."""
import re

import pytest
from browsing import SCRIPTS, browse

SERVER_OPTIONS = {"exam.test.js": ("--feedback", "verdict")}


@pytest.mark.parametrize("script", sorted(path.name for path in SCRIPTS.glob("*.test.js")))
def test_in_a_browser(script, tmp_path):
    done = browse(tmp_path, script, server_options=SERVER_OPTIONS.get(script, ()))
    assert done.returncode == 0, done.stdout
    assert re.search(r"\bpass [1-9]", done.stdout), done.stdout
