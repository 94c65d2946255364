"""A file behaves as it would under the documented headers, and the compiler says where its function is."""
import os
import shutil

import pytest
from authoring import write_files
from harness import judge, judge_text
from totalling import LOOP, SIGNATURE, function, program

BODY = f"{{ {LOOP} return all; }}\n"
WRONG = function(result="0")

RIGHT = {
    "a limit in #if": f"#if UCHAR_MAX == 255 && defined EDOM\n{function()}#else\n{WRONG}#endif",
    "the same beside a clash": f"int y1;\n#if UCHAR_MAX == 255\n{function()}#else\n{WRONG}#endif",
    "NDEBUG": function("assert(n < 0 && undeclared);", "#define NDEBUG"),
    "NDEBUG on the judge only": function("assert(n < 0);", "#ifdef ONLINE_JUDGE\n#define NDEBUG 1\n#endif"),
    "a constant named as a macro": function(
        'if (*strtok(strdup("a"), " ") != 97 || INT_MAX != 7) return 0;', "const int\tINT_MAX = 7; int index;"),
    "NDEBUG in brackets": function("assert(n < 0);", "#define NDEBUG (1)"),
    "its own log2 and pow": function("n += (bool)(log2(1) + pow(2, 3) - 9) + (int)sqrt(0);",
                                     "int log2(int n) { return 4; }\nstatic int pow(int a, int b) { return a + b; }"),
    "a local named as a macro": function("int EOF = 0, true = 1; n = n * true + EOF + !INT_MAX;"),
    "a feature macro under #ifndef": function(
        'if (*(char *)memrchr(strdup("ab"), 98, 2) != 98) return 0;',
        "#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif"),
    "a directive in the signature": f"long long total\n#if 1\n(int *nums, int n)\n#endif\n{BODY}",
    "a pasted name": f"#define JOIN(a, b) a##b\nlong long JOIN(to, tal)(int *nums, int n) {BODY}",
    "a pasted name beside a main": f"#define JOIN(a, b) a##b\nstatic long long JOIN(to, tal)(int *nums, int n) {BODY}"
                                   "int main(void) { return 1; }",
    "a name split over lines": f"long long to\\\ntal(int *nums, int n) {BODY}int main(void) {{ return 1; }}",
    "a name that is a macro": f"long long mine(int *nums, int n) {BODY}#define total mine\nint main() {{ return 1; }}",
    "an open brace in dead code": f"#if 0\nlong long total() {{ return 0; }}\nint f() {{\n#endif\n{function()}",
    "inline as C99 has it": function("n = same(n);", "inline int same(int n) { return n; }\n"
                                                     "#if 0\nextern inline int same(int);\n#endif\n"
                                                     "int (*volatile kept)(int) = same;"),
}


@pytest.mark.parametrize("name", RIGHT)
def test_it_is_accepted(total, name):
    report = judge_text(total, RIGHT[name], "--quick")
    assert (report["verdict"], report["style"], report["compiler_output"]) == ("AC", "function", ""), report


@pytest.mark.parametrize("name", ["NDEBUG", "NDEBUG in brackets", "its own log2 and pow", "a constant named as a macro",
                                  "a pasted name beside a main"])
def test_clang_accepts_it_too(total, name):
    assert judge_text(total, RIGHT[name], "--quick", env={"GRADER_CC": "clang"})["verdict"] == "AC"


@pytest.mark.parametrize("before", ["", "#ifdef LOCAL\n#define NDEBUG\n#endif", "#include <assert.h>\n#define NDEBUG"])
def test_assert_stays_on_unless_it_is_turned_off(total, before):
    report = judge_text(total, function("assert(n > INT_MAX - 1);", before), "--quick")
    assert report["verdict"] == "RE"
    assert "n > INT_MAX - 1" in report["failure"]["message"] + report["failure"].get("output", "")


@pytest.mark.parametrize("source", [function(before="#include <math.h>\nint y1;"),
                                    function('bool ok = strlen("a", 2);')])
def test_an_error_under_the_files_own_headers_stays_one(total, source):
    assert judge_text(total, source, "--quick")["verdict"] == "CE"


def test_a_pasted_main_is_found(total):
    source = program(before="#define JOIN(a, b) a##b", head="int JOIN(ma, in)(void)")
    assert judge_text(total, source, "--quick")["verdict"] == "AC"


def test_a_wrong_signature_beside_a_demo_is_a_compile_error(total):
    source = function(head="long long total(long *nums, int n)") + 'int main() { printf("%lld", total(0, 0)); }'
    report = judge_text(total, source, "--quick")
    assert report["verdict"] == "CE" and SIGNATURE in report["failure"]["message"]
    assert [message["line"] for message in report["compiler_messages"] if message["is_error"]] == [2]
    assert judge_text(total, source, "--quick", "--style", "stdin")["verdict"] == "WA"


def test_precompiled_headers_are_made_once_and_again_when_damaged(total, tmp_path):
    how = {"env": {"XDG_CACHE_HOME": str(tmp_path), "GRADER_CC": "gcc"}}
    source = RIGHT["a limit in #if"]
    assert judge_text(total, source, "--quick", **how)["verdict"] == "AC"
    made, = tmp_path.glob("grader/headers/*")
    first = made.stat()
    assert judge_text(total, source, "--quick", **how)["verdict"] == "AC"
    assert made.stat().st_mtime_ns == first.st_mtime_ns
    with open(made, "r+b") as file:
        file.seek(first.st_size // 2)
        file.write(os.urandom(first.st_size // 4))
    damaged = made.stat()
    assert judge_text(total, source, "--quick", **how)["verdict"] == "AC"
    assert made.stat().st_ino != damaged.st_ino
    shutil.rmtree(made.parent)
    made.parent.write_text("in the way")
    assert judge_text(total, source, "--quick", **how)["verdict"] == "AC"


@pytest.mark.parametrize("encoding, word", [("gbk", "你好"), ("shift_jis", "こんにちは"), ("cp1252", "déjà"),
                                            ("shift_jis", "表示の性能"), ("cp1252", "à…")])
def test_a_literal_keeps_its_bytes(tmp_path, encoding, word):
    source = f'// {word}\nint main() {{ printf("%d {word}\\n", (int)strlen("{word}"));\n#warning {word}!\n}}'
    answer = f"{len(word.encode(encoding))} {word}\n"
    write_files(tmp_path, {"1.in": "", "1.ans": answer.encode(encoding), "a.c": source.encode(encoding)})
    report = judge(tmp_path, tmp_path / "a.c")
    assert report["verdict"] == "AC" and "warning" in report["compiler_output"]


def test_a_compiler_sees_its_own_sysroot_and_nothing_beside_it(total, tmp_path):
    """Laid out as conda's gcc is."""
    headers = tmp_path / "some-linux-gnu/sysroot/usr/include"
    write_files(tmp_path, {"bin/gcc": f'#!/bin/sh\nexec {shutil.which("gcc", path=os.defpath)} -I{headers} "$@"\n',
                           "lib/gcc/some-linux-gnu/specs": "", "private/own.h": ""})
    write_files(headers, {"own.h": ""})
    (tmp_path / "bin/gcc").chmod(0o755)
    how = {"env": {"GRADER_CC": str(tmp_path / "bin/gcc")}}
    verdicts = [judge_text(total, function(before=f"#include <{header}>"), "--quick", **how)["verdict"]
                for header in ("own.h", tmp_path / "private/own.h")]
    assert verdicts == ["AC", "CE"]
