"""Test files and outputs that are too large to be held in the grader's heap are judged like small ones."""
import pytest
from authoring import write_files
from harness import grader, judge

LINES = 500_000
TEXT = "".join(f"{number:09}\n" for number in range(LINES))
ECHO = """#include <stdio.h>
int main(void) {
    static char block[65536];
    for (size_t got; (got = fread(block, 1, sizeof block, stdin)) > 0;)
        fwrite(block, 1, got, stdout);
}
"""


@pytest.mark.parametrize("encoding, line_end", [("ascii", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_however_it_was_saved(tmp_path, encoding, line_end):
    saved = TEXT.replace("\n", line_end).encode(encoding)
    write_files(tmp_path, {"1.in": saved, "1.ans": TEXT, "2.in": TEXT, "2.ans": saved, "echo.c": ECHO})
    report = judge(tmp_path, tmp_path / "echo.c", "--quick", "--validator-flags", "space_change_sensitive")
    assert [test["verdict"] for test in report["tests"]] == ["AC", "AC"]


def test_a_difference_in_the_last_line_is_found_and_its_input_saved(tmp_path):
    write_files(tmp_path, {"tests/1.in": TEXT, "tests/1.ans": TEXT[:-2] + "8\n", "echo.c": ECHO})
    done = grader("judge", tmp_path / "tests", tmp_path / "echo.c", "--save-input", tmp_path / "failed.txt")
    assert done.returncode == 1 and f"line {LINES}, token {LINES}" in done.stdout
    assert (tmp_path / "failed.txt").read_text() == TEXT


@pytest.mark.parametrize("text", ["0123\n", TEXT], ids=["small", "large"])
def test_a_program_can_map_its_input_but_not_change_it(tmp_path, text):
    write_files(tmp_path, {"1.in": text, "1.ans": f"{len(text)} 0 refused refused\n", "map.c": """
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
    long size = lseek(0, 0, SEEK_END);
    char *own = mmap(NULL, size, PROT_READ, MAP_PRIVATE, 0, 0);
    char *shared = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, 0, 0);
    lseek(0, 0, SEEK_SET);
    const char *wrote = write(0, "x", 1) < 0 ? "refused" : "wrote";
    printf("%ld %c %s %s\\n", size, own[0], wrote, shared == MAP_FAILED ? "refused" : "mapped");
}
"""})
    assert judge(tmp_path, tmp_path / "map.c", "--quick")["verdict"] == "AC"
