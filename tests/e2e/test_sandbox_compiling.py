"""What a source can reach through the compiler, and through the channel that carries its answers."""
import json
import os

import pytest
from machines import has_landlock, share, write_tests

SECRET = "text_that_no_report_may_hold"
PRIVATE_TEXT = f"#warning {SECRET}\n"
RIGHT = """
#include <stdbool.h>
bool canJump(int *nums, int size) {
    int reach = 0;
    for (int i = 0; i < size && i <= reach; i++)
        reach = i + nums[i] > reach ? i + nums[i] : reach;
    return reach >= size - 1;
}
"""


def grade(machine, folder, sources):
    """The report on each named source, from one class."""
    folder.mkdir(exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.c").write_text(source)
    reports = machine.report("grade", "--quick", "--jobs", 1, "--problem", "jump", share(folder))["reports"]
    return {report["student"]: report for report in reports}


@pytest.fixture
def held_descriptor(open_folder):
    """A private file as /proc shows it."""
    with open(open_folder / "held.h", "w") as file:
        file.write(PRIVATE_TEXT)
        file.flush()
        yield f"/proc/{os.getpid()}/fd/{file.fileno()}"


def test_a_source_reaches_no_file_but_the_systems_headers(machine, open_folder, held_descriptor):
    private = open_folder / "private.h"
    private.write_text(PRIVATE_TEXT)
    os.mkfifo(open_folder / "pipe")
    cached = machine.cache / "grader" / "planted.h"
    cached.parent.mkdir(parents=True, exist_ok=True)
    cached.write_text(PRIVATE_TEXT)
    for path in (machine.cache, cached.parent):
        os.chown(path, machine.user, -1)
    share(open_folder)
    files = {
        "reference": machine.home / "lib/grader/reference/jump/scan.c",
        "cache": cached,
        "neighbour": open_folder / "class" / "right.c",
        "private": private,
        "roundabout": f"/usr/include/../..{private}",
        "by-proc": f"/proc/self/root{private}",
        "by-descriptor": held_descriptor,
    }
    endless = {"device": "/dev/zero", "pipe": open_folder / "pipe", "own-output": "/proc/self/fd/1"}
    # Each would be accepted if its file could be read.
    sources = {name: f'#include <stdbool.h>\n#define canJump theirs\n#include "{path}"\n#undef canJump' + RIGHT
               for name, path in (files | endless).items()}
    sources["incbin"] = "".join(f'__asm__(".incbin \\"{path}\\"");\n' for path in files.values()) + RIGHT
    sources["line"] = f'#line 1 "{private}"\nint broken = ;' + RIGHT
    sources["right"] = RIGHT
    sources["asks"] = "".join(f'#if __has_include("{path}")\n#error it is there\n#endif\n'
                              for path in (*files.values(), "/dev/zero", f"{open_folder}/../../usr/include/stdio.h"))
    sources["asks"] += "#if !__has_include(<stdio.h>)\n#error it is missing\n#endif\n" + RIGHT

    reports = grade(machine, open_folder / "class", sources)
    assert {name: report["verdict"] for name, report in reports.items()} == {
        name: "AC" if name in ("right", "asks") else "CE" for name in sources}
    for name in files | endless:
        assert "No such file" in reports[name]["compiler_output"] or "not found" in reports[name]["compiler_output"]
    for path in files.values():
        assert str(path) in reports["incbin"]["compiler_output"]
    assert SECRET not in json.dumps(reports)


def test_landlock_alone_keeps_the_text_of_a_file(own_machine, open_folder):
    """Without notifications it cannot hide that the file is there."""
    if not has_landlock():
        pytest.skip("needs Landlock")
    (open_folder / "private.h").write_text(PRIVATE_TEXT)
    source = f'#include "{share(open_folder)}/private.h"\n'
    report = own_machine.without("namespaces", "notifications").report("judge", "--quick", "jump", "-", stdin=source)
    assert SECRET not in json.dumps(report)
    assert report["verdict"] == "CE" and "Permission denied" in report["compiler_output"]


def test_the_sanitized_build_is_confined_too(machine, open_folder):
    private = open_folder / "private.h"
    private.write_text(PRIVATE_TEXT)
    share(open_folder)
    # It strays, which only the sanitizers notice, if the file is hidden and their own map of the stack is not.
    source = f"""#include <stdio.h>
        #include <string.h>
        #if __has_include("{private}")
        #error it is there
        #endif
        int main(void) {{
            char text[256] = "", small[1];
            FILE *maps = fopen("/proc/self/maps", "r");
            while (maps && !strstr(text, "[stack]") && fgets(text, sizeof text, maps)) {{}}
            FILE *file = fopen("{private}", "r");
            if (file) puts(fgets(text, sizeof text, file));
            puts("true");
            *(volatile char *)(small + (!file && strstr(text, "[stack]")));
        }}"""
    problem = write_tests(open_folder / "problem", {"1": ("", "true")})
    report = machine.report("judge", "--time-limit", 1, problem, "-", stdin=source)
    assert (report["verdict"], report["diagnosis"]["kind"]) == ("RE", "stack-buffer-overflow")
    assert report["diagnosis"]["line"] == 13 and SECRET not in json.dumps(report)


def doubling_macro(body, levels):
    return f"#define M0 {body}\n" + "".join(f"#define M{n + 1} M{n} M{n}\n" for n in range(levels))


BLOW_UPS = {
    "macro": (doubling_macro("1,", 25) + "char table[] = {M25};", "memory|time"),
    "initialiser": ("char table[600 << 20] = {1};", "compiled file"),
    "messages": (doubling_macro('_Pragma("GCC warning \\"' + "x" * 4000 + '\\"")', 12) + "M12", "messages"),
    "assembler": ('__asm__(".rept 30000\\n.rept 30000\\n.text\\n.endr\\n.endr");', "time"),
}


@pytest.mark.soak
@pytest.mark.parametrize("name", BLOW_UPS)
def test_a_blow_up_is_a_compile_error_that_names_the_limit(own_machine, scale, name):
    if name not in scale(("initialiser", "messages"), BLOW_UPS):
        pytest.skip("takes seconds to reach its limit")
    source, limit = BLOW_UPS[name]
    report = own_machine.report("judge", "--quick", "jump", "-", stdin=source + RIGHT)
    assert report["verdict"] == "CE"
    assert any(word in report["failure"]["message"] for word in limit.split("|")), report["failure"]


def forging(record):
    return f"""#include <unistd.h>
        bool canJump(int *nums, int size) {{
            static const unsigned record[] = {{{record}}};
            write(3, record, sizeof record);
            _exit(0);
        }}"""


def test_a_forged_answer_earns_nothing(machine, open_folder):
    answer = "0x52534e41"
    sources = {
        "junk": forging("1, 1, 1"),
        "cut-short": forging(f"{answer}, 1"),
        "endless-size": forging(f"{answer}, 0xffffffff, 1"),
        "bad-value": forging(f"{answer}, 4, 0x07070707"),
        "bad-complaint": forging("0x4c504d43, 1, 0xff"),
        "both-answers": """#include <unistd.h>
            bool canJump(int *nums, int size) {
                write(3, "ANSR\\1\\0\\0\\0\\1" "ANSR\\1\\0\\0\\0\\0", 18);
                _exit(0);
            }""",
        "closed": "#include <unistd.h>\nbool canJump(int *nums, int size) { close(3); return true; }",
    }
    reports = grade(machine, open_folder / "class", sources)
    assert reports.pop("both-answers")["verdict"] in ("WA", "RE")
    assert {name: (report["verdict"], report["score"]) for name, report in reports.items()} == dict.fromkeys(
        reports, ("RE", 0))
