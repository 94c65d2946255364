#include "sandbox/sandbox.h"

#include "base/file.h"
#include "base/places.h"
#include "sandbox/image.h"
#include "sandbox/inherited.h"
#include "sandbox/jail.h"
#include "sandbox/result.h"
#include "sandbox/view.h"
#include "sandbox/workspace.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define MIB (1024LL * 1024)
/* Memory is judged by what is resident. These only bound what can happen between two samples. */
#define TOOL_SPARE_ADDRESS_BYTES (3 * 1024 * MIB)
#define TOOL_STACK_BYTES (64 * MIB)

struct Sandbox {
    SandboxOptions options;
    Arena arena;
    Workspace workspace;
    const char *mount_point; /* an empty folder, over which each namespace builds its root */
    Pool pool;
    Jails jails;
    int64_t address_bytes;
    _Atomic Confinement confinement; /* the first that has not been found missing */
    atomic_bool is_settled;
    _Atomic Listening listening;
};

static bool check_seccomp(Error *error) {
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 && errno == EFAULT)
        return true;
    return fail_internal(error, "this machine has no seccomp filters, so no program can be run safely. In a container "
                                "emulated for another processor (x86-64 on Apple silicon), use a native image");
}

bool sandbox_open(SandboxOptions options, Sandbox **sandbox, Error *error) {
    SCOPED_ARENA arena = {0};
    const char *launcher;
    Workspace workspace;
    if (!check_seccomp(error) || !place_shipped("launcher", &arena, &launcher, error) ||
        !workspace_open(&workspace, &arena, error))
        return false;
    const char *mount_point;
    if (!workspace_folder(&workspace, &arena, &mount_point, error)) {
        workspace_close(&workspace);
        return false;
    }
    *sandbox = memory_or_exit(malloc(sizeof **sandbox));
    **sandbox = (Sandbox){.options = options,
                          .workspace = workspace,
                          .mount_point = mount_point,
                          .address_bytes = inherited_address_bytes()};
    arena_adopt(&(*sandbox)->arena, &arena);
    pool_open(&(*sandbox)->pool, launcher);
    jails_open(&(*sandbox)->jails, &(*sandbox)->workspace);
    return true;
}

void sandbox_close(Sandbox *sandbox) {
    if (!sandbox)
        return;
    pool_close(&sandbox->pool);
    jails_close(&sandbox->jails);
    workspace_close(&sandbox->workspace);
    arena_free(&sandbox->arena);
    free(sandbox);
}

bool sandbox_folder(Sandbox *sandbox, Arena *arena, const char **path, Error *error) {
    return workspace_folder(&sandbox->workspace, arena, path, error);
}

SandboxGuards sandbox_guards(Sandbox *sandbox) {
    long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return (SandboxGuards){sandbox->confinement, sandbox->listening, abi > 0 ? (int)abi : 0};
}

const char *sandbox_low_memory_limit(void) { return inherited_memory_limit(); }

static bool run_with(Sandbox *sandbox, LaunchJob *job, LaunchResult *outcome, Error *error) {
    switch (job->request.confinement) {
    case CONFINE_NAMESPACES:
    case CONFINE_LANDLOCK: break;
    case CONFINE_CHROOT:
        *outcome = (LaunchResult){.cannot_confine = true};
        /* A chroot that changes nothing tests the right, before a jail is furnished in vain. */
        return geteuid() != 0 || chroot("/") != 0 || jails_run(&sandbox->jails, &sandbox->pool, *job, outcome, error);
    case CONFINE_NOTHING:
        if (job->profile == PROFILE_SANITIZED)
            return fail_internal(error, "nothing on this machine can keep a sanitized program away from its files");
        if (!sandbox->options.allow_unconfined_tools)
            return fail_internal(error, "nothing on this machine can keep the compiler away from its files: it has no "
                                        "user namespaces, no Landlock, and no chroot. `grader doctor` says how to mend "
                                        "that; for sources that you trust, pass --unconfined-compiler");
    }
    return pool_run(&sandbox->pool, job, outcome, error);
}

