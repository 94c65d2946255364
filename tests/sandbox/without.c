/* `without FEATURE[,FEATURE...] COMMAND...` runs a command as on a machine that lacks those features. */
#include "base/error.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

/* The sixth argument of the calls that samples/caller.c makes. */
enum { CALL_MARK = 0x6d61726b };

typedef struct {
    const char *feature;
    int call;
    uint32_t failure;
    unsigned argument; /* the call fails if this argument, under `mask`, is `value` */
    uint64_t mask;
    uint64_t value;
} Lack;

static const Lack LACKS[] = {
    {"landlock", SCMP_SYS(landlock_create_ruleset), ENOSYS, 0, 0, 0},
    {"namespaces", SCMP_SYS(unshare), EPERM, 0, 0, 0},
    {"namespaces", SCMP_SYS(clone), EPERM, 0, CLONE_NEWUSER, CLONE_NEWUSER},
    {"namespaces", SCMP_SYS(clone), EPERM, 0, CLONE_NEWNS, CLONE_NEWNS},
    {"mounts", SCMP_SYS(mount), EACCES, 0, 0, 0},
    {"chroot", SCMP_SYS(chroot), EPERM, 0, 0, 0},
    {"ptrace", SCMP_SYS(ptrace), EPERM, 0, 0, 0},
    {"personality", SCMP_SYS(personality), EPERM, 0, 0, 0},
    {"notifications", SCMP_SYS(seccomp), EBUSY, 1, SECCOMP_FILTER_FLAG_NEW_LISTENER, SECCOMP_FILTER_FLAG_NEW_LISTENER},
    {"seccomp", SCMP_SYS(seccomp), ENOSYS, 0, 0, 0},
    {"seccomp", SCMP_SYS(prctl), EINVAL, 0, UINT32_MAX, PR_SET_SECCOMP},
};

/* Leaves root those that a default container has. Another user has none to lose. */
static bool drop_capabilities(void) {
    const uint64_t kept = 1 << CAP_CHOWN | 1 << CAP_DAC_OVERRIDE | 1 << CAP_FOWNER | 1 << CAP_FSETID | 1 << CAP_KILL |
                          1 << CAP_SETGID | 1 << CAP_SETUID | 1 << CAP_SETPCAP | 1 << CAP_SYS_CHROOT |
                          1ULL << CAP_SETFCAP;
    for (int capability = 0; geteuid() == 0 && prctl(PR_CAPBSET_READ, capability) >= 0; capability++)
        if (!(kept >> capability & 1) && prctl(PR_CAPBSET_DROP, capability) != 0)
            return false;
    return true;
}

/* A marked call that the sandbox's filter allows meets this action, and is never made. The kernel takes the stricter
 * of two answers, and the sandbox's where they are of one kind. */
static bool intercept_marked_calls(uint32_t action) {
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args[5])),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, CALL_MARK, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, action),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){COUNT_OF(steps), steps}) == 0;
}

static bool take_away(scmp_filter_ctx filter, const char *feature) {
    if (strcmp(feature, "capabilities") == 0)
        return drop_capabilities();
    if (strcmp(feature, "marked-calls") == 0)
        return intercept_marked_calls(SECCOMP_RET_ERRNO | EXDEV);
    /* The weakest action, which with no tracer gives ENOSYS, leaves the sandbox its notifications. */
    if (strcmp(feature, "unnoticed-marked-calls") == 0)
        return intercept_marked_calls(SECCOMP_RET_TRACE);
    bool known = false;
    for (const Lack *lack = LACKS; lack < LACKS + COUNT_OF(LACKS); lack++) {
        if (strcmp(lack->feature, feature) != 0)
            continue;
        known = true;
        if (seccomp_rule_add(filter, SCMP_ACT_ERRNO(lack->failure), lack->call, lack->mask != 0,
                             SCMP_CMP(lack->argument, SCMP_CMP_MASKED_EQ, lack->mask, lack->value)) != 0)
            return false;
    }
    return known;
}

int main(int argc, char **argv) {
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    /* Calls of other ABIs are left for the sandbox to stop. */
    bool ready = argc > 2 && filter && seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ALLOW) == 0;
    for (const char *feature; ready && (feature = strsep(&argv[1], ","));)
        ready = take_away(filter, feature);
    if (ready && seccomp_load(filter) == 0)
        execvp(argv[2], argv + 2);
    fprintf(stderr, "without: unknown feature, or cannot run the command\n");
    return 125;
}
