"""An exam's report tells a submission no more of a hidden test than each group's verdict."""
from harness import judge_text

EXAM = ("--feedback", "verdict")
SCAN = "int far = 0; for (int i = 0; i < n && i <= far; i++) if (i + a[i] > far) far = i + a[i]; return far >= n - 1;"


def right_after(statements):
    return f"bool canJump(int *a, int n) {{\n{statements}\n{SCAN} }}"


def shown(statements):
    """The report without the figures of the examples, which are public and vary."""
    report = judge_text("jump", right_after(statements), *EXAM, "--all")
    assert {test["group"] for test in report.pop("tests")} == {"examples"}
    return report


def test_failures_with_the_same_verdicts_look_alike():
    first, *others = map(shown, [
        "if (n > 5) assert(a[0] < 0);",
        "\n\n\nif (n > 6 && a[0] % 2) { printf(\"%d\", a[1]); exit(a[1] % 100 + 1); }",
        "if (n > 5) { char *volatile p = malloc(1 << 24); memset(p, 1, 1 << 24); abort(); }"])
    assert first["verdict"] == "RE" and others == [first, first]
    assert not {"seed", "diagnosis", "counterexample", "complexity"} & set(first)


def test_accepted_solutions_look_alike():
    plain, quadratic = shown(""), shown("for (volatile int i = 0; i < n * (n < 600 ? n : 1); i++) {}")
    assert plain["verdict"] == "AC" and plain == quadratic and "complexity" not in plain


def test_a_failure_on_an_example_is_shown_with_its_cause():
    report = judge_text("jump", right_after("assert(n < 0);"), *EXAM)
    assert report["failure"]["input"] and report["diagnosis"]["line"] == 2 and "counterexample" not in report


def test_the_cause_of_a_hidden_failure_does_not_ride_on_an_example():
    report = judge_text("jump", right_after("assert(n == 5); return !a[0];"), *EXAM)
    assert report["verdict"] == "WA" and report["failure"]["input"] and "diagnosis" not in report
