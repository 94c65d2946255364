"""The GitHub Action and the recipes in docs/recipes. Under `make soak` those marked for it build their own grader."""
import json
import os
import shutil
import sys

import pytest
from classes import HOSTILE, RIGHT, RIGHT_TILES, WRONG, read_csv, write_files
from consumers import CLASSROOM_RUNNER, classroom_result, gradescope_results, junit_cases, workflow_commands
from harness import BUILD, ROOT
from shipping import git_url, make, run, tarball
from workflows import GitHubJob, run_github, run_gitlab

RECIPES = ROOT / "docs" / "recipes"
SEED = "8675309123456789"
GRADEBOOK = [["absent", "0", "0", "0"], ["ada", "100", "100", "200"], ["bob", "0", "0", "0"], ["cy", "100", "0", "100"]]


@pytest.fixture
def bare(tmp_path):
    """The environment of a machine without a grader."""
    folders = [folder for folder in os.environ["PATH"].split(":") if not os.path.exists(f"{folder}/grader")]
    if not shutil.which("make", path=":".join(folders)):
        pytest.skip("a grader is installed beside make, so the recipes would find it")
    return {"PATH": ":".join(folders), "TMPDIR": tmp_path}


@pytest.fixture
def ready(tmp_path):
    """The environment of a machine that has this build on its PATH."""
    return {"PATH": f"{BUILD}:{os.environ['PATH']}", "TMPDIR": tmp_path}


@pytest.fixture
def builds(scale):
    return scale(False, True)


@pytest.fixture
def machine(request, builds):
    return request.getfixturevalue("bare" if builds else "ready")


@pytest.fixture
def course(tmp_path):
    return write_files(tmp_path / "course", {
        "roster.csv": b"name\nada\nbob\ncy\nabsent\n", "class/ada/jump.c": RIGHT, "class/ada/tiles.c": RIGHT_TILES,
        "class/bob/jump.c": WRONG, "class/cy/jump.c": RIGHT})


def student_work(folder):
    return write_files(folder, {"README.md": b"", "src/jump.c": RIGHT, "tiles.c": b"\nno C\n"})


def assert_course_graded(results):
    assert [[row[0], *row[3:6]] for row in read_csv(results / "grades.csv")[1:]] == GRADEBOOK
    assert SEED not in (results / "feedback" / "ada.txt").read_text()
    assert f"seed {SEED}" in (results / "class.html").read_text()
    assert "3 of 4 accepted" in (results / "class.html").read_text()


def test_a_student_s_workflow_installs_the_grader_and_annotates(tmp_path, bare):
    job = run_github(RECIPES / "github-student.yml", tmp_path, student_work(tmp_path / "work"), bare, SEED)
    assert job.failed and (job.home / "grader/bin/grader").exists(), job.log
    error = next(command for command in workflow_commands(job.log) if command.name == "error")
    assert (error.properties["file"], error.properties["line"]) == ("tiles.c", "2")
    assert "Accepted, 100/100" in job.summary.read_text()
    assert SEED not in job.log + job.summary.read_text()


@pytest.mark.parametrize("inputs, score, max_score, fails", [
    ({"path": "src/jump.c", "problems": "jump"}, "100", "100", False),
    ({"path": "$(touch run) it.c", "problems": "jump"}, "0", "100", True),
    ({"problems": "jump\ntiles\n", "min-score": "0", "options": "--quick --all"}, "100", "200", False),
    ({"path": "src/jump.c", "problems": "no-such-problem"}, "", "", True),
])
def test_the_action_s_inputs_and_outputs(tmp_path, ready, inputs, score, max_score, fails):
    work = write_files(student_work(tmp_path / "work"), {"$(touch run) it.c": HOSTILE["CE"]})
    job = GitHubJob(tmp_path, work, None, ready)
    job.use("actions/checkout", {})
    outputs = job.use("./.github/grade", inputs)
    assert (outputs["score"], outputs["max-score"], job.failed) == (score, max_score, fails), job.log
    assert not (job.workspace / "run").exists()
    assert not score or {"report.json", "junit.xml", "report.html"} <= set(os.listdir(outputs["reports"]))


def test_the_action_s_options_reach_every_step(tmp_path, ready):
    work = write_files(tmp_path / "work", {"set/one/1.in": b"", "set/one/1.ans": b"1",
                                           "one.c": b'int main(void) { puts("1"); }'})
    job = GitHubJob(tmp_path, work, None, ready)
    job.use("actions/checkout", {})
    job.use("./.github/setup", {"problems": "one", "options": "--problems set"})
    outputs = job.use("./.github/grade", {"path": "one.c", "problems": "one", "options": "--problems set"})
    assert (outputs["score"], job.failed) == ("100", False) and "one is ready" in job.log, job.log


