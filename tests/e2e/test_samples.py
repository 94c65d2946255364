"""Every file under submissions/<problem>/<verdict>/ is a test of that problem's tests."""
import itertools
import random

import pytest
from harness import LIBRARY, ROOT, SUBMISSIONS, judge

SAMPLES = sorted(SUBMISSIONS.glob("*/*/*.c"))
LIBRARY_SAMPLES = [sample for sample in SAMPLES if sample.parts[-3] in LIBRARY]
LEFT_TO_THE_SOAK = set(LIBRARY_SAMPLES) - set(random.Random(1).sample(LIBRARY_SAMPLES, 16))
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.json"))
QUADRATIC_JUMPS = [sample for sample in SAMPLES
                   if sample.parts[-3:-1] == ("jump", "AC") and "quadratic" in sample.read_text().lower()]
# Analysing these takes seconds and shows nothing that the other right samples do not, so it is left to the soak.
SLOW_TO_ANALYSE = {sample for sample in QUADRATIC_JUMPS if sample.stem != "bottom_up"} | {
    SUBMISSIONS / "tiles-compact/AC/two_rows.c", SUBMISSIONS / "tiles-linear/AC/stdin_fuse_and_sort.c",
    SUBMISSIONS / "tiles-three/AC/stdin_full_table.c"}


def style_of(sample):
    return "stdin" if sample.name.startswith("stdin_") or "scanf" in sample.read_text() else "function"


def judge_suspect(problem, sample, *options):
    """The report of the tests alone, which is cheaper and has the same verdict, unless they accept the sample."""
    report = judge(problem, sample, "--quick", *options)
    return report if report["verdict"] != "AC" else judge(problem, sample, *options)


@pytest.mark.soak
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: str(sample.relative_to(SUBMISSIONS)))
def test_a_sample_gets_the_verdict_of_its_folder(sample, scale):
    if sample in scale(LEFT_TO_THE_SOAK, ()):
        pytest.skip("left to the soak")
    problem, expected = sample.parts[-3:-1]
    if expected == "AC":
        report = judge(problem, sample, *scale(["--quick"] if sample in SLOW_TO_ANALYSE else [], []))
    else:
        report = scale(judge_suspect, judge)(problem, sample)
    assert report["verdict"] == expected, report.get("failure")
    assert (report["score"] == 100) == (expected == "AC")
    assert expected == "CE" or report["style"] == style_of(sample)


def test_the_samples_cover_every_problem_and_verdict():
    folders = {sample.parts[-3:-1] for sample in SAMPLES}
    assert {(problem, verdict) for problem in PROBLEMS for verdict in ("AC", "WA")} <= folders
    for style in ("function", "stdin"):
        verdicts = {sample.parent.name for sample in SAMPLES if style_of(sample) == style}
        assert verdicts == {"AC", "WA", "TLE", "MLE", "OLE", "RE", "SV", "CE"}


@pytest.mark.soak
def test_wrong_samples_are_rejected_under_other_seeds(scale):
    samples = [sample for sample in SAMPLES if sample.parent.name == "WA"]
    samples = scale([sample for sample in samples if sample.parts[-3] == "tiles-winner"], samples)
    seeds = range(2, 2 + scale(1, 20))
    accepted, past_the_tests = [], []
    for seed, sample in itertools.product(seeds, samples):
        report = judge_suspect(sample.parts[-3], sample, "--seed", seed)
        if "sweep" in report["checks"]:
            (accepted if report["verdict"] == "AC" else past_the_tests).append(f"{sample} --seed {seed}")
    print(f"\n{len(samples)} wrong samples under {len(seeds)} seeds: {len(accepted)} accepted;",
          f"{len(past_the_tests)} caught only by analysis", *past_the_tests)
    assert accepted == [] and len(samples) >= scale(1, 60)


@pytest.mark.soak
def test_quadratic_jumps_are_too_slow_for_the_linear_problem(scale):
    fastest = [SUBMISSIONS / "jump/AC/bottom_up.c", SUBMISSIONS / "jump/AC/mark_with_memset.c"]
    assert set(fastest) < set(QUADRATIC_JUMPS)
    for sample in scale(fastest, QUADRATIC_JUMPS):
        report = judge("jump-linear", sample, "--quick", "--time-factor", scale(1, 3))
        assert (sample.name, report["verdict"], report["score"]) == (sample.name, "TLE", 60)


@pytest.mark.parametrize("name", ["full_table", "table_on_stack", "oversized_static_table"])
def test_a_full_table_is_too_large_for_the_compact_problem(name):
    report = judge("tiles-compact", SUBMISSIONS / f"tiles/AC/{name}.c", "--quick")
    assert (report["verdict"], report["score"]) == ("MLE", 60)


def test_the_checker_says_that_a_valid_path_is_too_long():
    report = judge("jump-path", SUBMISSIONS / "jump-path/WA/valid_but_longer.c", "--quick")
    assert "the path takes 4 jumps, but the fewest is 2" in report["failure"]["message"]