/* The first run finds out, by trying, which confinement this machine has. Once one has worked, its failure is an
 * error like any other, and never a reason to settle for less. */
static bool run_confined(Sandbox *sandbox, LaunchJob *job, LaunchResult *outcome, Error *error) {
    for (;;) {
        Confinement tried = job->request.confinement = sandbox->confinement;
        if (!run_with(sandbox, job, outcome, error))
            return false;
        if (!outcome->cannot_confine)
            sandbox->is_settled = true;
        if (!outcome->cannot_confine || (sandbox->is_settled && tried == sandbox->confinement))
            return true;
        atomic_compare_exchange_strong(&sandbox->confinement, &tried, tried + 1);
    }
}

/* Outputs are memory files, not pipes: nobody has to drain them, and RLIMIT_FSIZE bounds them. */
static bool open_streams(Bytes input, int *streams, size_t count, Error *error) {
    if (!fd_sealed("input", input, &streams[STREAM_INPUT], error))
        return false;
    for (size_t stream = STREAM_OUTPUT; stream < count; stream++) {
        streams[stream] = memfd_create("output", MFD_CLOEXEC);
        if (streams[stream] < 0 || fcntl(streams[stream], F_SETFL, O_APPEND) != 0)
            return fail_errno(error, "cannot make a memory file for a program's output");
    }
    return true;
}

static bool run_job(Sandbox *sandbox, LaunchJob job, Bytes input, int program, Arena *arena, RunResult *result,
                    Error *error) {
    int streams[STREAM_COUNT] = {-1, -1, -1, -1, program};
    bool is_tool = job.profile == PROFILE_TOOL;
    job.root = sandbox->mount_point;
    job.streams = streams;
    job.stream_count = is_tool ? STREAM_ANSWER : STREAM_COUNT;
    LaunchResult outcome;
    bool ran = open_streams(input, streams, is_tool ? STREAM_ANSWER : STREAM_PROGRAM, error) &&
               (job.profile == PROFILE_PLAIN ? pool_run(&sandbox->pool, &job, &outcome, error)
                                             : run_confined(sandbox, &job, &outcome, error)) &&
               result_collect(&job, &outcome, arena, result, error);
    if (ran && !is_tool)
        sandbox->listening = outcome.listening;
    for (size_t stream = 0; stream < STREAM_PROGRAM; stream++)
        fd_close(&streams[stream]);
    return ran;
}

/* A confined linker cannot set the mode, and the program may run as another user. */
static bool make_executable(int program, Error *error) {
    const mode_t everyone = 0555;
    struct stat status;
    return (fstat(program, &status) == 0 &&
            ((status.st_mode & everyone) == everyone || fchmod(program, everyone) == 0)) ||
           fail_errno(error, "cannot make the program executable");
}

static const char **program_arguments(const char *const *rest, Arena *arena) {
    size_t count = 0;
    while (rest && rest[count])
        count++;
    const char **arguments = ARENA_NEW(arena, const char *, count + 2);
    arguments[0] = "program";
    for (size_t index = 0; index < count; index++)
        arguments[index + 1] = rest[index];
    return arguments;
}

/* A plain program has no view, so only the filter stands between it and the machine's files. */
static bool run_plain(Sandbox *sandbox, LaunchJob job, const RunSpec *spec, Arena *arena, RunResult *result,
                      Error *error) {
    Image image;
    if (!image_read(spec->program_fd, &image, error))
        return false;
    if (image.names_loader) {
        *result = (RunResult){.end = END_FORBIDDEN_CALL, .call = "execve", .call_purpose = "runs another program"};
        result->output = result->errors = result->answer = bytes_of("");
        return true;
    }
    if (image.load_bytes > (uint64_t)job.request.address_bytes && image.load_bytes <= (uint64_t)machine_address_bytes())
        return fail_internal(error,
                             "a program cannot be loaded under this shell's low limit on its %s; raise that limit",
                             inherited_memory_limit());
    if (!run_job(sandbox, job, spec->input, spec->program_fd, arena, result, error))
        return false;
    /* The kernel finds this out when it is too late for execve to fail, and sends SIGSEGV. */
    if (result->signal == SIGSEGV && image.load_bytes > (uint64_t)job.request.address_bytes)
        result->allocation_refused = true;
    return true;
}