def test_a_matrix_of_runners_grades_a_class(tmp_path, ready, course):
    job = run_github(RECIPES / "github-class.yml", tmp_path, course, ready, SEED)
    assert not job.failed, job.log
    assert_course_graded(tmp_path / "artifacts" / "results")


def test_our_own_workflow_calls_the_ci_script_and_tries_the_action(tmp_path, ready):
    workflow = ROOT / ".github/workflows/ci.yml"
    assert "- run: .ci/run\n" in workflow.read_text()
    repository = write_files(tmp_path / "ours", {"submissions/jump/AC/scan.c": RIGHT})
    job = run_github(workflow, tmp_path, repository, ready, "", only="action")
    assert not job.failed and "1 of 1 accepted" in job.log, job.log


@pytest.mark.soak
def test_a_gitlab_pipeline_grades_a_class(tmp_path, machine, course, builds):
    variables = {"GRADER_URL": git_url(tmp_path)} if builds else {"XDG_CACHE_HOME": os.environ["XDG_CACHE_HOME"]}
    run_gitlab(RECIPES / "gitlab-ci.yml", tmp_path, course, {**machine, **variables, "GRADER_SEED": SEED})
    assert_course_graded(tmp_path / "artifacts" / "results")
    assert len(junit_cases(tmp_path / "artifacts/results/junit.xml")) == 4 * 4 + 4


def test_a_slurm_array_grades_a_class(ready, course):
    for task in (1, 2):
        run("bash", RECIPES / "slurm.sh", cwd=course,
            env={**ready, "GRADER_SEED": SEED, "SLURM_ARRAY_TASK_ID": task, "SLURM_ARRAY_TASK_COUNT": 2})
    merged = run("grader", "merge", *course.glob("shard-*.json"), "--min-score", "0", env=ready)
    assert f"3 of 4 accepted (seed {SEED})" in merged.stdout


@pytest.mark.soak
def test_gradescope_warms_its_cache_at_set_up_and_scores(tmp_path, machine, builds):
    root = tmp_path / "autograder"
    write_files(shutil.copytree(RECIPES / "gradescope", root / "source"), {"seed": f"{SEED}\r\n".encode()})
    if builds:
        tarball(root / "source")
    else:
        os.makedirs(os.environ["XDG_CACHE_HOME"], exist_ok=True)
        (root / "cache").symlink_to(os.environ["XDG_CACHE_HOME"])
    env = {**machine, "AUTOGRADER": root}
    run("bash", root / "source/setup.sh", env=env)
    assert any((root / "cache/grader").iterdir())
    (root / "submission").mkdir()
    for score in (0, 100):
        run(root / "source/run_autograder", env=env)
        assert gradescope_results(root / "results/results.json")["score"] == score
        assert SEED not in (root / "results/results.json").read_text()
        student_work(root / "submission")


@pytest.mark.soak
def test_classroom_50_gets_a_result_and_a_clean_exit(tmp_path, machine, builds):
    bundle = shutil.copytree(RECIPES / "classroom50", tmp_path / "bundle")
    if builds:
        tarball(bundle)
    work = write_files(student_work(tmp_path / "work"), {"../elsewhere": b"kept"})
    (work / "result.json").symlink_to("../elsewhere")
    seed = {} if builds else {"GRADER_SEED": SEED}
    run(sys.executable, bundle / "autograder.py", cwd=work, env={**machine, **CLASSROOM_RUNNER, **seed})
    result = classroom_result(work / "result.json")
    assert (result["score"], result["max-score"]) == (100, 200)
    assert "Compile error" in (work / "release-body.md").read_text()
    assert (tmp_path / "elsewhere").read_text() == "kept"


def test_the_dev_container_s_last_step_gives_a_working_grader(tmp_path, bare):
    container = json.loads((ROOT / ".devcontainer/devcontainer.json").read_text())
    done = run("sh", "-c", container["postCreateCommand"], cwd=ROOT,
               env={**bare, "PREFIX": tmp_path / "usr", "PATH": f"{tmp_path}/usr/bin:{bare['PATH']}"})
    assert "seccomp" in done.stdout
    make("uninstall", f"PREFIX={tmp_path}/usr")
    assert [path for path in (tmp_path / "usr").rglob("*") if not path.is_dir()] == []
