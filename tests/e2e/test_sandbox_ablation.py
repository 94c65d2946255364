"""The guard tests can fail: each guard is cut out of a scratch copy of the source, and its test must notice."""
import re
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest
from harness import ROOT
from machines import IS_ROOT, has_landlock

USER = "root" if IS_ROOT else "user"
DEEDS = f"no_deed_gets_through and native-{USER}"
UNRULY = f"unsettles and native-{USER}"
FORGED = f"forged_answer and native-{USER}"
FILES = ("reference", "cache", "neighbour", "private", "roundabout", "by-proc")
GUARD_TESTS = ["tests/e2e/test_doctor.py"] + [
    f"tests/e2e/test_sandbox_{part}.py" for part in ("calls", "compiling", "endurance", "running")]
REACHES = "reaches_no_file and "


class Cut(NamedTuple):
    file: str  # from grader/sandbox/
    old: str
    new: str
    test: str
    evidence: str  # a pattern in the failure's text


def allowing(calls, *deeds):
    rules = "".join(f"ALLOW({call}), " for call in calls.split())
    return Cut("policy.c", "/* Starting and ending */", rules, DEEDS, every_way(*deeds, verdicts="AC|WA|RE|TLE"))


def every_way(*deeds, verdicts="WA|RE|TLE"):
    ways = ("main", "constructor", "assembly", "resolver")
    return "".join(f"(?=.*'{deed}-{way}': '({verdicts})')" for deed in deeds for way in ways)


