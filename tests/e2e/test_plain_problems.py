"""Problems that people already have: folders of NAME.in files, and Kattis packages."""
import json
import zipfile

import pytest
from authoring import output_of, refusal, write_files, write_zip
from harness import SUBMISSIONS, grader, judge, judge_text

SUM = '#include <stdio.h>\nint main(void) { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }\n'
ECHO = "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) != EOF;) putchar(c); }\n"
PACKAGE = {"problem.yaml": "name: Sum\n", "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n",
           "data/secret/a.in": "2 2\n", "data/secret/a.ans": "4\n"}
MODERN = "problem_format_version: 2025-09\n"


def verdicts(report):
    return {test["name"]: test["verdict"] for test in report["tests"]}


def echoed(name, printed, answer):
    """A test on which ECHO prints `printed`."""
    return {f"{name}.in": printed, f"{name}.ans": answer}


def test_a_plain_folder_takes_ans_and_out_with_samples_first(tmp_path):
    write_files(tmp_path, {"10.in": "5 5", "10.out": "10", "2.in": "1 1\n", "2.ans": "3\n", "notes.txt": "",
                           "sample é.in": "0 0\n", "sample é.ans": "0\n", "._2.in": b"\0"})
    report = judge_text(tmp_path, SUM, "--all")
    assert list(verdicts(report).items()) == [("sample é", "AC"), ("2", "WA"), ("10", "AC")]
    assert (report["score"], report["failure"]["expected"], report["failure"]["got"]) == (0, "3", "2")


def test_an_input_without_an_answer_is_refused(tmp_path):
    write_files(tmp_path, {"1.in": "", "1.ans": "", "2.in": ""})
    assert "2.in has no answer" in refusal("judge", tmp_path, "-", stdin=SUM)


def test_a_test_may_not_be_a_link_out_of_the_folder(tmp_path):
    write_files(tmp_path, {"private.txt": "3\n", "problem/1.in": "1 2\n"})
    (tmp_path / "problem" / "1.ans").symlink_to(tmp_path / "private.txt")
    assert "leaves the problem's folder" in refusal("judge", tmp_path / "problem", "-", stdin=SUM)


DIFFERENCES = {"case": ("YES\n", "yes\n"), "space": ("a  b\n", "a b\n"), "near-zero": ("0.001\n", "0\n"),
               "near-large": ("1001\n", "1000\n")}
FLAGS = {"": {"case", "space"}, "case_sensitive": {"space"}, "space_change_sensitive": {"case"},
         "float_absolute_tolerance 0.01": {"case", "space", "near-zero"},
         "float_relative_tolerance 0.01": {"case", "space", "near-large"}, "float_tolerance 0.01": set(DIFFERENCES)}


def difference_tests(prefix=""):
    return {name: text for kind, pair in DIFFERENCES.items() for name, text in echoed(prefix + kind, *pair).items()}


def passed(report, prefix=""):
    return {name[len(prefix):] for name, verdict in verdicts(report).items()
            if verdict == "AC" and name.startswith(prefix)}


@pytest.mark.parametrize("flags", FLAGS)
def test_validator_flags_from_the_command_line(tmp_path, flags):
    report = judge_text(write_files(tmp_path, difference_tests()), ECHO, "--all", "--quick", "--validator-flags", flags)
    assert passed(report) == FLAGS[flags]


@pytest.mark.parametrize("version, settings", [
    ("", lambda flags: {"testdata.yaml": f"output_validator_flags: '{flags}'"}),
    (MODERN, lambda flags: {"test_group.yaml": f"output_validator_args: {json.dumps(flags.split())}"})])
def test_validator_flags_of_each_group_in_a_package(tmp_path, version, settings):
    write_files(tmp_path, {"problem.yaml": version})
    write_files(tmp_path / "data" / "secret", settings("case_sensitive space_change_sensitive"))
    write_files(tmp_path / "data" / "secret" / "inherits", difference_tests())
    for number, flags in enumerate(FLAGS):
        write_files(tmp_path / "data" / "secret" / str(number), {**difference_tests(), **settings(flags)})
    report = judge_text(tmp_path, ECHO, "--all", "--quick")
    assert [passed(report, f"secret/{number}/") for number in range(len(FLAGS))] == list(FLAGS.values())
    assert passed(report, "secret/inherits/") == set() and len(report["tests"]) == 4 * (len(FLAGS) + 1)


def test_flags_in_problem_yaml_apply_to_every_test(tmp_path):
    write_files(tmp_path, {"problem.yaml": "validator_flags: float_tolerance 1e-2", **difference_tests("data/secret/"),
                           "data/secret/testdata.yaml": "output_validator_flags: case_sensitive"})
    assert passed(judge_text(tmp_path, ECHO, "--all", "--quick"), "secret/") == set(DIFFERENCES) - {"case"}