static bool run_program(Sandbox *sandbox, const RunSpec *spec, double asleep_ms, Arena *arena, RunResult *result,
                        Error *error) {
    SCOPED_ARENA scratch = {0};
    int64_t memory_bytes = spec->limits.memory_kib * 1024;
    LaunchJob job = {
        .profile = PROFILE_PLAIN,
        .request = {.limits = spec->limits,
                    .asleep_ms = asleep_ms,
                    .file_bytes = spec->limits.output_bytes + 1,
                    /* Like the heap, it is judged by what it touches. A huge finite limit would become the size
                     * of a thread's stack too, and a thread would fail to start rather than be stopped and named. */
                    .stack_bytes = (int64_t)RLIM_INFINITY,
                    .address_bytes = sandbox->address_bytes},
        .folder = "/",
        .arguments = program_arguments(spec->arguments, &scratch),
        .environment = spec->environment,
        .cancel = spec->cancel,
    };
    if (!make_executable(spec->program_fd, error))
        return false;
    if (spec->profile == RUN_PLAIN)
        return run_plain(sandbox, job, spec, arena, result, error);
    job.profile = PROFILE_SANITIZED;
    job.view = view_for_sanitized(sandbox->workspace.path, &scratch);
    job.request.address_bytes = 0;              /* its shadow memory spans terabytes */
    job.request.stack_bytes = memory_bytes / 2; /* so that it lives to report an overflow */
    return run_job(sandbox, job, spec->input, spec->program_fd, arena, result, error);
}

bool sandbox_run(Sandbox *sandbox, const RunSpec *spec, Arena *arena, RunResult *result, Error *error) {
    TimeBudget *budget = spec->budget ? spec->budget : &(TimeBudget){0};
    double asleep_ms = budget->asleep_ms > 0 ? budget->asleep_ms - (double)budget->spent_asleep_us / 1000 : 0;
    if ((budget->asleep_ms > 0 && asleep_ms <= 0) ||
        (budget->cpu_ms > 0 && (double)budget->spent_cpu_us / 1000 >= budget->cpu_ms)) {
        *result = (RunResult){.end = END_CANCELLED};
        result->output = result->errors = result->answer = bytes_of("");
        return true;
    }
    if (!run_program(sandbox, spec, asleep_ms, arena, result, error))
        return false;
    budget->spent_cpu_us += (long long)(result->cpu_ms * 1000);
    budget->spent_asleep_us += (long long)((result->wall_ms - result->cpu_ms) * 1000);
    return true;
}

bool sandbox_run_tool(Sandbox *sandbox, const ToolSpec *spec, Arena *arena, RunResult *result, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *environment[] = {arena_printf(&scratch, "PATH=%s:/usr/bin:/bin", path_parent(&scratch, spec->argv[0])),
                                 arena_printf(&scratch, "TMPDIR=%s", spec->folder), "LC_ALL=C", spec->variable, NULL};
    int64_t output_bytes = spec->limits.output_bytes;
    LaunchJob job = {
        .profile = PROFILE_TOOL,
        .request = {.limits = spec->limits,
                    .file_bytes = spec->file_bytes > 0 ? spec->file_bytes : output_bytes + 1,
                    .stack_bytes = TOOL_STACK_BYTES,
                    .address_bytes = spec->limits.memory_kib * 1024 + TOOL_SPARE_ADDRESS_BYTES},
        .folder = spec->folder,
        .arguments = spec->argv,
        .environment = environment,
        .readable = spec->readable,
        .view = view_for_tool(spec, sandbox->workspace.path, &scratch),
    };
    /* A source can forge a tool's words, so they earn a second try rather than an error. */
    return run_job(sandbox, job, spec->input, -1, arena, result, error) &&
           (!tool_blames_machine(result) || run_job(sandbox, job, spec->input, -1, arena, result, error));
}
