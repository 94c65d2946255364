"""A source, a problem.json and a .in file, saved as editors and Windows save them, are read alike."""
import codecs
import json

import pytest
from authoring import output_of, write_files
from harness import judge


def crlf(text):
    return text.replace("\n", "\r\n")


WAYS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: crlf(text).encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "converted-twice": lambda text: crlf(crlf(text)).encode(),
    "utf-16": lambda text: crlf(text).encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-without-bom": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: crlf(text).encode("cp1252"),
    "no-final-newline": lambda text: text.rstrip("\n").encode(),
    "trailing-blank-lines": lambda text: (text + "\n \n\n").encode(),
    "dos-end-mark": lambda text: crlf(text).encode() + b"\x1a",
}
# It prints each line that is not blank, in brackets, so that a stray byte shows.
SOURCE = """#include <stdio.h>
#include <string.h>
#define LAST_LINE \\
    __LINE__
int main(void) {
    for (char line[99]; fgets(line, sizeof line, stdin);)
        if (line[0] > ' ')
            printf("[%.*s]\\n", (int)strcspn(line, "\\n"), line);
    printf("é€ %d\\n", LAST_LINE);
}
"""
INPUT, ANSWER = "2\ncafé\n", "[2]\n[café]\né€ 9\n"


def test_test_files(tmp_path):
    for way, save in WAYS.items():
        write_files(tmp_path, {f"{way}.in": save(INPUT), f"{way}.ans": save(ANSWER)})
    report = judge(write_files(tmp_path, {"program.c": SOURCE}), tmp_path / "program.c", "--quick", "--all")
    assert {test["name"]: test["verdict"] for test in report["tests"]} == dict.fromkeys(WAYS, "AC")


@pytest.mark.parametrize("way", WAYS)
def test_a_source(tmp_path, way):
    write_files(tmp_path, {"1.in": INPUT, "1.ans": ANSWER, "program.c": WAYS[way](SOURCE)})
    report = judge(tmp_path, tmp_path / "program.c", "--quick")
    assert (report["verdict"], report["compiler_output"]) == ("AC", "")


TYPED = {
    "problem.json": json.dumps({
        "title": "Café €", "function": "same", "parameters": [{"name": "n", "type": "int", "values": [1, 9]}],
        "result": {"type": "int"}, "references": ["reference.c"]}, indent=2, ensure_ascii=False) + "\n",
    "reference.c": "int same(int n) { return n; }\n",
    "statement.md": "Return it,\nas it is: déjà vu.\n",
}
PACKAGE = {"problem.yaml": "name: Café €\nlimits:\n  memory: 99\n", ".timelimit": "7\n",
           "data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}


@pytest.mark.parametrize("files", [TYPED, PACKAGE], ids=["typed", "package"])
def test_a_problems_files(tmp_path, files):
    clean = output_of("show", write_files(tmp_path, files))
    assert "Café €" in clean
    for way, save in WAYS.items():
        write_files(tmp_path, {name: save(text) for name, text in files.items()})
        assert output_of("show", tmp_path) == clean, way
