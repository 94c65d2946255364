"""What fuzzing adds to a judging, and how many of tests/planted it catches, beside libFuzzer."""
import json
import os
import resource
import statistics
import subprocess
import sys

from measure import GRADER, ROOT, SUBMISSIONS, compare, run, target

sys.path.append(str(ROOT / "tests" / "e2e"))
from planted import all_planted  # noqa: E402

WITHOUT_FUZZING = GRADER.with_name("grader-without-fuzzing")
RIGHT = ["tiles/AC/one_row.c", "tiles/AC/fuse_peaks.c", "tiles/AC/stdin_one_row.c",
         "jump/AC/scan.c", "jump/AC/bottom_up.c", "jump/AC/stdin_scan.c"]
LIBFUZZER_CPU_SECONDS = 10

# The raw bytes are the array, four to an item. Answers of either style become rows of integers.
HARNESS = r"""
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
%(validator)s
%(checker)s
int solution_answer(int *items, int n, long long *answer);
int reference_answer(int *items, int n, long long *answer);
int solution_main(void);
static int items[%(longest)d], copy[%(longest)d];
static long long got[%(longest)d + 3], expected[%(longest)d + 3];

static void print_input(FILE *file, int n) {
    fprintf(file, "%%d\n", n);
    for (int i = 0; i < n; i++) fprintf(file, "%%d%%c", items[i], i + 1 < n ? ' ' : '\n');
}

#if %(reads_stdin)d
int solution_answer(int *unused, int n, long long *answer) {
    FILE *real_in = stdin, *real_out = stdout;
    char *text, *printed;
    size_t size, printed_size;
    int count = 0;
    FILE *writer = open_memstream(&text, &size);
    print_input(writer, n);
    fclose(writer);
    stdin = fmemopen(text, size, "r");
    stdout = open_memstream(&printed, &printed_size);
    solution_main();
    fclose(stdin), fclose(stdout);
    stdin = real_in, stdout = real_out;
    for (char *word = strtok(printed, " \n"); word && count < n + 3; word = strtok(NULL, " \n"))
        answer[count++] = strcasecmp(word, "true") == 0 ? 1 : atoll(word);
    free(text), free(printed);
    return count;
}
#endif

static bool agree(int n, int got_count, int expected_count) {
#if %(has_checker)d
    static int path[2][%(longest)d + 3];
    for (int i = 1; i < got_count; i++) path[0][i] = got[i];
    for (int i = 1; i < expected_count; i++) path[1][i] = expected[i];
    return !check(items, n, path[0] + 1, got_count - 1, path[1] + 1, expected_count - 1);
#endif
    return got_count == expected_count && memcmp(got, expected, got_count * sizeof *got) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int n = size == 0 ? 1 : (size + sizeof *items - 1) / sizeof *items;
    items[n - 1] = 0;
    memcpy(items, data, size);
    for (int i = 0; i < n; i++)
        if (items[i] < %(low)d || items[i] > %(high)d) items[i] = %(low)d + (uint32_t)items[i] %% (%(span)dLL);
#if %(has_validator)d
    if (validate(items, n)) return 0;
#endif
    int got_count = solution_answer(memcpy(copy, items, n * sizeof *items), n, got);
    if (agree(n, got_count, reference_answer(memcpy(copy, items, n * sizeof *items), n, expected))) return 0;
    FILE *found = fopen("found.in", "w");
    print_input(found, n);
    fclose(found);
    _Exit(1);
}
"""
CALLS = {
    "scalar": "*answer = FUNCTION(items, n); return 1;",
    "output": "FUNCTION(items, n, answer); return 3;",
    "array": "int size = 0, *row = FUNCTION(items, n, &size); answer[0] = size;"
             "for (int i = 0; i < size && i < n + 2; i++) answer[i + 1] = row[i]; free(row); return size + 1;",
}
HEADERS = [f"-include{name}.h" for name in ("limits", "math", "stdbool", "stdint", "stdio", "stdlib", "string")]


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_cost(sample, rounds=9):
    cpu = {GRADER: [], WITHOUT_FUZZING: []}

    def judge(program):
        before = cpu_seconds()
        run(program, "judge", sample.split("/")[0], SUBMISSIONS / sample)
        cpu[program].append(cpu_seconds() - before)

    judge(GRADER)
    fuzzed, plain = compare({f"{sample}, {program.name}": lambda p=program: judge(p) for program in cpu},
                            rounds).values()
    target("with fuzzing against without, wall time", fuzzed / plain, at_most=1.33)
    target("the same in CPU time", statistics.median(cpu[GRADER]) / statistics.median(cpu[WITHOUT_FUZZING]),
           at_most=1.33)


