"""Every file under submissions/<problem>/<verdict>/ is a test of that problem's tests."""
import pytest
from harness import ROOT, SUBMISSIONS, judge

SAMPLES = sorted(SUBMISSIONS.glob("*/*/*.c"))
PROBLEMS = sorted(path.parent.name for path in ROOT.glob("problems/*/problem.json"))
QUADRATIC_JUMPS = ["bottom_up", "mark_with_memset", "zeros_looking_back", "predecessor_from_left", "memo_written",
                   "mark_forward", "longest_jump_first"]


def rejection(problem, sample, *options):
    """The verdict of the tests alone, which is cheaper, unless they accept the sample."""
    verdict = judge(problem, sample, "--quick", *options)["verdict"]
    return verdict if verdict != "AC" else judge(problem, sample, *options)["verdict"]


@pytest.mark.soak
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: str(sample.relative_to(SUBMISSIONS)))
def test_a_sample_gets_the_verdict_of_its_folder(sample, scale):
    problem, expected = sample.parts[-3:-1]
    if expected == "AC" or scale(False, True):
        report = judge(problem, sample)
        assert report["verdict"] == expected, report.get("failure")
        assert (report["score"] == 100) == (expected == "AC")
        assert expected == "CE" or report["style"] == ("stdin" if "stdin_" in sample.name else "function")
    else:
        assert rejection(problem, sample) == expected


def test_the_samples_cover_every_problem_and_verdict():
    folders = {sample.parts[-3:-1] for sample in SAMPLES}
    assert {(problem, verdict) for problem in PROBLEMS for verdict in ("AC", "WA")} <= folders
    assert {verdict for _, verdict in folders} == {"AC", "WA", "TLE", "MLE", "OLE", "RE", "SV", "CE"}


@pytest.mark.soak
def test_wrong_samples_are_rejected_under_other_seeds(scale):
    samples = [sample for sample in SAMPLES if sample.parent.name == "WA"]
    samples = scale([sample for sample in samples if sample.parts[-3] == "jump"], samples)
    seeds = range(2, 2 + scale(1, 20))
    accepted = [(str(sample.relative_to(SUBMISSIONS)), seed) for seed in seeds for sample in samples
                if rejection(sample.parts[-3], sample, "--seed", seed) == "AC"]
    print(f"\n{len(samples)} wrong samples under {len(seeds)} seeds: {len(accepted)} accepted")
    assert accepted == []


@pytest.mark.soak
def test_quadratic_jumps_are_too_slow_for_the_linear_problem(scale):
    for name in QUADRATIC_JUMPS[:scale(4, None)]:
        report = judge("jump-linear", SUBMISSIONS / f"jump/AC/{name}.c", "--quick")
        assert (name, report["verdict"], report["score"]) == (name, "TLE", 60)


@pytest.mark.parametrize("name", ["full_table", "table_on_stack", "oversized_static_table"])
def test_a_full_table_is_too_large_for_the_compact_problem(name):
    report = judge("tiles-compact", SUBMISSIONS / f"tiles/AC/{name}.c", "--quick")
    assert (report["verdict"], report["score"]) == ("MLE", 60)


def test_the_checker_says_that_a_valid_path_is_too_long():
    report = judge("jump-path", SUBMISSIONS / "jump-path/WA/valid_but_longer.c", "--quick")
    assert "the path takes 4 jumps, but the fewest is 2" in report["failure"]["message"]
