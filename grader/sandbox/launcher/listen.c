#include "sandbox/launcher/listen.h"

#include "sandbox/launcher/supervisor.h"

#include <elf.h>
#include <errno.h>
#include <linux/audit.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/ptrace.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>

void listen_to_notification(Run *run) {
    const Launcher *launcher = run->launcher;
    struct seccomp_notif question = {0};
    /* Either step fails if a signal has interrupted the caller, who then asks again. */
    if (KEYED(launcher->key, ioctl, launcher->notifications, SECCOMP_IOCTL_NOTIF_RECV, &question) != 0)
        return;
    int refusal = 0;
    struct seccomp_notif_resp reply = {.id = question.id};
    if (supervisor_allows(run, (pid_t)question.pid, &question.data, &refusal))
        reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else
        reply.error = -refusal;
    KEYED(launcher->key, ioctl, launcher->notifications, SECCOMP_IOCTL_NOTIF_SEND, &reply);
}

typedef struct user_regs_struct Registers;

/* Leaves errno 0 if the program has switched to another instruction set, whose registers are fewer. */
static bool move_registers(const Run *run, int request, long set, void *data, size_t size) {
    struct iovec part = {data, size};
    errno = 0;
    return KEYED(run->launcher->key, ptrace, request, run->child, set, &part) == 0 && part.iov_len == size;
}

#if defined(__x86_64__)
static struct seccomp_data call_in(const Run *run, const Registers *registers) {
    /* The registers do not say that a call came by `int 0x80`, but the instruction does. */
    enum { SYSCALL_INSTRUCTION = 0x050f, USER_CODE_64 = 0x33 };
    uint64_t code = 0;
    uint64_t start = registers->rip - 2;
    uint64_t spare = start % 4096 > 4096 - sizeof code ? sizeof code - 2 : 0; /* stay on the instruction's page */
    KEYED(run->launcher->key, ptrace, PTRACE_PEEKTEXT, run->child, start - spare, &code);
    bool is_native = registers->cs == USER_CODE_64 && (uint16_t)(code >> 8 * spare) == SYSCALL_INSTRUCTION;
    return (struct seccomp_data){
        .nr = (int)registers->orig_rax,
        .arch = is_native ? AUDIT_ARCH_X86_64 : AUDIT_ARCH_I386,
        .args = {registers->rdi, registers->rsi, registers->rdx, registers->r10, registers->r8, registers->r9}};
}

static bool skip_call(const Run *run, Registers *registers, long result) {
    registers->orig_rax = (uint64_t)-1;
    registers->rax = (uint64_t)result;
    return move_registers(run, PTRACE_SETREGSET, NT_PRSTATUS, registers, sizeof *registers);
}
#else
static struct seccomp_data call_in(const Run *run, const Registers *registers) {
    (void)run;
    struct seccomp_data call = {.nr = (int)registers->regs[8], .arch = AUDIT_ARCH_AARCH64};
    memcpy(call.args, registers->regs, sizeof call.args);
    return call;
}

static bool skip_call(const Run *run, Registers *registers, long result) {
    int no_call = -1;
    registers->regs[0] = (uint64_t)result;
    return move_registers(run, PTRACE_SETREGSET, NT_PRSTATUS, registers, sizeof *registers) &&
           move_registers(run, PTRACE_SETREGSET, NT_ARM_SYSTEM_CALL, &no_call, sizeof no_call);
}
#endif

static bool answer_tracee(Run *run) {
    Registers registers;
    struct seccomp_data call = {0}; /* of no known ABI */
    if (move_registers(run, PTRACE_GETREGSET, NT_PRSTATUS, &registers, sizeof registers))
        call = call_in(run, &registers);
    else if (errno != 0)
        return false;
    int refusal = 0;
    return supervisor_allows(run, run->child, &call, &refusal) || run->ended || skip_call(run, &registers, -refusal);
}

void listen_to_tracee(Run *run, int status) {
    Key key = run->launcher->key;
    int signal = 0;
    bool may_resume = true;
    if (!run->is_traced) { /* the stop that follows exec, before the program's first instruction */
        run->is_traced = true;
        may_resume = KEYED(key, ptrace, PTRACE_SETOPTIONS, run->child, 0, PTRACE_O_TRACESECCOMP) == 0;
        signal = WSTOPSIG(status) == SIGTRAP ? 0 : WSTOPSIG(status);
    } else if (status >> 16 == PTRACE_EVENT_SECCOMP) {
        may_resume = answer_tracee(run);
    } else {
        signal = WSTOPSIG(status);
    }
    if (!may_resume && errno != ESRCH) {
        run_fail(run, "trace the program");
        run_stop(run, END_CANCELLED);
    }
    if (may_resume && !run->ended)
        KEYED(key, ptrace, PTRACE_CONT, run->child, 0, signal);
}
