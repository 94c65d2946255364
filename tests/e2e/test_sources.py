"""A file that cannot be judged gets a message that names the cause; a machine that cannot build gives no verdict."""
import json
import os
import shutil
import subprocess

import pytest
from authoring import refusal
from harness import GRADER, grader, judge, judge_text
from machines import can_mount
from totalling import SIGNATURE, function, program

MISTAKES = {
    "empty": (" \n", "empty"),
    "only comments": ("/* soon */", "defines no function", SIGNATURE),
    "a compiled program": (b"\x7fELF\x02\x01\x01" + bytes(64), "a compiled program"),
    "a Word document": (b"PK\x03\x04" + bytes(64), "Word document"),
    "other binary data": (bytes(range(256)), "binary"),
    "over 1 MiB": (function() + " " * 2**20, "at most 1 MiB"),
    "Python": ("class Solution:\n    def total(self, nums):\n        return sum(nums)\n", "Python"),
    "a Python script": ("input()\nprint(sum(map(int, input().split())))\n", "Python"),
    "C++": ("class Solution {\npublic:\n    long long total(vector<int>& nums) { return 0; }\n};", "C++"),
    "a C++ program": ("#include <bits/stdc++.h>\nusing namespace std;\nint main() {}", "C++"),
    "Java": ("class Solution {\n    public long total(int[] nums) { return 0; }\n}", "Java"),
    "curly quotes": (function("puts(“here”);"), "line 3", "curly quotes"),
    "a typographic minus": (function("n = n − 0;"), "line 3", "dash"),
    "a full-width semicolon": (function("n = n；"), "line 3", "U+FF1B"),
    "a Markdown fence": ("```c\n" + function() + "```\n", "line 1", "Markdown"),
    "defined twice": (function() + function(), "total is defined twice", "lines 2 and 8"),
    "a local header": (function(before='#include "helpers.h"'), '"helpers.h"', "one file"),
    "a Windows header": (program(before="#include <conio.h>"), "<conio.h>", "delete the line"),
    "max never defined": (function("n = max(n, 1);"), "max is used but never defined", "#define max(a, b)"),
    "a helper never defined": (function("n = helper(n);", "int helper(int);"), "helper is used but never defined"),
    "a generator's function": (function('n = setting("n");'), "setting is used but never defined"),
    "a missing brace": (function("if (n) {"), "line 6", "end of input"),
    "another element type": (function(head="long long total(long long *nums, int n)"), "line 2", SIGNATURE),
    "a parameter too few": (function("int n = 1;", head="long long total(int *nums)"), "does not match", SIGNATURE),
    "no result": (function(head="void total(int *nums, int n)", result=""), "does not match", SIGNATURE),
    "a misspelt name": (function(head="long long Total(int *nums, int n)"), "defines Total", "rename"),
    "a built-in problem's function": ("bool canJump(int *nums, int n) { return 1; }", "judge it as jump"),
    "an unknown problem's function": ("bool stoneGame(int *piles, int n) { return 1; }", "stoneGame", SIGNATURE),
}


def verdict_and_text(problem, source, tmp_path, **how):
    done = grader("judge", "--quick", "--report", f"json={tmp_path}/report.json", problem, "-", stdin=source, **how)
    assert done.returncode == 1, done.stderr
    return json.loads((tmp_path / "report.json").read_text())["verdict"], " ".join(done.stdout.split())


@pytest.mark.parametrize("name", MISTAKES)
def test_a_slip_is_named(total, tmp_path, name):
    source, *words = MISTAKES[name]
    verdict, text = verdict_and_text(total, source, tmp_path)
    assert verdict == "CE"
    assert [word for word in words if word not in text] == [], text
    assert "__grader" not in text and "<grader>" not in text and "submission.c" not in text


@pytest.mark.parametrize("name", ["curly quotes", "defined twice", "a local header", "max never defined",
                                  "another element type"])
def test_it_is_named_under_clang_too(total, tmp_path, name):
    source, *words = MISTAKES[name]
    verdict, text = verdict_and_text(total, source, tmp_path, env={"GRADER_CC": "clang"})
    assert (verdict, [word for word in words if word not in text]) == ("CE", []), text


