"""The problems against answers that do not come from their references."""
import csv
import json
import random
from pathlib import Path

import pytest
from harness import SUBMISSIONS, grader

with open(Path(__file__).with_name("known_answers.tsv")) as file:
    ROWS = list(csv.DictReader(file, delimiter="\t"))

RIGHT_SOLUTIONS = {
    "tiles": "one_row.c", "tiles-winner": "plain_recursion.c", "tiles-negative": "totals_by_prefix_sums.c",
    "tiles-pass": "ints_suffice.c", "tiles-three": "by_seat.c", "jump": "scan.c", "jump-min": "best_next_index.c",
}
# These ask the same question within wider bounds.
VARIANTS = {"tiles-compact": "tiles", "tiles-linear": "tiles", "jump-linear": "jump"}


def explain(problem, values):
    done = grader("explain", problem, "--format", "json", "--input", json.dumps(values))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def rows_of(problem):
    return [(json.loads(row["input"]), row["answer"]) for row in ROWS if row["problem"] == problem]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['problem']} {row['input'][:24]}")
def test_run_expects_the_known_answer(row):
    problem = row["problem"]
    solution = SUBMISSIONS / problem / "AC" / RIGHT_SOLUTIONS[problem]
    done = grader("run", problem, solution, "--format", "json", "--input", row["input"])
    report = json.loads(done.stdout)
    assert (report["expected"], report["got"], report["verdict"]) == (row["answer"], row["answer"], "AC")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_gives_the_known_answers_of_its_original(variant):
    for values, answer in rows_of(VARIANTS[variant]):
        assert explain(variant, values)["answer"] == answer


def test_a_path_exists_and_is_as_short_as_the_known_answers_say():
    for nums, reachable in rows_of("jump"):
        assert (explain("jump-path", nums)["answer"] != "0") == (reachable == "true")
    for nums, jumps in rows_of("jump-min"):
        assert int(explain("jump-path", nums)["answer"].split()[0]) == int(jumps) + 1


def leads(tiles, may_pass):
    """For each stretch tiles[i:j], the lead of the player to move."""
    lead = {(i, i): 0 for i in range(len(tiles) + 1)}
    for length in range(1, len(tiles) + 1):
        for i in range(len(tiles) - length + 1):
            j = i + length
            best = max(tiles[i] - lead[i + 1, j], tiles[j - 1] - lead[i, j - 1])
            lead[i, j] = max(best, 0) if may_pass else best
    return lead


@pytest.mark.parametrize("problem", ["tiles-negative", "tiles-pass"])
def test_every_explained_move_is_optimal(problem):
    draw = random.Random(1)
    for length in [1, 2, 7, 24, 25, 26, 31, 40, 55, 90] * 2:
        top = draw.choice([2, 9, 1000])
        tiles = [draw.randint(-top // 4, top) for _ in range(length)]
        lead = leads(tiles, may_pass=problem == "tiles-pass")
        left, right = 0, length
        for turn, move in enumerate(explain(problem, tiles)["moves"]):
            assert move["player"] == turn % 2 + 1
            before = lead[left, right]
            if move["action"] == "pass":
                assert before == 0
                continue
            assert move["index"] in (left, right - 1)
            left, right = (left + 1, right) if move["index"] == left else (left, right - 1)
            assert tiles[move["index"]] - lead[left, right] == before
        assert left == right or move["action"] == "pass"


def test_the_explained_play_for_three_adds_up_to_the_answer():
    draw = random.Random(2)
    for length in [1, 2, 5, 24, 25, 60]:
        tiles = [draw.randint(0, 3) for _ in range(length)]
        explanation = explain("tiles-three", tiles)
        totals = [sum(tiles[move["index"]] for move in explanation["moves"] if move["player"] == player)
                  for player in (1, 2, 3)]
        assert " ".join(map(str, totals)) == explanation["answer"]


def test_the_explained_jumps_are_allowed_and_as_few_as_can_be():
    draw = random.Random(3)
    for length in [1, 2, 5, 24, 25, 60]:
        nums = [draw.randint(1, 4) for _ in range(length)]
        explanation = explain("jump-min", nums)
        at = 0
        for move in explanation.get("moves", []):
            assert move["from"] == at < move["to"] <= at + nums[at]
            at = move["to"]
        assert (at, len(explanation.get("moves", []))) == (length - 1, int(explanation["answer"]))
