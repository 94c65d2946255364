import json

from harness import SUBMISSIONS, grader

RIGHT = (SUBMISSIONS / "jump" / "AC" / "scan.c").read_text()
NO_CONFINEMENT = ("namespaces", "landlock", "chroot")


def doctor(machine, *options):
    done = machine.run("grader", "doctor", "--format", "json", *options)
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["ready"] else 3)
    return report, {check["name"]: check for check in report["checks"] if check["state"] != "ok"}


def test_it_finds_what_each_platform_has(machine):
    report, troubles = doctor(machine)
    assert troubles == {} and len(report["checks"]) == 13
    assert report["confinement"] == machine.confinement
    assert report["listening"] == ("ptrace" if "notifications" in machine.lacks else "notifications")


def test_the_text_has_a_line_for_each_check_and_advice_for_each_lack(own_machine):
    done = own_machine.without("notifications", "ptrace").run("grader", "doctor")
    lines = done.stdout.splitlines()
    limited, = [number for number, line in enumerate(lines) if line.startswith("limited")]
    assert done.returncode == 0 and "call-names" in lines[limited] and "allow ptrace" in lines[limited + 1]
    assert sum(line.startswith("ok") for line in lines) == 12 and lines[-1].startswith("This machine can judge")


def test_a_missing_compiler_and_an_unusable_cache_are_named(tmp_path):
    (tmp_path / "file").touch()
    done = grader("doctor", env={"GRADER_CC": "no-such-cc", "XDG_CACHE_HOME": str(tmp_path / "file")})
    assert done.returncode == 3 and "no-such-cc" in done.stdout and "XDG_CACHE_HOME" in done.stdout


def test_with_nothing_to_confine_the_compiler_it_refuses_and_names_the_flag(own_machine):
    bare = own_machine.without(*NO_CONFINEMENT)
    done = bare.run("grader", "judge", "jump", "-", stdin=RIGHT)
    assert done.returncode == 3 and "--unconfined-compiler" in done.stderr and "AC" not in done.stdout
    report, troubles = doctor(bare)
    assert report["confinement"] == "none" and "Landlock" in troubles["compiler"]["advice"]


def test_the_flag_frees_the_compiler_and_never_the_program(own_machine):
    bare = own_machine.without(*NO_CONFINEMENT)
    report = bare.report("judge", "--unconfined-compiler", "jump", "-", stdin=RIGHT)
    assert report["verdict"] == "AC" and "sanitizers" not in report["checks"]
    report, troubles = doctor(bare, "--unconfined-compiler")
    assert report["ready"] and troubles.keys() == {"compiler-files", "sanitizers"}


def test_without_seccomp_nothing_runs_whatever_the_flags(own_machine):
    bare = own_machine.without("seccomp")
    done = bare.run("grader", "judge", "--unconfined-compiler", "jump", "-", stdin=RIGHT)
    assert done.returncode == 3 and "native image" in done.stderr
    assert "native image" in doctor(bare)[1]["setup"]["detail"]
