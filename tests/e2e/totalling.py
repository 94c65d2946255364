"""A problem that is quick to judge, for tests of how sources are built: the sum of a few numbers."""
import pytest
from authoring import write_files

LOOP = "long long all = 0; for (int i = 0; i < n; i++) all += nums[i];"
READ = 'int n, nums[8]; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", &nums[i]);'
SIGNATURE = "long long total(int *nums, int numsSize)"
EVERY_CHECK = {"tests", "sweep", "sanitizers"}


def function(statements="", before="", head="long long total(int *nums, int n)", result="all"):
    """A right solution in the function style, whose `statements` are on the second line after `before`."""
    return f"{before}\n{head} {{\n    {statements}\n    {LOOP}\n    return {result};\n}}\n"


def program(statements="", before="", head="int main(void)", end='printf("%lld\\n", all);'):
    """The same in the stdin style."""
    return f"#include <stdio.h>\n{before}\n{head} {{\n    {statements}\n    {READ}\n    {LOOP}\n    {end}\n}}\n"


@pytest.fixture(scope="session")
def total(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("problems") / "total", {
        "problem.json": {
            "function": "total", "aliases": ["addUp"],
            "parameters": [{"name": "nums", "type": "int[]", "length": [1, 4], "values": [-9, 9]}],
            "result": {"type": "long long"},
            "examples": [{"input": {"nums": [1, 2]}, "answer": 3}],
            "references": ["reference.c"]},
        "reference.c": function()})
