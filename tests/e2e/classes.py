"""Classes to grade, and what `grade` says of them."""
import csv
import io
import json
import zipfile

from harness import SUBMISSIONS, grader


def sample(name):
    return (SUBMISSIONS / f"{name}.c").read_bytes()


RIGHT = sample("jump/AC/scan")
WRONG = sample("jump/WA/always_longest_jump")
RIGHT_TILES = sample("tiles/AC/one_row")

# Each of these is harmless without a sandbox, and ends by itself.
HOSTILE = {
    "TLE": b"bool canJump(int *a, int n) {\n"
           b"    for (volatile long i = 0; i < 20000000000; i++) {}\n    return true;\n}\n",
    "MLE": sample("jump/MLE/queue_without_visited"),
    "OLE": sample("jump/OLE/stdin_prints_too_much"),
    "SV": sample("jump/SV/stdin_opens_a_socket"),
    "RE": b"bool canJump(int *a, int n) {\n    return *(volatile int *)0;\n}\n",
    "CE": b"bool canJump(int *a, int n) {\n    return undeclared;\n}\n",
}
# Low enough that the files above cost little, and far above what the others need.
TIGHT_LIMITS = ("--time-limit", "0.25", "--memory-limit", "16")


def write_files(folder, files):
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    return folder


def zipped(files):
    """A name may be a ZipInfo."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def distinct_class(folder, size):
    """Writes `size` files that all differ, a tenth of them hostile or endless, and returns the verdict due to each."""
    ordinary = [(name.split("/")[0], sample(f"jump/{name}")) for name in (
        "AC/scan", "WA/always_longest_jump", "RE/reads_past_the_input", "WA/any_zero_blocks", "AC/stdin_scan",
        "WA/fuel_in_a_short", "AC/bottom_up", "WA/must_pass_the_end", "CE/stdin_missing_semicolon")]
    hostile = [(verdict, HOSTILE[verdict]) for verdict in ("TLE", "SV", "MLE", "OLE", "RE")]
    verdicts = {}
    for number in range(size):
        tens, ones = divmod(number, 10)
        verdict, source = ordinary[ones - 1] if ones else hostile[tens % len(hostile)]
        student = f"student{number:04}"
        write_files(folder, {f"{student}/jump.c": source + f"int mark_of_{student} = {number};\n".encode()})
        verdicts[student] = verdict
    return verdicts


def grade(root, *options, **how):
    """The JSON report of the tests alone."""
    done = grader("grade", root, "--quick", "--format", "json", *options, **how)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def verdicts(report):
    return {(entry["student"], entry["problem"]): entry["verdict"] for entry in report["reports"]}


def read_csv(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.reader(file, strict=True))


def without_times(value):
    if isinstance(value, dict):
        return {key: without_times(inner) for key, inner in value.items()
                if key not in ("cpu_ms", "wall_ms", "memory_kib")}
    return [without_times(inner) for inner in value] if isinstance(value, list) else value