def test_one_test_can_have_its_own_flags_and_constants_are_filled_in(tmp_path):
    write_files(tmp_path, {
        "problem.yaml": MODERN + "constants: {eps: 0.01}", **difference_tests("data/secret/"),
        "data/secret/test_group.yaml": "output_validator_args: [float_tolerance, {{eps}}]",
        "data/secret/near-zero.yaml": "output_validator_args: []",
        "statement/problem.en.md": "Within {{eps}} of {{other}}.{{remainingsamples}}"})
    assert passed(judge_text(tmp_path, ECHO, "--all", "--quick"), "secret/") == set(DIFFERENCES) - {"near-zero"}
    assert "Within 0.01 of {{other}}.\n" in output_of("show", tmp_path)


def test_a_package_is_judged_in_the_order_of_its_test_names(tmp_path):
    names = ["secret/1", "secret/1-large", "secret/10", "secret/2", "secret/a"]
    write_files(tmp_path, {**PACKAGE, **{f"data/{name}.{end}": "" for name in names[:-1] for end in ("in", "ans")}})
    assert list(verdicts(judge_text(tmp_path, SUM, "--all", "--quick"))) == ["sample/1"] + names


def test_every_key_of_the_specification_is_taken(tmp_path):
    keys = "uuid version author credits source source_url license rights_owner embargo_until keywords grading scoring"
    limits = ("time_multiplier time_safety_margin time_limit time_resolution memory output code compilation_time "
              "compilation_memory validation_time validation_memory validation_output validation_passes")
    text = ("name: {sv: Summa, en: The Sum}\ntype: [pass-fail]\nlanguages: [cpp, c]\nallow_file_writing: false\n"
            + "".join(f"{key}: x\n" for key in keys.split()) + "limits:\n  time_multipliers: {ac_to_time_limit: 2}\n"
            + "".join(f"  {key}: 64\n" for key in limits.split()))
    shown = output_of("show", write_files(tmp_path, {**PACKAGE, "problem.yaml": text}))
    assert all(part in " ".join(shown.split()) for part in ("The Sum", "64 s of CPU time and 64 MiB", "1 2"))


SLOW_SUM = "#include <time.h>\n" + SUM.replace("int a, b;", "int a, b; while (clock() < CLOCKS_PER_SEC / 20) {}")
ACCEPTED = {"submissions/accepted/slow.c": SLOW_SUM}


@pytest.mark.parametrize("files, limit_ms, origin", [
    ({".timelimit": "3\r\n", "domjudge-problem.ini": "timelimit=4"}, 3000, "from .timelimit"),
    ({"domjudge-problem.ini": "name = Sum\ntimelimit = '4.5'\n"}, 4500, "from domjudge-problem.ini"),
    ({"problem.yaml": MODERN + "limits: {time_limit: 2.5}", **ACCEPTED}, 2500, "from time_limit in problem.yaml"),
    ({"problem.yaml": "limits: {time_multiplier: 21}", **ACCEPTED}, 2000, "derived from the accepted solutions: 21"),
    ({"problem.yaml": MODERN + "limits: {time_resolution: 0.3}", **ACCEPTED}, 300, "derived from the accepted"),
    ({"submissions/accepted/sum.py": "pass"}, 1000, "no accepted solution in C"),
])
def test_the_time_limit_is_found_and_its_origin_told(tmp_path, files, limit_ms, origin):
    told = " ".join(output_of("judge", write_files(tmp_path, {**PACKAGE, **files}), "-", "--quick", stdin=SUM).split())
    assert f"of {limit_ms} ms" in told and origin in told


def test_a_broken_accepted_solution_is_the_packages_fault_unless_a_limit_is_given(tmp_path):
    write_files(tmp_path, {**PACKAGE, "submissions/accepted/broken.c": "int main(void) { return 1; }"})
    assert "broken.c exited with status 1" in refusal("judge", tmp_path, "-", stdin=SUM)
    assert judge_text(tmp_path, SUM, "--quick", "--time-limit", 1)["verdict"] == "AC"


@pytest.mark.parametrize("limits, work, verdict", [
    ("memory: 16", "static volatile char big[32 << 20]; for (int i = 0; i < 32 << 20; i += 4096) big[i] = 1;", "MLE"),
    ("output: 1", 'printf("%*s", 2 << 20, "");', "OLE"),
    ("output: 10", 'printf("%*s", 9 << 20, "");', "AC"),
    ("time_limit: 0.02", "for (;;) {}", "TLE"),
])
def test_a_packages_limits_are_in_force(tmp_path, limits, work, verdict):
    write_files(tmp_path, {**PACKAGE, "problem.yaml": f"{MODERN}limits:\n  {limits}\n"})
    assert judge_text(tmp_path, SUM.replace("int a, b;", work + "int a, b;"), "--quick")["verdict"] == verdict


