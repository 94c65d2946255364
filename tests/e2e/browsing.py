"""Runs the scripts of tests/browser against a server of their own. As a program, it takes the screenshots."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import GRADER, ROOT
from serving import Server

SCRIPTS = ROOT / "tests" / "browser"
PROBLEMS = ("--problems", SCRIPTS / "samples")
PASSWORD = "correct horse battery"
# The first is Chromium without its windows and toolbars, which cost more CPU time than the page does.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def browse(folder, script, *arguments, users, server_options=()):
    """The finished node process. The server has the problems in samples/ too."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert chromium and (SCRIPTS / "node_modules").is_dir(), "Chromium or Playwright is missing: run `make test`"
    with Server(folder, *PROBLEMS, *server_options) as server:
        for name in users:
            server.user("add", name, env={"GRADER_PASSWORD": PASSWORD})
        commands = {"serve": ("serve", "--port", server.port, *server.store, *server.options),
                    "worker": ("worker", *server.store, *PROBLEMS), "user": ("user", *server.store)}
        stage = {"url": server.url, "link": server.link, "password": PASSWORD, "chromium": chromium,
                 "pid": server.process.pid, **{name: [*map(str, (GRADER, *words))] for name, words in commands.items()}}
        # Chromium writes under HOME and the XDG folders, even with a profile elsewhere.
        home = {name: str(folder / "home") for name in ("HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")}
        return subprocess.run(
            ["node", SCRIPTS / script, *arguments], env={**os.environ, **home, "PAGE_STAGE": json.dumps(stage)},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=900)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        done = browse(Path(scratch), "screenshots.js", sys.argv[1], users=("ada", "bob"))
    print(done.stdout, end="")
    sys.exit(done.returncode)
