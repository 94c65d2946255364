"""Batches set large tables by mapping pages, which no program can tell from memset."""
import pytest
from authoring import write_files
from harness import judge_text
from totalling import function

TABLE = "static char table[1 << 24];"
CHECKS = {
    "it is set throughout": "memset(table, 7, sizeof table); for (int i = 0; i < 1 << 24; i += 500009) n += v[i] - 7;",
    "it starts as zeros in each call":
        "n += v[1 << 23]; memset(table, -1, sizeof table); n += v[1 << 23] + 1; v[1 << 23] = 5;",
    "the ends are exact":
        "memset(table + 5, 1, (1 << 23) + 2); n += v[4] + v[5] + v[(1 << 23) + 6] + v[(1 << 23) + 7] - 2;",
    "many bytes in turn":
        "for (int b = 5; b >= 0; b--) memset(table, b, 1 << 20), n += v[1 << 19] - b, v[1 << 19] = 9;",
    "a block that grows": "char *p = memset(malloc(1 << 20), 3, 1 << 20); v = realloc(p, 1 << 22); n += v[1 << 19] - 3;"
                          "free((char *)v); v = calloc(1, 1 << 20); n += v[1 << 19];",
    "a handler of its own": "signal(SIGSEGV, SIG_IGN); memset(table, 2, sizeof table); n += v[1 << 22] - 2;",
}


@pytest.mark.parametrize("name", CHECKS)
def test_a_reference_gives_the_same_answers(tmp_path, name):
    """A reference's answers come from batches, and nothing confirms them."""
    problem = write_files(tmp_path, {
        "problem.json": {"function": "total", "result": {"type": "long long"}, "references": ["reference.c"],
                         "parameters": [{"name": "nums", "type": "int[]", "length": [1, 3], "values": [1, 2]}]},
        "reference.c": function(f"volatile char *v = table; {CHECKS[name]}", f"#include <signal.h>\n{TABLE}")})
    assert judge_text(problem, function(), "--quick")["verdict"] == "AC"


def test_a_reference_that_fails_only_in_a_batch_is_run_alone(tmp_path):
    problem = write_files(tmp_path, {
        "problem.json": {"function": "total", "result": {"type": "long long"}, "references": ["reference.c"],
                         "parameters": [{"name": "nums", "type": "int[]", "length": [1, 1], "values": [1, 2]}]},
        "reference.c": function("assert(fileno(stdout) == 1);")})
    assert judge_text(problem, function(), "--quick")["verdict"] == "AC"
