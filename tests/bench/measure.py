"""What every benchmark shares: interleaved timing, and a row that sets a figure beside its target."""
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GRADER = ROOT / "build" / "grader"
SUBMISSIONS = ROOT / "submissions"


def run(*command, statuses=(0,), **how):
    done = subprocess.run([*map(str, command)], capture_output=True, **how)
    if done.returncode not in statuses:
        raise RuntimeError(f"{command} ended with {done.returncode}: {done.stderr.decode()}")
    return done


def compare(actions, rounds=9):
    """Times each named action in turn, round after round, so that noise falls on all alike.
    Prints each median with its spread, and returns the medians in milliseconds."""
    times = {name: [] for name in actions}
    for _ in range(rounds):
        for name, action in actions.items():
            start = time.perf_counter()
            action()
            times[name].append((time.perf_counter() - start) * 1000)
    for name, taken in times.items():
        print(f"  {name:<58}{statistics.median(taken):9.1f} ms  ({min(taken):.1f} to {max(taken):.1f})")
    return {name: statistics.median(taken) for name, taken in times.items()}


def target(what, figure, at_most=None, at_least=None, unit="x"):
    met = figure <= at_most if at_most is not None else figure >= at_least
    bound = f"at most {at_most}" if at_most is not None else f"at least {at_least}"
    print(f"> {what:<58}{figure:9.2f} {unit:<4}{bound} {unit}: {'met' if met else 'MISSED'}", flush=True)


def own_peak_mib(*command, status=None):
    """The peak resident memory of the command's own process, without its children. It must end with `status`."""
    peak_kib = 0
    with tempfile.TemporaryFile() as sink:
        process = subprocess.Popen([*map(str, command)], stdout=sink, stderr=sink)
        while process.poll() is None:
            lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
            peak_kib = max([peak_kib] + [int(line.split()[1]) for line in lines if line.startswith("VmHWM")])
            time.sleep(0.001)
    if status not in (None, process.returncode):
        raise RuntimeError(f"{command} ended with {process.returncode}")
    return peak_kib / 1024


def use_cache(folder):
    os.environ["XDG_CACHE_HOME"] = str(folder)
