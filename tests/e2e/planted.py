"""The solutions with planted faults in tests/planted, and the inputs that prove each one wrong or slow."""
import csv
import re
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[1] / "planted"


class Planted(NamedTuple):
    problem: str
    file: str
    verdict: str
    proof: str

    @property
    def path(self):
        return FOLDER / "submissions" / self.problem / self.file


def expand(proof):
    """The numbers of a proof, whose terms are `7`, `7*3`, `1..9`, `9..1` and `(1 0*2)*3`."""
    numbers = []
    for group, first, last, single, times in re.findall(r"(?:\((.*?)\)|(\d+)\.\.(\d+)|(-?\d+))(?:\*(\d+))?", proof):
        if first:
            step = 1 if int(first) <= int(last) else -1
            term = list(range(int(first), int(last) + step, step))
        else:
            term = expand(group) if group else [int(single)]
        numbers += term * int(times or 1)
    return numbers


def all_planted():
    with open(FOLDER / "proofs.tsv", newline="") as file:
        return [Planted(**row) for row in csv.DictReader(file, delimiter="\t")]
