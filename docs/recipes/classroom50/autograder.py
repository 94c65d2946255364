"""Goes in CLASSROOM/autograders/ASSIGNMENT/, beside the grader's tarball. It runs in the student's checkout."""
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROBLEMS = ["jump", "tiles"]


def install():
    work = Path(tempfile.mkdtemp())
    tarball, = Path(__file__).resolve().parent.glob("grader-*.tar.gz")
    subprocess.run(["tar", "-xzf", tarball, "-C", work, "--strip-components", "1"], check=True)
    subprocess.run(["make", "-C", work, "deps", "install", f"PREFIX={work}/installed"], check=True)
    return work / "installed" / "bin" / "grader"


grader = shutil.which("grader") or install()
# Anyone can read this folder, so no seed is kept here: it comes from a self-hosted runner, or is drawn now.
os.environ.setdefault("GRADER_SEED", str(secrets.randbits(63)))
subprocess.run([grader, "warm", *PROBLEMS], check=True)

for name in ("result.json", "release-body.md"):
    Path(name).unlink(missing_ok=True)  # a student may have committed one, or a link
sys.exit(subprocess.run([
    grader, "grade", ".", "--student", os.environ["OWNER"], *(f"--problem={problem}" for problem in PROBLEMS),
    "--feedback", "verdict", "--min-score", "0", "--format", "github",
    "--report", "classroom=result.json", "--report", "markdown=release-body.md",
]).returncode)