@pytest.mark.parametrize("files, message", [
    ({"problem.yaml": "validation: custom interactive"}, "needs interactive judging"),
    ({"problem.yaml": MODERN + "type: [pass-fail, interactive]"}, "needs interactive judging"),
    ({"problem.yaml": MODERN + "type: multi-pass"}, "needs multi-pass judging"),
    ({"problem.yaml": MODERN + "type: submit-answer"}, "needs submit-answer judging"),
    ({"problem.yaml": "type: scoring"}, "needs scoring"),
    ({"problem.yaml": "validation: custom"}, "needs a custom output validator"),
    ({"problem.yaml": MODERN, "output_validator/check.py": ""}, "needs a custom output validator"),
    ({"problem.yaml": MODERN + "languages: python3"}, "another language than C (python3)"),
    ({"problem.yaml": MODERN + "allow_file_writing: True"}, "needs file writing"),
    ({"include/c/driver.c": ""}, "needs included files"),
    ({"data/secret/a.files/table.txt": ""}, "needs input files"),
    ({"data/secret/a.yaml": "args: [--fast]"}, "needs command-line arguments"),
    ({"data/testdata.yaml": "grading: custom"}, "needs a custom grader"),
    ({"domjudge-problem.ini": "special_compare=boolfind"}, "custom run or compare script"),
    ({"problem.yaml": "problem_format_version: 2099-01"}, "this grader reads legacy and 2025-09"),
    ({"problem.yaml": "name: [unclosed\nlimits: 1"}, "problem.yaml: line 2 is not valid YAML"),
    ({"problem.yaml": "validator_flag: case_sensitive"}, 'did you mean "validator_flags"?'),
    ({"problem.yaml": "validator_flags: float_tolerence 1"}, 'did you mean "float_tolerance"?'),
    ({"problem.yaml": "timelimit: 2"}, 'indent "time_limit" under `limits:`'),
    ({"problem.yaml": "limits: {memory: 1GB}"}, '"memory" must be a number'),
    ({".timelimit": "1,5"}, 'the time limit "1,5" must be a number of seconds'),
])
def test_a_package_that_cannot_be_judged_is_refused_with_the_cause(tmp_path, files, message):
    assert message in refusal("judge", write_files(tmp_path, {**PACKAGE, **files}), "-", stdin=SUM)


@pytest.mark.parametrize("name, files, prefix", [
    ("sum.zip", PACKAGE, ""), ("sum.kpp", PACKAGE, "sum/"), ("sum.ZIP", {"1.in": "1 2", "1.out": "3"}, "tests\\")])
