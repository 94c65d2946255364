"""Whether a plain folder costs time and memory in proportion to its size."""
from measure import GRADER, compare, own_peak_mib, run, target

COUNTER = """#include <stdio.h>
int main(void) {
    static char block[65536];
    long total = 0;
    for (size_t got; (got = fread(block, 1, sizeof block, stdin)) > 0;)
        total += got;
    printf("%ld\\n", total);
}
"""
LINE = b"123456789\n"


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


def main(folder):
    source = folder / "counter.c"
    source.write_text(COUNTER)
    measure_growth(source, "tests", {count: make_folder(folder / f"tests-{count}", count, len(LINE))
                                     for count in (1, 1000, 4000)})
    measure_growth(source, "MB of input", {size: make_folder(folder / f"input-{size}", 1, size * 10**6)
                                           for size in (0, 50, 200)})
