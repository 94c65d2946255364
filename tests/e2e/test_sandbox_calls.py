"""Every system call number against each filter. The lists are written apart from the policy, so that a change to
what gets through has to be made twice."""
import ctypes
import ctypes.util
import errno

import pytest

LIBSECCOMP = ctypes.CDLL(ctypes.util.find_library("seccomp"))
LIBSECCOMP.seccomp_syscall_resolve_num_arch.restype = ctypes.c_char_p
# The kernel hands 335 and 336 to its own probes, before any filter.
NUMBERS = [number for number in range(600) if number not in (335, 336)] + [1023, 65535]
NAMES = {str(number): (LIBSECCOMP.seccomp_syscall_resolve_num_arch(0, number) or b"").decode() for number in NUMBERS}

# With every argument zero.
COMMON = """arch_prctl set_tid_address set_robust_list rseq futex exit exit_group restart_syscall
    read readv pread64 write writev pwrite64 lseek fstat close dup dup2 dup3 fsync fcntl poll ppoll
    brk mmap munmap mremap mprotect madvise msync clock_gettime gettimeofday times getrusage
    sched_yield sched_getaffinity getrandom sysinfo uname umask prlimit64 getpid gettid getppid getuid geteuid getgid
    getegid rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend sigaltstack"""
PROGRAM = COMMON + """ fdatasync fadvise64 select pselect6 clock_getres time pause alarm setitimer getitimer getcpu
    getrlimit rt_sigpending rt_sigtimedwait"""
SLEEPS = " nanosleep clock_nanosleep"
ALLOWED = {
    "plain": PROGRAM + SLEEPS,
    "sanitized": PROGRAM + " open openat readlink readlinkat",
    "tool": COMMON + SLEEPS + """ execve fork vfork clone wait4 waitid pipe pipe2 ftruncate fallocate fstatfs getdents64
        open openat stat lstat newfstatat statx statfs access faccessat faccessat2 readlink readlinkat getcwd chdir
        fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat""",
}


def named(words):
    return set(words.split()) & set(NAMES.values())


def answered(seen, code):
    return {NAMES[number] or number for number, answer in seen.items() if answer == str(code)}


@pytest.mark.parametrize("profile", ALLOWED)
def test_only_the_tables_calls_get_through(own_machine, profile):
    deaf = own_machine.without("marked-calls", "notifications", "ptrace")
    seen = deaf.confined(profile, deaf.home / "caller", list(NAMES))
    assert answered(seen, errno.EXDEV) == named(ALLOWED[profile])


def test_the_launcher_lets_no_other_call_through_and_names_those_that_it_stops(own_machine):
    machine = own_machine.without("unnoticed-marked-calls")
    seen = machine.confined("plain", machine.home / "caller", list(NAMES))
    # Here a call that got through cannot be told from one that is made to seem absent.
    too_new = {NAMES[number] or number for number in NAMES if int(number) > 450}
    assert answered(seen, errno.ENOSYS) == named(PROGRAM + SLEEPS + " statx timer_create fstatfs") | too_new
    stopped = {number: answer for number, answer in seen.items() if answer.startswith("stopped")}
    assert stopped == {number: "stopped " + (NAMES[number] or f"system call {number}") for number in stopped}
    assert {NAMES[number] for number in seen.keys() - stopped.keys()} - {""} == (too_new & set(NAMES.values())) | named(
        ALLOWED["plain"] + """ statx timer_create fstatfs ioctl sendfile splice vmsplice mlock mlockall munlock
        munlockall sched_setaffinity getpriority setpriority prctl setrlimit stat lstat newfstatat access faccessat
        faccessat2 statfs getcwd chdir getdents getdents64 creat open openat openat2 readlink readlinkat""")