def test_a_zip_is_judged_as_it_is(tmp_path, name, files, prefix):
    report = judge_text(write_zip(tmp_path / name, files, prefix), SUM, "--quick")
    assert (report["problem"], report["verdict"], len(report["tests"])) == ("sum", "AC", len(files) // 2)


def test_a_bad_zip_is_refused_by_its_own_name_and_writes_nothing_outside(tmp_path):
    (tmp_path / "temporary").mkdir()
    how = {"stdin": SUM, "env": {"TMPDIR": str(tmp_path / "temporary")}}
    link = zipfile.ZipInfo("data/secret/b.in")
    link.external_attr = 0o120777 << 16
    with zipfile.ZipFile(write_zip(tmp_path / "link.zip", PACKAGE), "a") as archive:
        archive.writestr(link, "a.in")
    write_zip(tmp_path / "climbs.zip", {**PACKAGE, "../../escaped": ""})
    write_zip(tmp_path / "slip.zip", {**PACKAGE, "problem.yaml": "limitz: {}"})
    write_files(tmp_path, {"cut.zip": (tmp_path / "slip.zip").read_bytes()[:200]})
    for name, message in {"link.zip": "it is a link", "climbs.zip": "leads out of the zip", "cut.zip": "damaged",
                          "slip.zip": "slip.zip/problem.yaml: no key"}.items():
        told = refusal("judge", tmp_path / name, "-", **how)
        assert name in told and message in told
    assert not list(tmp_path.rglob("escaped")) and not list(tmp_path.rglob("problem.yaml"))


def test_an_unsupported_package_in_a_set_is_skipped_and_a_faulty_one_is_named(tmp_path):
    write_files(tmp_path, {"class/first/sum.c": SUM, "class/second/sum.c": "not C"})
    problems = tmp_path / "set"
    write_files(problems / "sum", PACKAGE)
    write_files(problems / "guess", {**PACKAGE, "problem.yaml": "validation: custom interactive"})
    for command in (["list"], ["grade", tmp_path / "class", "--quick", "--min-score=0"]):
        done = grader(*command, "--problems", problems)
        assert done.returncode == 0 and "sum" in done.stdout and "guess" not in done.stdout
        assert done.stderr.count('Skipped "guess"') == 1 and "needs interactive judging" in done.stderr
    assert "needs interactive judging" in refusal("judge", "guess", "-", "--problems", problems, stdin=SUM)
    write_files(problems / "guess", {"problem.yaml": "name: [unclosed"})
    assert 'mend "guess", or leave it out of --problems' in refusal("list", "--problems", problems)
    assert judge_text("sum", SUM, "--problems", problems, "--quick")["verdict"] == "AC"


@pytest.mark.parametrize("metadata", [{"problem.yaml": "name: Sum"}, {}])
def test_a_package_with_only_samples_is_scored_on_them(tmp_path, metadata):
    write_files(tmp_path, {**metadata, "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n"})
    right, wrong = judge_text(tmp_path, SUM), judge_text(tmp_path, ECHO)
    assert (right["verdict"], right["score"], wrong["verdict"], wrong["score"]) == ("AC", 100, "WA", 0)
    assert "its samples alone decide the score" in right["warnings"][0]


@pytest.mark.parametrize("metadata, warning", [
    ("", "problem.yaml is empty"), ("# later\n", "problem.yaml is empty"),
    ("validator_flags: float_tolerance 1e6", "tolerance of 1e+06"),
    ("validator_flags: float_absolute_tolerance 1", "tolerance of 1 "), ("validator_flags: float_tolerance 0.9", None)])
def test_a_likely_mistake_in_a_package_draws_a_warning(tmp_path, metadata, warning):
    write_files(tmp_path, {**PACKAGE, "problem.yaml": metadata})
    warnings = judge_text(tmp_path, SUM, "--quick").get("warnings", [])
    assert [warning in each for each in warnings] == [True] * bool(warning)
    assert all(each in grader("show", tmp_path).stderr for each in warnings)


def test_constants_may_be_maps_of_variants(tmp_path):
    write_files(tmp_path, {
        **PACKAGE, "problem.yaml": MODERN + "constants: {n: {value: 5000, words: five thousand}, k: 2}",
        "statement/problem.en.md": "{{n}}, {{n.value}}, {{n.words}}, {{k.value}}, {{k.words}}, {{n.tex}}"})
    assert "5000, 5000, five thousand, 2, {{k.words}}, {{n.tex}}" in output_of("show", tmp_path)


def test_grade_takes_them_by_id_and_by_path(tmp_path):
    write_files(tmp_path, {"set/echo/1.in": "x", "set/echo/1.ans": "x", "class/first/sum.c": SUM,
                           "class/first/echo.c": SUM, "single/second.c": SUM})
    package = write_zip(tmp_path / "set" / "sum.zip", PACKAGE)
    graded = output_of("grade", tmp_path / "class", "--problems", tmp_path / "set", "--format", "csv", "--quick",
                       "--min-score", 0)
    assert "first,echo,WA,0,100" in graded and "first,sum,AC,100,100" in graded
    assert "second,sum,AC,100,100" in output_of("grade", tmp_path / "single", "--problem", package, "--format", "csv")


@pytest.mark.soak
@pytest.mark.parametrize("problem", ["tiles", "jump"])
def test_written_tests_give_stdin_samples_the_same_verdicts(tmp_path, problem, scale):
    output_of("tests", problem, "--out", tmp_path)
    compared = set()
    for sample in sorted((SUBMISSIONS / problem).glob("*/*.c")):
        if sample.parent.name == "CE" or b"main(" not in sample.read_bytes():
            continue
        if scale(sample.parent.name in compared | {"TLE"}, False):
            continue
        typed = judge(problem, sample, "--quick")
        if typed["style"] == "stdin":
            assert judge(tmp_path, sample, "--quick")["verdict"] == typed["verdict"], sample
            compared.add(sample.parent.name)
    assert {"AC", "WA"} <= compared


def test_a_thousand_tests_are_all_judged(tmp_path):
    for number in range(1000):
        write_files(tmp_path, {f"{number}.in": f"{number} 1\n", f"{number}.ans": f"{number + (number < 999)}\n"})
    report = judge_text(tmp_path, SUM, "--quick")
    assert [test["verdict"] for test in report["tests"]] == ["AC"] * 999 + ["WA"]


def test_a_50_mb_input_arrives_whole(tmp_path):
    write_files(tmp_path, {"1.in": b"123456789\n" * 5_000_000, "1.ans": "50000000"})
    source = ("#include <stdio.h>\nint main(void) { static char block[65536]; long total = 0, got;\n"
              'while ((got = fread(block, 1, sizeof block, stdin)) > 0) total += got; printf("%ld", total); }')
    report = judge_text(tmp_path, source, "--quick", "--memory-limit", 16)
    assert report["verdict"] == "AC"
