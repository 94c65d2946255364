"""Installing, the packages, the manual page and the completions."""
import json
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

import pytest
from classes import RIGHT, write_files
from harness import BUILD, ROOT, SUBMISSIONS, grader
from shipping import git_url, make, run, unpacked_tarball

NOBODY = 65534


@pytest.fixture
def place():
    """Unlike tmp_path, a folder that any user may enter."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def reuse_objects(checkout):
    """The copies are newer than the sources, so make only links."""
    for name in ("objects", "runtime"):
        shutil.copytree(BUILD / name, checkout / "build" / name, copy_function=shutil.copy)


def install_deb(checkout, root):
    package = make("deb", checkout=checkout).stdout.splitlines()[-1]
    depends = run("dpkg-deb", "--field", checkout / package, "Depends").stdout
    assert all(name in depends for name in ("gcc", "libc6-dev", "libseccomp2", "libcjson1", "libarchive"))
    for folder in ("updates", "info"):
        (root / "var/lib/dpkg" / folder).mkdir(parents=True)
    # The root has no packages of its own, so what the grader depends on comes from this machine.
    run("dpkg", f"--root={root}", f"--log={root}/dpkg.log", "--force-not-root,depends,bad-path", "--install",
        checkout / package)


@pytest.mark.soak
@pytest.mark.parametrize("way", ["deb", "tarball", "git"])
def test_an_ordinary_user_judges_with_the_checkout_gone_and_a_read_only_home(place, scale, way):
    if way == "deb" and not Path("/etc/debian_version").exists():
        pytest.skip("a .deb is made on Debian or Ubuntu")
    sources, root = place / "sources", place / "root"
    sources.mkdir()
    if way == "git":
        checkout = sources / "clone"
        run("git", "clone", git_url(sources), checkout)
    else:
        checkout = unpacked_tarball(sources)
    if scale(True, False):
        reuse_objects(checkout)
    if way == "deb":
        install_deb(checkout, root)
    else:
        make("install", *{"git": [f"PREFIX={root}/usr"], "tarball": [f"DESTDIR={root}", "PREFIX=/usr"]}[way],
             checkout=checkout, umask=0o077 if way == "git" else -1)
    shutil.rmtree(sources)
    assert all(str(path.readlink()).startswith("/usr/share/") for path in root.rglob("*") if path.is_symlink())

    sources_at_home = {"mine.c": RIGHT, "list.c": min(SUBMISSIONS.glob("reverse-list/AC/*")).read_bytes(),
                       "lazy.c": b"struct ListNode *reverseList(struct ListNode *head) { return head; }"}
    home = write_files(place / "home", sources_at_home)
    home.chmod(0o555)
    user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}
    as_user = ("env", "-i", f"HOME={home}", f"PATH={root}/usr/bin:/usr/bin:/bin", "grader")
    quick = scale(way != "deb", False)
    judged = run(*as_user, "judge", "jump", "mine.c", "--format=json", *["--quick"] * quick, cwd=home, **user)
    checks = ["tests", "sweep", "sanitizers", "growth", "fuzzing"]
    assert json.loads(judged.stdout)["checks"] == (checks[:1] if quick else checks)
    judge_list = (*as_user, "judge", "reverse-list", "--format=json")
    right = json.loads(run(*judge_list, "list.c", *["--quick"] * quick, cwd=home, **user).stdout)
    assert (right["verdict"], right["checks"]) == ("AC", checks[:1] if quick else checks)
    wrong = json.loads(run(*judge_list, "lazy.c", *["--quick"] * quick, cwd=home, statuses=[1], **user).stdout)
    assert wrong["verdict"] == "WA" and (quick or len(wrong["counterexample"]["input"]["head"]) == 2)
    run(*as_user, "history", cwd=home, **user)
    assert sorted(os.listdir(home)) == sorted(sources_at_home)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("installed") / "with blanks"
    write_files(prefix, {"lib/grader/problems/dropped/problem.json": b"of an older version"})
    make("install", f"PREFIX={prefix}")
    return prefix


def test_installing_replaces_an_older_version_whole(installed):
    assert sorted(os.listdir(installed / "lib/grader/problems")) == sorted(os.listdir(ROOT / "problems"))


def test_a_prefix_that_cannot_be_written_names_the_way_out(tmp_path):
    (tmp_path / "file").touch()
    assert "PREFIX=~/.local" in make("install", f"PREFIX={tmp_path}/file", statuses=[2]).stderr


def test_the_manual_has_every_command_and_option(installed):
    manual = run("man", "--warnings", "-l", installed / "share/man/man1/grader.1", env={"MANWIDTH": 500, "LC_ALL": "C"})
    assert manual.stderr == ""
    commands = re.findall(r"^  ([a-z]+(?: [a-z]+\b(?!\|))?)", grader("--help").stdout.split("Examples:")[0], re.M)
    assert {"judge", "problem verify", "completions"} <= set(commands)
    for command in commands:
        section = re.search(rf"^   grader {command}\b.*?(?=^ {{0,3}}\S)", manual.stdout, re.M | re.S)[0]
        for option in re.findall(r"^  (--[a-z-]+)", grader(*command.split(), "--help").stdout, re.M):
            assert option in section, command


def complete_in_bash(prefix, line, folder):
    words = line.replace("=", " = ").split(" ")
    script = f"""source "$1"; COMP_WORDS=({shlex.join(words)}); COMP_CWORD={len(words) - 1}
                 _grader grader; printf '%s\\n' "${{COMPREPLY[@]}}" """
    return run("bash", "-c", script, "-", prefix / "share/bash-completion/completions/grader", cwd=folder,
               env={"PATH": f"{prefix}/bin:{os.environ['PATH']}"}).stdout.split()


@pytest.mark.parametrize("line, expected", [
    ("grader ju", ["judge"]),
    ("grader problem ", ["new", "verify"]),
    ("grader judge --quick jump-l", ["jump-linear"]),
    ("grader judge --seed 3 jump mi", ["mine.c"]),
    ("grader judge --format g", ["gradescope", "github"]),
    ("grader judge --feedback=v", ["verdict"]),
    ("grader grade --sh", ["--shard"]),
    ("grader list --sh", []),
])
def test_bash_completes(installed, tmp_path, line, expected):
    assert complete_in_bash(installed, line, write_files(tmp_path, {"mine.c": b""})) == expected


# zsh completes only at a terminal. Each line is typed with a tab, and `grader` then prints what it was given.
ZSH_SESSION = r"""
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell "fpath=(${(q)1} \$fpath); autoload -U compinit; compinit -u -D"
zpty -w shell 'grader() { if [[ $1 == list ]]; then command grader "$@"; else print -r "<""<$*>"">"; fi }'
shift
for line; do
    zpty -w shell "$line"$'\t'
    zpty -r -m shell reply '*<<*>>*'
    print -r -- "${${reply##*<<}%%>>*}"
done
zpty -d shell
"""


def test_zsh_completes(installed, tmp_path):
    lines = {"ju": "judge", "problem v": "problem verify", "judge jump-l": "judge jump-linear",
             "judge jump mi": "judge jump mine.c", "grade --format=cl": "grade --format=classroom"}
    done = run("zsh", "-f", "-c", ZSH_SESSION, "-", installed / "share/zsh/site-functions",
               *(f"grader {line}" for line in lines), cwd=write_files(tmp_path, {"mine.c": b""}), timeout=120,
               env={"PATH": f"{installed}/bin:{os.environ['PATH']}", "HOME": tmp_path, "TERM": "vt100"})
    assert done.stdout.splitlines() == list(lines.values())