CUTS = {
    "opening": Cut("policy.c", "    ASK(open, REFUSE_FILE, 0), ASK(openat, REFUSE_FILE, 1),\n",
                   "ALLOW(open), ALLOW(openat),\n", DEEDS, every_way("write", "empty")),
    "creating": Cut("launcher/supervisor.c", "    note_attempt(run, path);\n    return false;",
                    "note_attempt(run, path); return true;", DEEDS, every_way("create")),
    "reading": Cut("launcher/supervisor.c", "    note_attempt(run, path);\n    return false;",
                   "note_attempt(run, path); return true;", f"is_named and native-{USER}-plain", "read,main"),
    "metadata": Cut("launcher/supervisor.c", "return path[0] == '\\0';", "return true;", DEEDS,
                    "'stat-assembly': 'WA'"),
    "changing": allowing("truncate unlink unlinkat", "truncate", "remove"),
    "network": allowing("socket connect", "socket"),
    "processes": allowing("clone clone3 wait4", "thread"),
    "exec": allowing("execve execveat", "exec"),
    "tracing": allowing("ptrace", "trace"),
    "io_uring": allowing("io_uring_setup", "io_uring"),
    "signals": Cut("launcher/supervisor.c", "(pid_t)arguments[0] != run->child", "false", DEEDS, every_way("signal")),
    "own-limits": Cut("policy.c", "FAIL(prlimit64, EPERM, NOT(1", "ALLOW(prlimit64, NOT(1", DEEDS,
                      every_way("own-limits")),
    "others-limits": Cut("policy.c", "ALLOW(prlimit64, IS(0, 0), IS(2, 0))", "ALLOW(prlimit64, IS(2, 0))", DEEDS,
                         every_way("others-limits")),
    "aimed-signals": Cut("policy.c", "FAIL(fcntl, EINVAL, FROM", "ALLOW(fcntl, FROM", DEEDS,
                         every_way("aim-signals")),
    "other-abis": Cut("../programs/compile_filters/main.c", "BADARCH, SCMP_ACT_TRACE(ANSWER_STOP)",
                      "BADARCH, SCMP_ACT_ALLOW", DEEDS,
                      every_way("x32")),
    "loader": Cut("sandbox.c", "if (image.names_loader)", "if (false)", "as_its_loader", "text_that_no_report"),
    "unlisted-calls": allowing("syslog")._replace(test="only_the_tables_calls and plain", evidence="syslog"),
    "namespaces": Cut("launcher/confine.c", "return confine_by_namespaces(run) && (", "return true || (",
                      REACHES + f"gvisor-{USER}", "".join(f"(?=.*'{name}': 'AC')" for name in FILES)),
    "landlock": Cut("launcher/confine.c", "case CONFINE_LANDLOCK: return confine_by_landlock(run);",
                    "case CONFINE_LANDLOCK: return true;", "landlock_alone", "text_that_no_report"),
    "chroot": Cut("launcher/confine.c", "chroot, run->root)", 'chroot, "/")',
                  "sanitized_build and docker-without", "AssertionError"),
    "existence": Cut("launcher/supervisor.c", "&& is_visible(run, path))", "&& (is_visible(run, path) || true))",
                     REACHES + f"github-{USER}", "'asks': 'CE'"),
    "refusal": Cut("sandbox.c", "!sandbox->options.allow_unconfined_tools", "false", "it_refuses", "assert"),
    "tool-file-size": Cut("sandbox.c", "spec->file_bytes > 0 ? spec->file_bytes", "spec->file_bytes ? 2048 * MIB",
                          "blow_up and initialiser", "assert"),
    "tool-output": Cut("../toolchain/tools.c", "(int64_t)TOOL_OUTPUT_MIB * MIB", "256 * MIB", "blow_up and messages",
                       "'AC' == 'CE'"),
    "record-kind": Cut("../toolchain/call.c", "header.kind != RECORD_ANSWER", "false", FORGED, r"'junk': \('WA'"),
    "record-size": Cut("../toolchain/call.c", "header.size > channel.size - sizeof header", "header.size > 9", FORGED,
                       r"'cut-short': \('WA'"),
    "descriptors": Cut("launcher/main.c", "MSG_CMSG_CLOEXEC", "0", UNRULY, "'inherit': 'WA'"),
    "descriptor-count": Cut("launcher/child.c", "PROGRAM_DESCRIPTORS = 64", "PROGRAM_DESCRIPTORS = 1024", UNRULY,
                            "'dup': 'RE'"),
    "sealed-input": Cut("../base/file.c", "F_SEAL_WRITE", "0", UNRULY, "'change-input': 'RE'"),
    "output": Cut("sandbox.c", ".file_bytes = spec->limits.output_bytes + 1", ".file_bytes = 4096 * MIB",
                  UNRULY, "'far-write': 'OLE'"),
    "shared-memory": Cut("policy.c", "FAIL(mmap, EPERM, BITS", "ALLOW(mmap, BITS", UNRULY, "'hoard-shared': 'RE'"),
    "refused-memory": Cut("launcher/supervisor.c", "allocation_refused = true", "allocation_refused = false", UNRULY,
                          "'greed': 'RE'"),
    "huge-pages": Cut("launcher/main.c", "PR_SET_THP_DISABLE, 1", "PR_SET_THP_DISABLE, 0",
                      f"honest and native-{USER}", "'sparse': 'MLE'"),
    "wall-limit": Cut("launcher/watch.c", "usage.cpu_ms + watch->asleep_ms > limits->wall_ms",
                      "watch->asleep_ms > 6000", f"ignoring_signals and native-{USER}", "assert"),
    "cpu-limit": Cut("launcher/watch.c", "    if (usage.memory_kib > limits->memory_kib ||",
                     "if (usage.is_busy) return;\nif (usage.memory_kib > limits->memory_kib ||",
                     f"ignoring_signals and native-{USER}", "assert"),
    "grader-gone": Cut("launcher/watch.c", "if (events[GRADER].revents) {", "events[GRADER].fd = -1; if (false) {",
                       "nothing_outlives and 9-program", "'program'"),
    "launcher-gone": Cut("launcher/child.c", "PR_SET_PDEATHSIG, SIGKILL", "PR_SET_PDEATHSIG, 0",
                         "from_outside and program-launcher", "'program'"),
    "tool-lifeline": Cut("launcher/child.c", "F_SETFL, O_ASYNC", "F_SETFL, 0", "from_outside and as-launcher",
                         "'as'"),
    "leftovers": Cut("workspace.c", "if (lock >= 0)", "if (false)", "nothing_outlives and 9-program",
                     "grader-sandbox-"),
}


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    copy = tmp_path_factory.mktemp("ablation") / "checkout"
    needless = shutil.ignore_patterns(".git", "node_modules", "sanitized", "test-cache", "test-data", "corpus")
    shutil.copytree(ROOT, copy, symlinks=True, ignore=needless)
    return copy


def test_each_cut_still_fits_the_source():
    for name, cut in CUTS.items():
        assert cut.old in (ROOT / "grader/sandbox" / cut.file).read_text(), name


@pytest.mark.soak
@pytest.mark.skipif("not config.getoption('--soak')", reason="rebuilds the grader")
@pytest.mark.parametrize("name", CUTS)
def test_the_loss_of_a_guard_is_noticed(scratch, name):
    if (name == "chroot" and not IS_ROOT) or (name in ("landlock", "existence") and not has_landlock()):
        pytest.skip("this machine lacks that guard")
    cut = CUTS[name]
    file = scratch / "grader/sandbox" / cut.file
    whole = file.read_text()
    file.write_text(whole.replace(cut.old, cut.new, 1))
    try:
        subprocess.run(["make", "-s", "build/grader", "build/lib/grader/launcher", "build/sandbox/confined"],
                       cwd=scratch, check=True, capture_output=True)
        done = subprocess.run([sys.executable, "-m", "pytest", "-c", "tests/pytest.ini", *GUARD_TESTS, "-vvv",
                               "--tb=short", "-k", cut.test], cwd=scratch, capture_output=True, text=True)
    finally:
        file.write_text(whole)
    assert done.returncode == 1 and re.search(cut.evidence, done.stdout, re.DOTALL), done.stdout
