"""Whether a plain folder costs time in proportion to its size, and what large inputs cost in memory."""
from measure import GRADER, SUBMISSIONS, compare, own_peak_mib, run, target, use_cache

COUNTER = """#include <stdio.h>
int main(void) {
    static char block[65536];
    long total = 0;
    for (size_t got; (got = fread(block, 1, sizeof block, stdin)) > 0;)
        total += got;
    printf("%ld\\n", total);
}
"""
ECHO = """#include <stdio.h>
int main(void) {
    static char block[65536];
    for (size_t got; (got = fread(block, 1, sizeof block, stdin)) > 0;)
        fwrite(block, 1, got, stdout);
}
"""
LINE = b"123456789\n"
LARGE_BYTES = 200 * 10**6


def make_folder(folder, tests, size):
    folder.mkdir()
    for number in range(tests):
        (folder / f"{number}.in").write_bytes(LINE * (size // len(LINE)))
        (folder / f"{number}.ans").write_text(f"{size}\n")
    return folder


def measure_growth(source, unit, folders):
    """`folders` are by size: next to nothing, then the stated size, then four times that."""
    commands = {size: (GRADER, "judge", folder, source, "--quick") for size, folder in folders.items()}
    _, stated, larger = folders.keys()
    times = compare({f"{size} {unit}": lambda command=command: run(*command)
                     for size, command in commands.items()}, rounds=5)
    peaks = [own_peak_mib(*command) for command in commands.values()]
    print(f"  the grader's own peak memory: {', '.join(f'{peak:.1f}' for peak in peaks)} MiB")
    least, middle, most = times.values()
    target(f"added time, {larger} against {stated} {unit}", (most - least) / (middle - least), at_most=5)
    target(f"memory, {larger} against {stated} {unit}", peaks[2] / peaks[1], at_most=4.2)


def measure_large_file(folder, counter):
    tests = make_folder(folder / "large", 1, LARGE_BYTES)
    echo = folder / "echo.c"
    echo.write_text(ECHO)

    def row(case, source, status):
        peak = own_peak_mib(GRADER, "judge", tests, source, "--time-limit", 20, status=status)
        target(f"own peak memory, a 200 MB test: {case}", peak, at_most=64, unit="MiB")

    use_cache(folder / "cold-cache")
    row("AC, cold", counter, 0)
    row("AC, warm", counter, 0)
    (tests / "0.ans").write_text("0\n")
    row("WA", counter, 1)
    (tests / "0.ans").write_bytes(LINE * (LARGE_BYTES // len(LINE)))
    row("AC, as large an answer", echo, 0)
    with open(tests / "0.ans", "ab") as answer:
        answer.write(LINE)
    row("WA at the end of that", echo, 1)
    lines = LARGE_BYTES // 22
    (tests / "0.in").write_bytes(("123456789\r\n" * lines).encode("utf-16"))
    (tests / "0.ans").write_text(f"{lines * len(LINE)}\n")
    row("AC, UTF-16 and CRLF", counter, 0)


def measure_refusal(folder):
    too_long = folder / "too-long.txt"
    too_long.write_text("[" + "1," * (20 * 10**6) + "1]")
    source = SUBMISSIONS / "jump" / "AC" / "scan.c"
    peak = own_peak_mib(GRADER, "run", "jump", source, "--input", f"@{too_long}", status=2)
    target("own peak memory, refusing 40 MB of --input", peak, at_most=100, unit="MiB")


def main(folder):
    source = folder / "counter.c"
    source.write_text(COUNTER)
    measure_growth(source, "tests", {count: make_folder(folder / f"tests-{count}", count, len(LINE))
                                     for count in (1, 1000, 4000)})
    measure_growth(source, "MB of input", {size: make_folder(folder / f"input-{size}", 1, size * 10**6)
                                           for size in (0, 50, 200)})
    measure_large_file(folder, source)
    measure_refusal(folder)
