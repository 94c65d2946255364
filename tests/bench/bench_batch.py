"""A class of 1,000 distinct files against one of 100, a tenth of each hostile or endless; and grading it again."""
import sys
import time

from measure import GRADER, ROOT, compare, own_peak_mib, run, target

sys.path.append(str(ROOT / "tests" / "e2e"))
from classes import distinct_class  # noqa: E402


def rosters(folder):
    def pair(rows):
        path = folder / f"{rows}.csv"
        path.write_text("name,login\n" + "".join(f"Zoë {row},student{row:04}\n" for row in range(rows)))
        return lambda: run(GRADER, "grade", folder / "10", "--roster", path, statuses=(1,))

    small, large = compare({f"a roster of {rows:,}": pair(rows) for rows in (5000, 20000)}, rounds=3).values()
    target("a roster of 20,000 against one of 5,000", large / small, at_most=4.5)


def main(folder):
    def command(size, *options):
        return [GRADER, "grade", folder / str(size), "--format=json", f"--report=html={folder}/class.html", *options]

    for size in (10, 100, 1000):
        distinct_class(folder / str(size), size)
    run(*command(10), statuses=(1,))
    rosters(folder)

    # The small class is timed before and after the large one, so that a drift of the machine falls on both.
    # Watching memory takes CPU time from the graders, so both classes are watched.
    small = {"a class of 100": lambda: own_peak_mib(*command(100, "--fresh"), status=1)}
    before, = compare(small, rounds=1).values()
    start = time.perf_counter()
    peak_mib = own_peak_mib(*command(1000, "--fresh"), status=1)
    large = (time.perf_counter() - start) * 1000
    print(f"  {'a class of 1,000':<58}{large:9.1f} ms")
    after, = compare(small, rounds=1).values()
    compare({"the class of 1,000 again, unchanged": lambda: run(*command(1000), statuses=(1,))}, rounds=3)
    target("a class of 1,000 against a class of 100", large / ((before + after) / 2), at_most=10.5)
    target("the grader's peak memory for 1,000", peak_mib, at_most=200, unit="MiB")
