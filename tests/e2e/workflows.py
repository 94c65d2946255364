"""Runs the shell steps of GitHub workflows and GitLab pipelines here. The services' own steps are only imitated."""
import re
import shutil
import tempfile
from pathlib import Path

import yaml
from harness import ROOT
from shipping import run


def copy_matching(source, patterns, target):
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        (shutil.copytree if path.is_dir() else shutil.copy)(path, target / path.name)


def expanded(value, context):
    """GitHub gives the empty text for what it does not know, which would hide a slip; this fails."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return re.sub(r"\$\{\{ (.*?) }}", lambda found: str(context[found[1]]), text)


class GitHubJob:
    """One job on a runner of its own. `artifacts` is a folder that the jobs of a workflow share."""

    def __init__(self, folder, repository, artifacts, env):
        self.home = Path(tempfile.mkdtemp(dir=folder))
        self.repository, self.artifacts, self.log, self.failed = repository, artifacts, "", False
        self.workspace, self.summary = self.home / "workspace", self.home / "summary.md"
        self.env = {**env, "RUNNER_TEMP": self.home, "GITHUB_WORKSPACE": self.workspace, "GITHUB_ACTOR": "ada",
                    "GITHUB_STEP_SUMMARY": self.summary, "GITHUB_PATH": self.home / "path",
                    "GITHUB_OUTPUT": self.home / "output"}

    def run_steps(self, steps, context, env=None):
        """Gives the context, with the steps' outputs added. As on GitHub, a failure skips the rest."""
        context = dict(context)
        for step in steps:
            if self.failed:
                break
            given = {key: expanded(value, context) for key, value in step.get("with", step.get("env", {})).items()}
            outputs = self.use(step["uses"], given) if "uses" in step else \
                self.shell(expanded(step["run"], context), {**(env or {}), **given})
            context.update({f"steps.{step.get('id')}.outputs.{name}": value for name, value in outputs.items()})
        return context

    def shell(self, script, env):
        for name in ("path", "output"):
            (self.home / name).write_text("")
        done = run("bash", "-e", "-c", script, cwd=self.workspace, env={**self.env, **env}, statuses=range(256))
        self.log += done.stdout + done.stderr
        self.failed = done.returncode != 0
        self.env["PATH"] = ":".join([*(self.home / "path").read_text().splitlines(), self.env["PATH"]])
        return dict(line.split("=", 1) for line in (self.home / "output").read_text().splitlines())

    def use(self, action, inputs):
        name = action.split("@")[0]
        if name == "actions/checkout":
            shutil.copytree(self.repository, self.workspace)
        elif name == "actions/upload-artifact":
            copy_matching(self.workspace, [inputs["path"]], self.artifacts)
        elif name == "actions/download-artifact":
            copy_matching(self.artifacts, [inputs["pattern"]], self.workspace)
        elif name != "actions/cache":
            return self.use_ours(ROOT / name[name.index(".github"):], inputs)
        return {}

    def use_ours(self, folder, inputs):
        action = yaml.safe_load((folder / "action.yml").read_text())
        assert set(inputs) <= set(action["inputs"])
        context = {f"inputs.{name}": inputs.get(name, about.get("default", ""))
                   for name, about in action["inputs"].items()}
        context = self.run_steps(action["runs"]["steps"], context, {"GITHUB_ACTION_PATH": folder})
        return {name: context.get(about["value"][4:-3], "") for name, about in action.get("outputs", {}).items()}


def run_github(workflow, folder, repository, env, seed, only=None):
    """Runs the jobs in the file's order, and gives the last. Artifacts end up in folder/artifacts."""
    (folder / "artifacts").mkdir()
    for name, job in yaml.safe_load(workflow.read_text())["jobs"].items():
        for shard in job.get("strategy", {}).get("matrix", {}).get("shard", [None]) if only in (None, name) else []:
            last = GitHubJob(folder, repository, folder / "artifacts", env)
            last.run_steps(job["steps"], {"secrets.GRADER_SEED": seed, "matrix.shard": shard, "github.run_id": 1})
            if last.failed:
                return last
    return last


def run_gitlab(pipeline, folder, repository, env):
    """Runs a job for each stage. Artifacts end up in folder/artifacts, and `env` overrides the file's variables."""
    pipeline = yaml.safe_load(pipeline.read_text())
    artifacts = folder / "artifacts"
    artifacts.mkdir()
    for stage in pipeline["stages"]:
        job, = (job for job in pipeline.values() if isinstance(job, dict) and job.get("stage") == stage)
        workspaces = [folder / f"{stage}-{index}" for index in range(job.get("parallel", 1))]
        for index, workspace in enumerate(workspaces, 1):
            shutil.copytree(repository, workspace)
            copy_matching(artifacts, ["*"], workspace)
            variables = {name: value.replace("$CI_PROJECT_DIR", str(workspace))
                         for name, value in pipeline["variables"].items()}
            run("bash", "-eo", "pipefail", "-c", "\n".join(pipeline["default"]["before_script"] + job["script"]),
                cwd=workspace, env={**variables, **env, "CI_NODE_INDEX": index, "CI_NODE_TOTAL": len(workspaces)})
        for workspace in workspaces:
            copy_matching(workspace, job["artifacts"]["paths"], artifacts)
