#include "sandbox/policy.h"

#include "base/error.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>

/* clang-format off */
#define ALLOW(call, ...)               {SCMP_SYS(call), ANSWER_ALLOW, 0, {__VA_ARGS__}, NULL}
#define FAIL(call, number, ...)        {SCMP_SYS(call), ANSWER_FAIL, number, {__VA_ARGS__}, NULL}
#define STOP(call, purpose)            {SCMP_SYS(call), ANSWER_STOP, 0, {}, purpose}
#define ASK(call, what, argument, ...) {SCMP_SYS(call), ANSWER_##what, argument, {__VA_ARGS__}, NULL}

#define BITS(argument, mask, value) {TEST_BITS, argument, value, mask}
#define IS(argument, value)         BITS(argument, UINT64_MAX, value)
#define NOT(argument, value)        {TEST_NOT, argument, value, 0}
#define BELOW(argument, value)      {TEST_BELOW, argument, value, 0}
#define FROM(argument, value)       {TEST_FROM, argument, value, 0}

enum {
    /* Whatever malloc was asked for, its last attempt before it gives up is a mapping at least this large. */
    LARGE_BYTES = 1 << 20,
    PLACEMENT = MAP_SHARED | MAP_HUGETLB | MAP_FIXED,
    POPULATE_WRITE = 23, /* for madvise: the same as writing to each page */
    MAPPING_KIND = MAP_SHARED | MAP_ANONYMOUS | MAP_HUGETLB,
    CHANGING = O_WRONLY | O_RDWR | O_CREAT | O_TRUNC,
    NAMESPACES = CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS |
                 CLONE_NEWCGROUP,
    LAST_KNOWN_CALL = 450, /* Linux 6.4 */
};

