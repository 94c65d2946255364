"""The grader as it is handed to others: tarballs, repositories and installations, each inside a test's folder."""
import os
import subprocess
from pathlib import Path

from harness import ROOT

# An enclosing make must not pass its jobs or its variables on, nor a caller its own place to install.
NOT_INHERITED = ("MAKEFLAGS", "MFLAGS", "MAKELEVEL", "DESTDIR", "PREFIX", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")


def run(*command, env=None, statuses=(0,), timeout=1800, **how):
    inherited = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED}
    done = subprocess.run([*map(str, command)], env={**inherited, **{k: str(v) for k, v in (env or {}).items()}},
                          stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=timeout, **how)
    assert done.returncode in statuses, done.stdout + done.stderr
    return done


def make(*arguments, checkout=ROOT, **how):
    return run("make", "--no-print-directory", "-C", checkout, *arguments, **how)


def tarball(folder):
    return Path(make("dist", f"PACKAGES={folder}").stdout.splitlines()[-1])


def unpacked_tarball(folder):
    checkout = folder / "unpacked"
    checkout.mkdir()
    run("tar", "-xzf", tarball(folder), "-C", checkout, "--strip-components", "1")
    return checkout


def git_url(folder):
    """Of a new repository that holds the sources as they are now, committed or not."""
    checkout = unpacked_tarball(folder)
    unconfigured = {"GIT_CONFIG_GLOBAL": os.devnull}
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--message=All"]):
        run("git", *command, cwd=checkout, env=unconfigured)
    return checkout.as_uri()
