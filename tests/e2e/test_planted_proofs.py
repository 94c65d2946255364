"""Each solution in tests/planted fails on the input that is recorded for it."""
import json
import random

import pytest
from harness import grader
from planted import FOLDER, all_planted, expand


def test_every_planted_solution_has_one_proof():
    assert sorted(planted.path for planted in all_planted()) == sorted(FOLDER.glob("submissions/*/*.c"))


def test_a_proof_expands_to_its_numbers():
    assert expand("-7*2 3..1 (1 0*2)*2 4..5") == [-7, -7, 3, 2, 1, 1, 0, 0, 1, 0, 0, 4, 5]


@pytest.mark.soak
@pytest.mark.parametrize("verdict, few", [("WA", 4), ("TLE", 1)])
def test_a_planted_solution_fails_on_its_proof(verdict, few, scale):
    chosen = [planted for planted in all_planted() if planted.verdict == verdict]
    for planted in scale(random.Random(1).sample(chosen, few), chosen):
        done = grader("run", planted.problem, planted.path, "--input", "@-", "--time-factor", 2, "--format", "json",
                      stdin=str(expand(planted.proof)))
        assert (planted.file, json.loads(done.stdout)["verdict"]) == (planted.file, verdict)