def test_a_missing_file_and_a_folder_are_wrong_calls(total, tmp_path):
    assert "No such file" in refusal("judge", total, tmp_path / "absent.c")
    assert "is a directory" in refusal("judge", total, tmp_path)


def test_spaces_pasted_from_a_page_are_spaces_but_stay_in_strings(total):
    source = function('if (sizeof "\u00a0" != 3) return 0;').replace("    ", "\u00a0\u2003\u200b\u3000")
    report = judge_text(total, source.replace("long long", "long\u00a0long"), "--quick")
    assert (report["verdict"], report["compiler_output"]) == ("AC", "")


@pytest.mark.parametrize("name", ["my solution.c", "it's \"mine\".c", "-o.c", "@flags", "a=b:1.txt", "$(exit).cpp"])
def test_messages_carry_the_users_own_name_and_line(total, tmp_path, name):
    (tmp_path / name).write_text(function("#warning here"))
    report = judge(total, name, "--quick", cwd=tmp_path)
    assert report["verdict"] == "AC"
    assert f"{name}:3:6: warning: #warning here" in report["compiler_output"]


def test_errors_are_the_sources_own_and_not_those_of_a_missing_include(total):
    source = function("bool ok = true; " + "n = absent; { int *p = 1.5; } " * 5)
    output = judge_text(total, source, "--quick")["compiler_output"]
    assert "'absent' undeclared" in output and "unknown type name" not in output


def test_the_compilers_words_are_cut_and_hold_no_control_characters(total):
    source = function("\n".join(["#warning \x1b[2J" + "x" * 200] * 500) + "\nn = absent;")
    output = judge_text(total, source, "--quick")["compiler_output"]
    assert "'absent' undeclared" in output
    assert "\x1b" not in output and len(output) < 20_000


def failure_of(problem, **how):
    done = grader("judge", "--quick", problem, "-", stdin=function(), **how)
    assert done.returncode == 3, done.stdout + done.stderr
    assert "Compile error" not in done.stdout
    return done.stderr


def test_a_missing_compiler_is_the_graders_failure(total, tmp_path):
    assert "install gcc" in failure_of(total, env={"PATH": str(tmp_path), "GRADER_CC": ""})
    assert "GRADER_CC" in failure_of(total, env={"GRADER_CC": "no-such-cc"})


def test_a_compiler_that_cannot_compile_is_the_graders_failure(total, tmp_path):
    shutil.copy("/bin/false", tmp_path / "gcc")
    assert "cannot compile a correct program" in failure_of(total, env={"GRADER_CC": str(tmp_path / "gcc")})


def test_a_damaged_cache_is_made_again(total, tmp_path):
    how = {"env": {"XDG_CACHE_HOME": str(tmp_path)}}
    assert judge_text(total, function(), "--quick", **how)["verdict"] == "AC"
    hosts = list(tmp_path.glob("grader/hosts/*"))
    assert hosts
    for host in hosts:
        os.truncate(host, host.stat().st_size // 2)
    assert judge_text(total, function(), "--quick", **how)["verdict"] == "AC"


def test_nothing_of_a_submission_is_cached(total, tmp_path):
    source = function('if (!strerror(n)) puts("a mark of this submission");')
    assert judge_text(total, source, env={"XDG_CACHE_HOME": str(tmp_path)})["verdict"] == "AC"
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files and not any(b"a mark of this" in path.read_bytes() for path in files)


@pytest.mark.parametrize("kib", [4, 8, 16, 200])
def test_a_full_disk_is_the_graders_failure(total, tmp_path, kib):
    """Each size runs out at another step, and 200 KiB only when the table is written."""
    if not can_mount(os.geteuid()):
        pytest.skip("this user cannot mount a small disk")
    judge_text(total, function(), "--quick")
    mount = f'mount -t tmpfs -o size={kib}k none "$TMPDIR" && exec "$@"'
    unshare = ["unshare", "-m" if os.geteuid() == 0 else "-Urm"]
    done = subprocess.run(
        [*unshare, "sh", "-c", mount, "sh", GRADER, "judge", "--quick", total, "-"],
        input=function(before="char table[150000] = {1};" if kib == 200 else ""), capture_output=True, text=True,
        env={**os.environ, "TMPDIR": str(tmp_path)})
    assert (done.returncode, "No space left on device" in done.stderr) == (3, True), done.stdout + done.stderr
