"""The platforms that the sandbox must hold on, each made from this one by taking features away."""
import ctypes
import functools
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from harness import BUILD, ROOT

SAMPLES = ROOT / "tests" / "sandbox" / "samples"
IS_ROOT = os.geteuid() == 0
ORDINARY_USER = 4242
NOBODY = 65534
CONTAINER = ("namespaces", "personality", "capabilities")
PLATFORMS = {
    "native": (),
    "github": ("mounts",),
    "docker": CONTAINER,
    "docker-without-landlock": (*CONTAINER, "landlock"),
    "wsl2": ("notifications",),
    "gvisor": ("landlock", "notifications", "capabilities"),
}
EVERY_MACHINE = [f"{platform}-{user}" for platform in PLATFORMS for user in ("root", "user")
                 if (platform, user) != ("docker-without-landlock", "user")]


class Machine(NamedTuple):
    home: Path  # holds the programs and the cache
    lacks: tuple
    user: int

    def without(self, *features):
        return self._replace(lacks=self.lacks + features)

    @property
    def program_user(self):
        return self.user or NOBODY

    @property
    def cache(self):
        return self.home / f"cache-{self.user}"

    @property
    def confinement(self):
        """What the sandbox should choose, worked out without asking it."""
        if not {"namespaces", "mounts"} & set(self.lacks) and can_mount(self.user):
            return "namespaces"
        if "landlock" not in self.lacks and has_landlock():
            return "landlock"
        return "chroot" if self.user == 0 and "chroot" not in self.lacks else "none"

    def run(self, program, *arguments, stdin=""):
        prefix = [self.home / "sandbox" / "without", ",".join(self.lacks)] if self.lacks else []
        return subprocess.run(
            [*map(str, [*prefix, self.home / program, *arguments])], input=stdin, capture_output=True, text=True,
            cwd="/", timeout=600, env={**os.environ, "XDG_CACHE_HOME": str(self.cache), "TMPDIR": "/tmp"},
            **as_user(self.user))

    def report(self, command, *arguments, stdin=""):
        done = self.run("grader", command, "--format", "json", *arguments, stdin=stdin)
        assert done.returncode in (0, 1), done.stdout + done.stderr
        return json.loads(done.stdout)

    def confined(self, profile, program, words):
        """What the program printed for each word, or "stopped CALL"."""
        done = self.run("sandbox/confined", profile, program, *words)
        assert done.returncode == 0, done.stderr
        return dict(zip(words, done.stdout.splitlines(), strict=True))


def as_user(user):
    return {} if user == os.geteuid() else {"user": user, "group": user, "extra_groups": []}


@functools.cache
def can_mount(user):
    return any(subprocess.run(["unshare", flags, "mount", "-t", "tmpfs", "none", "/tmp"], capture_output=True,
                              cwd="/", **as_user(user)).returncode == 0 for flags in ("-m", "-Urm"))


def has_landlock():
    create_ruleset, ask_version = 444, 1
    return ctypes.CDLL(None).syscall(create_ruleset, None, 0, ask_version) > 0


def share(folder):
    """Lets every user read and change a tree, so that only the sandbox protects it."""
    subprocess.run(["chmod", "-R", "a+rwX", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def installation():
    """A copy of the build, since another user may not be able to reach the checkout."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        home = Path(name)
        shutil.copytree(BUILD / "lib", home / "lib", ignore=shutil.ignore_patterns("web", "grader-*"))
        shutil.copytree(BUILD / "sandbox", home / "sandbox")
        shutil.copy(BUILD / "grader", home)
        for sample in ("intruder", "caller"):
            subprocess.run(["cc", "-w", "-static", SAMPLES / f"{sample}.c", "-o", home / sample], check=True)
        subprocess.run(["chmod", "-R", "a+rX", home], check=True)
        home.chmod(0o1777)
        yield home


@pytest.fixture
def open_folder():
    """Like tmp_path, but any user can reach it."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        yield share(Path(name))


@pytest.fixture(params=EVERY_MACHINE)
def machine(request, installation):
    return machine_named(request.param, installation)


@pytest.fixture
def own_machine(installation):
    return machine_named("native-root" if IS_ROOT else "native-user", installation)


def machine_named(name, home):
    platform, user = name.rsplit("-", 1)
    if user == "root" and not IS_ROOT:
        pytest.skip("needs root")
    machine = Machine(home, PLATFORMS[platform], 0 if user == "root" else os.geteuid() or ORDINARY_USER)
    if machine.confinement == "none":
        pytest.skip("this machine lacks what that platform has")
    return machine


def write_tests(folder, tests):
    """A problem that is a folder of tests, from {name: (input, answer)}."""
    folder.mkdir()
    for name, (given, answer) in tests.items():
        (folder / f"{name}.in").write_text(given + "\n")
        (folder / f"{name}.ans").write_text(answer + "\n")
    return share(folder)


def verdicts(report):
    return {test["name"]: test["verdict"] for test in report["tests"]}
