"""Runs the scripts of tests/browser against a server of their own. As a program, it takes the screenshots."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ROOT
from serving import Server

SCRIPTS = ROOT / "tests" / "browser"
PASSWORD = "correct horse battery"


def browse(folder, script, *arguments, server_options=()):
    """The finished node process. The server has the users ada and bob, and the problems in samples/ too."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium and (SCRIPTS / "node_modules").is_dir(), "Chromium or Playwright is missing: run `make test`"
    with Server(folder, "--problems", SCRIPTS / "samples", *server_options) as server:
        for name in ("ada", "bob"):
            server.add_user(name, PASSWORD)
        stage = {"url": server.url, "link": server.link, "password": PASSWORD, "chromium": chromium}
        # Chromium writes under HOME and the XDG folders, even with a profile elsewhere.
        home = {name: str(folder / "home") for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")}
        return subprocess.run(
            ["node", SCRIPTS / script, *arguments], env={**os.environ, **home, "PAGE_STAGE": json.dumps(stage)},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=900)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        done = browse(Path(scratch), "screenshots.js", sys.argv[1])
    print(done.stdout, end="")
    sys.exit(done.returncode)
