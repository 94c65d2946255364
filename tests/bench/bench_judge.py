"""`grader judge` and `grader grade` against the shell loops that people write, on the same tests and solutions."""
import itertools
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from measure import GRADER, ROOT, SUBMISSIONS, compare, own_peak_mib, run, target

# A right solution that both the loop and the grader can run, the same as a function, a wrong one and a slow one.
CASES = {"tiles": ("AC/stdin_one_row.c", "AC/one_row.c", "WA/greedy.c", "TLE/plain_recursion.c"),
         "jump": ("AC/stdin_scan.c", "AC/scan.c", "WA/always_longest_jump.c", "TLE/memo_never_written.c")}
BENCH = ROOT / "tests" / "bench"
CLASS_SIZE = 200
CORES = sorted(os.sched_getaffinity(0))

LOOP = """set -e
gcc -O2 "$1" -o "$1.bin" -lm
for input in "$2"/*.in; do
    "$1.bin" < "$input" > "$1.out"
    diff -q "$1.out" "${input%.in}.ans"
done"""
numbers = itertools.count()


def unseen(sample, folder):
    """A copy of the sample that no cache can have met."""
    number = next(numbers)
    copy = folder / f"s{number}.c"
    copy.write_text(f"{sample.read_text()}\nint unseen_{number};\n")
    return copy


def shell_loop(source, tests):
    run("bash", "-c", LOOP, "loop", source, tests)


def judge(problem, source, *options, prefix=(), status=0):
    return run(*prefix, GRADER, "judge", problem, source, *options, statuses=(status,))


def judge_cold(problem, source, folder, *options):
    judge(problem, source, *options, prefix=("env", f"XDG_CACHE_HOME={folder / f'cold{next(numbers)}'}"))


def measure_one_file(problem, folder, tests):
    stdin, function, wrong, _ = (SUBMISSIONS / problem / name for name in CASES[problem])
    report = json.loads(judge(problem, unseen(stdin, folder), "--format", "json").stdout)
    judge(problem, wrong, status=1)
    print(f"{problem}: {len(report['tests'])} tests")
    ms = compare({
        "loop": lambda: shell_loop(unseen(stdin, folder), tests),
        "gcc -O2 alone": lambda: run("gcc", "-O2", unseen(stdin, folder), "-o", folder / "alone", "-lm"),
        "quick": lambda: judge(problem, unseen(stdin, folder), "--quick"),
        "full": lambda: judge(problem, unseen(stdin, folder)),
        "full, function style": lambda: judge(problem, unseen(function, folder)),
        "wrong, function style": lambda: judge(problem, unseen(wrong, folder), status=1),
        "quick, cold": lambda: judge_cold(problem, unseen(stdin, folder), folder, "--quick"),
        "full, cold": lambda: judge_cold(problem, unseen(stdin, folder), folder),
    })
    target("quick / loop", ms["quick"] / ms["loop"], at_most=0.2)
    target("full / loop", ms["full"] / ms["loop"], at_most=0.55)
    target("full / quick", ms["full"] / ms["quick"], at_most=4)
    target("wrong, with counterexample / full", ms["wrong, function style"] / ms["full, function style"], at_most=1.5)
    target("full, cold / warm", ms["full, cold"] / ms["full"], at_most=5)
    target("quick, cold / warm", ms["quick, cold"] / ms["quick"], at_most=5)
    target("own peak memory", own_peak_mib(GRADER, "judge", problem, stdin), at_most=32, unit="MiB")


def measure_time_out(problem, folder, what, source):
    report = json.loads(judge(problem, source, "--format", "json", status=1).stdout)
    assert report["verdict"] == "TLE", report["verdict"]
    late = sum(group["verdict"] == "TLE" for group in report["groups"])
    name = f"{what}, which times out in {late} groups"
    ms = compare({name: lambda: judge(problem, unseen(source, folder), status=1)}, rounds=3)
    target(f"{what}, with its diagnosis / time limit", ms[name] / report["limits"]["cpu_ms"], at_most=1.5)


def measure_large_table(folder, tests):
    source = BENCH / "clears_table.c"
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

    def grade(*options):
        run(GRADER, "grade", files, "--problem", problem, "--fresh", *options)

    quick, loop, full = compare({f"{CLASS_SIZE} files, grade --quick": lambda: grade("--quick"),
                                 f"{CLASS_SIZE} files, loop on {len(CORES)} cores": loop_on_all_cores,
                                 f"{CLASS_SIZE} files, grade": grade}, rounds=1).values()
    target("grade --quick / loop, in files a second", loop / quick, at_least=2.5)
    target("grade in full / loop, in files a second", loop / full, at_least=1.2)


def main(folder):
    for problem in CASES:
        tests = folder / problem / "tests"
        run(GRADER, "tests", problem, "--out", tests)
        measure_one_file(problem, folder / problem, tests)
        measure_time_out(problem, folder, "a slow recursion", SUBMISSIONS / problem / CASES[problem][3])
        measure_time_out(problem, folder, "an endless loop", BENCH / "never_ends.c")
        measure_class(problem, folder / problem, tests)
    measure_large_table(folder / "tiles", folder / "tiles" / "tests")
    for problem, sample in (("tiles-linear", "tiles/AC/fuse_peaks.c"), ("jump-linear", "jump/AC/stdin_scan.c")):
        for cache in ("cold", "warm"):
            peak = own_peak_mib(GRADER, "judge", problem, SUBMISSIONS / sample)
            target(f"own peak memory, {problem}, {cache}", peak, at_most=128, unit="MiB")