/* Every submission, generator, checker and reference. What is not listed stops the program. */
static const Rule PROGRAM[] = {
    /* Starting and ending */
    ALLOW(arch_prctl), ALLOW(set_tid_address), ALLOW(set_robust_list), ALLOW(rseq), ALLOW(futex),
    ALLOW(exit), ALLOW(exit_group), ALLOW(restart_syscall),

    /* The descriptors that it was given, all of them memory files */
    ALLOW(read), ALLOW(readv), ALLOW(pread64), ALLOW(write), ALLOW(writev), ALLOW(lseek), ALLOW(fstat),
    ALLOW(close), ALLOW(dup), ALLOW(dup2), ALLOW(dup3), ALLOW(fsync), ALLOW(fdatasync), ALLOW(fadvise64),
    ALLOW(poll), ALLOW(ppoll), ALLOW(select), ALLOW(pselect6), ALLOW(pwrite64),
    ALLOW(fcntl, BELOW(1, F_SETFL + 1)),
    FAIL(fcntl, EINVAL, FROM(1, F_SETFL + 1)), /* F_SETOWN would aim signals at others */
    FAIL(ioctl, ENOTTY), FAIL(sendfile, EINVAL), FAIL(splice, EINVAL), FAIL(vmsplice, EBADF), FAIL(fstatfs, ENOSYS),
    ASK(newfstatat, IF_DESCRIPTOR, 1, BITS(3, AT_EMPTY_PATH, AT_EMPTY_PATH)),
    FAIL(statx, ENOSYS),

    /* Memory. Shared anonymous pages can leave the resident size and still be held. */
    ALLOW(brk), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(msync),
    ALLOW(mmap, BITS(3, PLACEMENT, 0), BELOW(1, LARGE_BYTES)),
    ASK(mmap, NOTE_SIZE, 1, BITS(3, PLACEMENT, 0), FROM(1, LARGE_BYTES)),
    ALLOW(mmap, BITS(3, PLACEMENT, MAP_FIXED)), /* malloc makes none of these */
    ALLOW(mmap, BITS(3, MAPPING_KIND, MAP_SHARED)),
    FAIL(mmap, EPERM, BITS(3, MAPPING_KIND, MAP_SHARED | MAP_ANONYMOUS)),
    FAIL(mmap, ENOMEM, BITS(3, MAP_HUGETLB, MAP_HUGETLB)),
    ALLOW(madvise, BELOW(2, MADV_DODUMP + 1)),
    ALLOW(madvise, IS(2, POPULATE_WRITE)),
    /* The rest, in parts that do not overlap that */
    FAIL(madvise, EINVAL, BITS(2, ~1ULL, 18)), FAIL(madvise, EINVAL, BITS(2, ~1ULL, 20)),
    FAIL(madvise, EINVAL, IS(2, 22)), FAIL(madvise, EINVAL, FROM(2, POPULATE_WRITE + 1)),
    FAIL(mlock, EPERM), FAIL(mlockall, EPERM), FAIL(munlock, 0), FAIL(munlockall, 0),

    /* Time, chance, and questions about itself */
    ALLOW(clock_gettime), ALLOW(clock_getres), ALLOW(gettimeofday), ALLOW(time), ALLOW(times), ALLOW(getrusage),
    ALLOW(pause), ALLOW(sched_yield), ALLOW(alarm), ALLOW(setitimer),
    ALLOW(getitimer), ALLOW(getrandom), ALLOW(sysinfo), ALLOW(uname), ALLOW(getcpu),
    ALLOW(getpid), ALLOW(gettid), ALLOW(getppid), ALLOW(getuid), ALLOW(geteuid), ALLOW(getgid), ALLOW(getegid),
    ALLOW(sched_getaffinity, IS(0, 0)),
    FAIL(sched_getaffinity, EPERM, NOT(0, 0)),
    FAIL(sched_setaffinity, EPERM), FAIL(getpriority, EPERM), FAIL(setpriority, EPERM),
    FAIL(prctl, EINVAL), FAIL(timer_create, ENOSYS), ALLOW(umask),

    /* Limits. Contest code often asks for a larger stack, and goes on without one. */
    ALLOW(getrlimit), ALLOW(prlimit64, IS(0, 0), IS(2, 0)),
    FAIL(setrlimit, EPERM, NOT(0, RLIMIT_CORE)), FAIL(prlimit64, EPERM, NOT(1, RLIMIT_CORE), NOT(2, 0)),
    /* AddressSanitizer insists on turning core dumps off, which they are. */
    FAIL(setrlimit, 0, IS(0, RLIMIT_CORE)), FAIL(prlimit64, 0, IS(1, RLIMIT_CORE), NOT(2, 0)),
    STOP(prlimit64, "reaches another process's limits"),

    /* Signals */
    ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn), ALLOW(rt_sigpending), ALLOW(rt_sigsuspend),
    ALLOW(rt_sigtimedwait), ALLOW(sigaltstack),
    ASK(kill, IF_SELF, 1), ASK(tkill, IF_SELF, 1), ASK(tgkill, IF_SELF, 2),
    STOP(rt_sigqueueinfo, "signals another process"), STOP(rt_tgsigqueueinfo, "signals another process"),
    STOP(pidfd_send_signal, "signals another process"), STOP(pidfd_open, "reaches another process"),

    /* Files seem not to exist. Opening them is in the two tables that follow. */
    FAIL(newfstatat, ENOENT, BITS(3, AT_EMPTY_PATH, 0)), FAIL(stat, ENOENT), FAIL(lstat, ENOENT),
    FAIL(access, ENOENT), FAIL(faccessat, ENOENT), FAIL(faccessat2, ENOENT), FAIL(statfs, ENOENT),
    FAIL(getcwd, ENOENT), FAIL(chdir, ENOENT), FAIL(getdents, ENOTDIR), FAIL(getdents64, ENOTDIR),
    ASK(creat, REFUSE_FILE, 0), ASK(openat2, REFUSE_FILE, 1),
    STOP(truncate, "changes a file"), STOP(ftruncate, "changes a file"), STOP(fallocate, "changes a file"),
    STOP(chmod, "changes a file"), STOP(fchmod, "changes a file"), STOP(fchmodat, "changes a file"),
    STOP(chown, "changes a file"), STOP(fchownat, "changes a file"), STOP(utimensat, "changes a file"),
    STOP(rename, "renames a file"), STOP(renameat, "renames a file"), STOP(renameat2, "renames a file"),
    STOP(unlink, "removes a file"), STOP(unlinkat, "removes a file"), STOP(rmdir, "removes a folder"),
    STOP(mkdir, "makes a folder"), STOP(mkdirat, "makes a folder"), STOP(memfd_create, "makes a file"),
    STOP(mknod, "makes a file"), STOP(mknodat, "makes a file"), STOP(link, "makes a link"),
    STOP(linkat, "makes a link"), STOP(symlink, "makes a link"), STOP(symlinkat, "makes a link"),

    /* Processes, the network, and ways round the sandbox */
    STOP(fork, "starts a process"), STOP(vfork, "starts a process"),
    STOP(clone, "starts a process or a thread"), STOP(clone3, "starts a process or a thread"),
    STOP(execve, "runs another program"), STOP(execveat, "runs another program"),
    STOP(wait4, "waits for another process"), STOP(waitid, "waits for another process"),
    STOP(pipe, "makes a pipe to another process"), STOP(pipe2, "makes a pipe to another process"),
    STOP(setsid, "leaves its process group"), STOP(setpgid, "leaves its process group"),
    STOP(socket, "uses the network"), STOP(socketpair, "uses the network"), STOP(connect, "uses the network"),
    STOP(bind, "uses the network"), STOP(sendto, "uses the network"), STOP(sendmsg, "uses the network"),
    STOP(ptrace, "traces a process"), STOP(process_vm_readv, "reads another process's memory"),
    STOP(process_vm_writev, "writes another process's memory"), STOP(shmget, "shares memory with other processes"),
    STOP(io_uring_setup, "queues calls past the sandbox"), STOP(io_uring_enter, "queues calls past the sandbox"),
    STOP(setuid, "changes its user"), STOP(setresuid, "changes its user"),
    STOP(unshare, "changes its namespaces"), STOP(setns, "changes its namespaces"),
    STOP(mount, "changes its view of the files"), STOP(chroot, "changes its view of the files"),
    STOP(seccomp, "changes the sandbox"), STOP(bpf, "loads code into the kernel"),
};

