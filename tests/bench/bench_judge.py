"""`grader judge` and `grader grade` against the shell loops that people write, on the same tests and solutions."""
import itertools
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from measure import GRADER, ROOT, SUBMISSIONS, compare, own_peak_mib, run, target

# A right solution that both the loop and the grader can run, the same as a function, and a wrong one.
CASES = {"tiles": ("AC/stdin_one_row.c", "AC/one_row.c", "WA/greedy.c"),
         "jump": ("AC/stdin_scan.c", "AC/scan.c", "WA/always_longest_jump.c")}
CLASS_SIZE = 200
CORES = sorted(os.sched_getaffinity(0))

LOOP = """set -e
gcc -O2 "$1" -o "$1.bin" -lm
for input in "$2"/*.in; do
    $3 "$1.bin" < "$input" > "$1.out"
    diff -q "$1.out" "${input%.in}.ans"
done"""
BUBBLEWRAP = "bwrap --unshare-all --die-with-parent --ro-bind / /"
numbers = itertools.count()


def unseen(sample, folder):
    """A copy of the sample that no cache can have met."""
    number = next(numbers)
    copy = folder / f"s{number}.c"
    copy.write_text(f"{sample.read_text()}\nint unseen_{number};\n")
    return copy


def shell_loop(source, tests, wrapper=""):
    run("bash", "-c", LOOP, "loop", source, tests, wrapper)


def judge(problem, source, *options, prefix=(), status=0):
    return run(*prefix, GRADER, "judge", problem, source, *options, statuses=(status,))


def judge_cold(problem, source, folder, *options):
    judge(problem, source, *options, prefix=("env", f"XDG_CACHE_HOME={folder / f'cold{next(numbers)}'}"))


def measure_one_file(problem, folder, tests):
    stdin, function, wrong = (SUBMISSIONS / problem / name for name in CASES[problem])
    one_core = ("taskset", "-c", CORES[0])
    report = json.loads(judge(problem, unseen(stdin, folder), "--format", "json").stdout)
    judge(problem, wrong, status=1)
    print(f"{problem}: {len(report['tests'])} tests")
    ms = compare({
        "loop": lambda: shell_loop(unseen(stdin, folder), tests),
        "loop under bubblewrap": lambda: shell_loop(unseen(stdin, folder), tests, BUBBLEWRAP),
        "gcc -O2 alone": lambda: run("gcc", "-O2", unseen(stdin, folder), "-o", folder / "alone", "-lm"),
        "quick": lambda: judge(problem, unseen(stdin, folder), "--quick"),
        "full": lambda: judge(problem, unseen(stdin, folder)),
        "quick, function style": lambda: judge(problem, unseen(function, folder), "--quick"),
        "full, function style": lambda: judge(problem, unseen(function, folder)),
        "wrong, function style": lambda: judge(problem, unseen(wrong, folder), status=1),
        "quick, one core": lambda: judge(problem, unseen(stdin, folder), "--quick", prefix=one_core),
        "full, one core": lambda: judge(problem, unseen(stdin, folder), prefix=one_core),
        "quick, cold": lambda: judge_cold(problem, unseen(stdin, folder), folder, "--quick"),
        "full, cold": lambda: judge_cold(problem, unseen(stdin, folder), folder),
    })
    floor = ms["gcc -O2 alone"] + sum(test["cpu_ms"] for test in report["tests"])
    print(f"  {'floor: gcc, and the CPU time of the tests':<58}{floor:9.1f} ms")
    for style in ("", ", function style"):
        target(f"quick{style} / loop", ms["quick" + style] / ms["loop"], at_most=0.2)
        target(f"full{style} / loop", ms["full" + style] / ms["loop"], at_most=1.0)
        target(f"full{style} / quick", ms["full" + style] / ms["quick" + style], at_most=4)
    target("wrong, with counterexample / full", ms["wrong, function style"] / ms["full, function style"], at_most=1.5)
    target("full, cold / warm", ms["full, cold"] / ms["full"], at_most=5)
    target("quick, cold / warm", ms["quick, cold"] / ms["quick"], at_most=5)
    target("own peak memory", own_peak_mib(GRADER, "judge", problem, stdin), at_most=32, unit="MiB")


def measure_large_table(folder, tests):
    source = ROOT / "tests" / "bench" / "clears_table.c"
    judge("tiles", source)
    loop, full = compare({"72 MB table, loop": lambda: shell_loop(unseen(source, folder), tests),
                          "72 MB table, full": lambda: judge("tiles", unseen(source, folder))}, rounds=3).values()
    target("clearing a 72 MB table, full / its own loop", full / loop, at_most=0.6)


def measure_class(problem, folder, tests):
    files, copies = folder / "class", folder / "copies"
    files.mkdir()
    for _ in range(CLASS_SIZE):
        unseen(SUBMISSIONS / problem / CASES[problem][0], files)
    shutil.copytree(files, copies)

    def loop_on_all_cores():
        with ThreadPoolExecutor(len(CORES)) as pool:
            list(pool.map(lambda source: shell_loop(source, tests), copies.glob("*.c")))

    ms = compare({
        f"{CLASS_SIZE} files, loop on {len(CORES)} cores": loop_on_all_cores,
        f"{CLASS_SIZE} files, grade --quick": lambda: run(GRADER, "grade", files, "--problem", problem, "--quick",
                                                          "--fresh"),
    }, rounds=2)
    loop, grade = ms.values()
    target("grade --quick / loop, in files a second", loop / grade, at_least=2.5)


def main(folder):
    for problem in CASES:
        tests = folder / problem / "tests"
        run(GRADER, "tests", problem, "--out", tests)
        measure_one_file(problem, folder / problem, tests)
        measure_class(problem, folder / problem, tests)
    measure_large_table(folder / "tiles", folder / "tiles" / "tests")
    for problem, sample in (("tiles-linear", "tiles/AC/fuse_peaks.c"), ("jump-linear", "jump/AC/stdin_scan.c")):
        for cache in ("cold", "warm"):
            peak = own_peak_mib(GRADER, "judge", problem, SUBMISSIONS / sample)
            target(f"own peak memory, {problem}, {cache}", peak, at_most=128, unit="MiB")