def report_on(planted, *options):
    return json.loads(run(GRADER, "judge", planted.problem, planted.path, "--format", "json", *options,
                          statuses=(0, 1)).stdout)


def read_problem(name):
    """The keys of a problem with one array, with those of the problem that it extends."""
    folder = ROOT / "problems" / name
    own = json.loads((folder / "problem.json").read_text())
    own.update({key: folder / own[key] for key in ("validator", "checker") if key in own})
    base = read_problem(own["extends"]) if "extends" in own else {"parameters": [{}]}
    return {**base, **own, "parameters": [{**base["parameters"][0], **own.get("parameters", [{}])[0]}]}


def build_libfuzzer(planted, reads_stdin, folder):
    problem = read_problem(planted.problem)
    parameter, result = problem["parameters"][0], problem["result"]
    call = CALLS["output" if "output" in result else "array" if result["type"].endswith("]") else "scalar"]
    quickest = min((each for each in problem["references"] if "max_size" not in each),
                   key=lambda each: each["time"] != "O(n)")
    for role, path, flags in (("solution", planted.path, ["-O0", "-fsanitize=fuzzer-no-link"]),
                              ("reference", ROOT / quickest["file"].lstrip("@"), ["-O2"])):
        text = f'#include "{path}"\n'
        if role == "reference" or not reads_stdin:
            text += f"int {role}_answer(int *items, int n, long long *answer) {{ {call} }}"
        run("clang", "-w", *flags, *HEADERS, f"-Dmain={role}_main", f"-DFUNCTION={problem['function']}",
            f"-D{problem['function']}={role}_function", "-c", "-xc", "-", "-o", folder / f"{role}.o",
            input=text.encode())
    low, high = parameter["values"]
    (folder / "harness.c").write_text(HARNESS % {
        "longest": parameter["length"][1], "low": low, "high": high, "span": high - low + 1, "reads_stdin": reads_stdin,
        **{key: f'#include "{problem[key]}"' if key in problem else "" for key in ("validator", "checker")},
        **{f"has_{key}": key in problem for key in ("validator", "checker")}})
    run("clang", "-w", "-O2", "-c", "harness.c", cwd=folder)
    run("clang", "-fsanitize=fuzzer", "harness.o", "solution.o", "reference.o", "-lm", "-o", "fuzzer", cwd=folder)
    return 4 * parameter["length"][1]


def libfuzzer_catches(planted, reads_stdin, folder):
    """With value profiles, on raw bytes. As for the grader, a wrong answer counts once a fresh process repeats it."""
    longest = build_libfuzzer(planted, reads_stdin, folder)
    found = folder / "found.in"
    found.unlink(missing_ok=True)
    limit = (LIBFUZZER_CPU_SECONDS, LIBFUZZER_CPU_SECONDS)
    done = subprocess.run(["./fuzzer", "-seed=1", "-use_value_profile=1", f"-max_len={longest}"], cwd=folder,
                          capture_output=True, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, limit))
    if not found.exists() and b"NEW" not in done.stderr:
        raise RuntimeError(f"libFuzzer did not get going on {planted.file}: {done.stderr.decode()}")
    return found.exists() and run(GRADER, "run", planted.problem, planted.path, "--input", f"@{found}",
                                  statuses=(0, 1)).returncode == 1


def main(folder):
    for sample in RIGHT:
        measure_cost(sample)
    caught = {"WA": [], "TLE": []}
    for planted in all_planted():
        report = report_on(planted)
        by_default = report["verdict"] != "AC"
        thoroughly = by_default or report_on(planted, "--thorough")["verdict"] != "AC"
        by_libfuzzer = planted.verdict == "WA" and libfuzzer_catches(planted, report["style"] == "stdin", folder)
        caught[planted.verdict].append((by_default, thoroughly, by_libfuzzer))
        if not by_default:
            print(f"  {os.path.join(planted.problem, planted.file)} is missed{' by default' if thoroughly else ''}")
    by_default, thoroughly, by_libfuzzer = (100 * statistics.mean(column) for column in zip(*caught["WA"]))
    target(f"{len(caught['WA'])} planted faults caught by default", by_default, at_least=90, unit="%")
    target("with --thorough", thoroughly, at_least=98, unit="%")
    print(f"  {f'by libFuzzer in {LIBFUZZER_CPU_SECONDS} s each':<58}{by_libfuzzer:9.2f} %")
    target(f"{len(caught['TLE'])} slow solutions caught by default",
           100 * statistics.mean(row[0] for row in caught["TLE"]), at_least=80, unit="%")