static const Rule PLAIN[] = {
    ASK(open, REFUSE_FILE, 0), ASK(openat, REFUSE_FILE, 1),
    FAIL(readlink, ENOENT), FAIL(readlinkat, ENOENT),
    ALLOW(nanosleep), ALLOW(clock_nanosleep),
};

/* The loader and AddressSanitizer read libraries and /proc/self. */
static const Rule SANITIZED[] = {
    ASK(open, IF_VISIBLE, 0, BITS(1, CHANGING, 0)), ASK(openat, IF_VISIBLE, 1, BITS(2, CHANGING, 0)),
    ASK(open, REFUSE_FILE, 0, BITS(1, O_WRONLY, O_WRONLY)), ASK(openat, REFUSE_FILE, 1, BITS(2, O_WRONLY, O_WRONLY)),
    ASK(open, REFUSE_FILE, 0, BITS(1, O_RDWR, O_RDWR)), ASK(openat, REFUSE_FILE, 1, BITS(2, O_RDWR, O_RDWR)),
    ASK(open, REFUSE_FILE, 0, BITS(1, O_CREAT, O_CREAT)), ASK(openat, REFUSE_FILE, 1, BITS(2, O_CREAT, O_CREAT)),
    ASK(open, REFUSE_FILE, 0, BITS(1, O_TRUNC, O_TRUNC)), ASK(openat, REFUSE_FILE, 1, BITS(2, O_TRUNC, O_TRUNC)),
    ASK(readlink, IF_VISIBLE, 0), ASK(readlinkat, IF_VISIBLE, 1),
    FAIL(personality, EPERM),
    /* Its time is never judged, so a sleep ends at once. */
    FAIL(nanosleep, 0), FAIL(clock_nanosleep, 0),
};

