"""Writes problem folders for tests."""
import json
import zipfile

from harness import ROOT, grader

PROBLEMS = ROOT / "tests" / "problems"


def write_files(folder, files):
    """Each value is bytes, text, or anything else to be written as JSON."""
    for name, contents in files.items():
        if not isinstance(contents, (bytes, str)):
            contents = json.dumps(contents, indent=2)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
    return folder


def write_zip(path, files, prefix=""):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(prefix + name, contents)
    return path


def refusal(*arguments, **how):
    """The message of a command that must end as bad input, with no report."""
    done = grader(*arguments, **how)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    return done.stderr


def output_of(*arguments, **how):
    done = grader(*arguments, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