/* Compilers, linkers and the unpacker, whose files are guarded by the view. What is not listed seems not to exist. */
static const Rule TOOL[] = {
    /* Its own processes, which cannot leave the process group, make namespaces or signal anyone */
    ALLOW(execve), ALLOW(fork), ALLOW(vfork), ALLOW(clone, BITS(0, NAMESPACES | CLONE_PARENT, 0)), ALLOW(wait4),
    ALLOW(waitid), ALLOW(exit), ALLOW(exit_group), ALLOW(arch_prctl), ALLOW(set_tid_address), ALLOW(set_robust_list),
    ALLOW(rseq), ALLOW(futex), ALLOW(restart_syscall), ALLOW(sched_yield), ALLOW(sched_getaffinity),
    ALLOW(rt_sigaction), ALLOW(rt_sigprocmask), ALLOW(rt_sigreturn), ALLOW(rt_sigsuspend), ALLOW(sigaltstack),
    ALLOW(getpid), ALLOW(gettid), ALLOW(getppid), ALLOW(getuid), ALLOW(geteuid), ALLOW(getgid), ALLOW(getegid),
    ALLOW(prlimit64, IS(0, 0)), ALLOW(getrusage), ALLOW(times), ALLOW(sysinfo), ALLOW(uname), ALLOW(getrandom),
    ALLOW(clock_gettime), ALLOW(gettimeofday), ALLOW(nanosleep), ALLOW(clock_nanosleep),
    ALLOW(brk), ALLOW(mmap), ALLOW(munmap), ALLOW(mremap), ALLOW(mprotect), ALLOW(madvise), ALLOW(msync),

    /* Descriptors */
    ALLOW(read), ALLOW(readv), ALLOW(pread64), ALLOW(write), ALLOW(writev), ALLOW(pwrite64), ALLOW(lseek),
    ALLOW(close), ALLOW(dup), ALLOW(dup2), ALLOW(dup3), ALLOW(pipe), ALLOW(pipe2), ALLOW(poll), ALLOW(ppoll),
    ALLOW(ftruncate), ALLOW(fallocate), ALLOW(fsync), ALLOW(fstat), ALLOW(fstatfs), ALLOW(getdents64),
    ALLOW(fcntl, BELOW(1, F_SETFL + 1)), ALLOW(fcntl, IS(1, F_DUPFD_CLOEXEC)),
    FAIL(ioctl, ENOTTY),

    /* Paths. Early Landlock misses O_TRUNC on a file opened for reading, and no Landlock covers modes. */
    ASK(open, IF_VISIBLE, 0, BITS(1, O_TRUNC, 0)), ASK(openat, IF_VISIBLE, 1, BITS(2, O_TRUNC, 0)),
    ASK(open, IF_VISIBLE, 0, BITS(1, O_TRUNC | O_ACCMODE, O_TRUNC | O_WRONLY)),
    ASK(open, IF_VISIBLE, 0, BITS(1, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDWR)),
    ASK(openat, IF_VISIBLE, 1, BITS(2, O_TRUNC | O_ACCMODE, O_TRUNC | O_WRONLY)),
    ASK(openat, IF_VISIBLE, 1, BITS(2, O_TRUNC | O_ACCMODE, O_TRUNC | O_RDWR)),
    ALLOW(stat), ALLOW(lstat), ALLOW(newfstatat), ALLOW(statx), ALLOW(statfs), ALLOW(access), ALLOW(faccessat),
    ALLOW(faccessat2), ALLOW(readlink), ALLOW(readlinkat), ALLOW(getcwd), ALLOW(chdir), ALLOW(fchdir), ALLOW(umask),
    ALLOW(mkdir), ALLOW(mkdirat), ALLOW(rmdir), ALLOW(unlink), ALLOW(unlinkat), ALLOW(rename), ALLOW(renameat),
    FAIL(chmod, 0), FAIL(fchmod, 0), FAIL(fchmodat, 0), FAIL(utimensat, 0),
};
/* clang-format on */

static const Rule UNLISTED = {.answer = ANSWER_STOP, .purpose = "is not needed to compute an answer"};
/* A newer libc tries newer calls first, and falls back when the kernel seems not to have them. */
static const Rule ABSENT = {.answer = ANSWER_FAIL, .detail = ENOSYS};

const Rule *policy_rule(Profile profile, size_t index) {
    if (profile == PROFILE_TOOL)
        return index < COUNT_OF(TOOL) ? &TOOL[index] : NULL;
    if (index < COUNT_OF(PROGRAM))
        return &PROGRAM[index];
    index -= COUNT_OF(PROGRAM);
    if (profile == PROFILE_PLAIN)
        return index < COUNT_OF(PLAIN) ? &PLAIN[index] : NULL;
    return index < COUNT_OF(SANITIZED) ? &SANITIZED[index] : NULL;
}

const Rule *policy_default(Profile profile) { return profile == PROFILE_TOOL ? &ABSENT : &UNLISTED; }

static bool holds(const Condition *condition, const uint64_t arguments[6]) {
    uint64_t argument = arguments[condition->argument];
    switch (condition->test) {
    case TEST_NONE: return true;
    case TEST_BITS: return (argument & condition->mask) == condition->value;
    case TEST_NOT: return argument != condition->value;
    case TEST_BELOW: return argument < condition->value;
    case TEST_FROM: return argument >= condition->value;
    }
    return false;
}

const Rule *policy_find(Profile profile, int call, const uint64_t arguments[6]) {
    if (call > LAST_KNOWN_CALL)
        return &ABSENT;
    const Rule *rule;
    for (size_t index = 0; call >= 0 && (rule = policy_rule(profile, index)); index++)
        if (rule->call == call && holds(&rule->conditions[0], arguments) && holds(&rule->conditions[1], arguments))
            return rule;
    return policy_default(profile);
}
