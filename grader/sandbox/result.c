#include "sandbox/result.h"

#include "base/file.h"
#include "sandbox/inherited.h"

#include <errno.h>
#include <fcntl.h>
#include <seccomp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>

enum { NEARLY_FULL_BYTES = 256 * 1024 };

static bool read_streams(const LaunchJob *job, Arena *arena, RunResult *result, Error *error) {
    Bytes *const places[] = {[STREAM_OUTPUT] = &result->output, &result->errors, &result->answer};
    for (size_t stream = STREAM_OUTPUT; stream <= STREAM_ANSWER; stream++) {
        struct stat status = {0};
        if (stream < job->stream_count && fstat(job->streams[stream], &status) != 0)
            return fail_errno(error, "cannot read a program's output");
        result->written_bytes += status.st_size;
        int64_t limit = job->request.limits.output_bytes;
        size_t size = (size_t)(status.st_size < limit ? status.st_size : limit);
        if (!fd_read_start(size > 0 ? job->streams[stream] : -1, size, arena, places[stream]))
            return fail_errno(error, "cannot read a program's output");
    }
    return true;
}

static void name_call(const LaunchJob *job, const LaunchResult *outcome, Arena *arena, RunResult *result) {
    if (outcome->call < 0) {
        bool is_foreign = outcome->call == CALL_FOREIGN;
        result->call = is_foreign ? "a call of another ABI" : "a system call";
        result->call_purpose = is_foreign ? "would go round the sandbox" : "is forbidden, but has no name here";
        return;
    }
    char *name = seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, outcome->call);
    result->call = name ? arena_strdup(arena, name) : arena_printf(arena, "system call %d", outcome->call);
    free(name);
    const Rule *rule = policy_find(job->profile, outcome->call, outcome->call_arguments);
    result->call_purpose = rule->answer == ANSWER_IF_SELF ? "signals another process"
                           : rule->purpose                ? rule->purpose
                                                          : policy_default(PROFILE_PLAIN)->purpose;
}

static bool mentions(Bytes text, int number) {
    const char *words = strerror(number);
    return memmem(text.data, text.size, words, strlen(words)) != NULL;
}

/* A source can make the compiler say anything, so its words only decide how much room to look for: a compiler
 * removes what it could not finish. */
static bool lacks_room(const LaunchJob *job, const RunResult *result, Arena *arena) {
    bool complains = mentions(result->errors, ENOSPC) || mentions(result->errors, EDQUOT) || result->signal == SIGBUS;
    char *path = path_join(arena, job->folder, "room-XXXXXX");
    SCOPED_FD probe = mkostemp(path, O_CLOEXEC);
    if (probe >= 0)
        remove(path);
    int64_t size = complains ? job->request.file_bytes : NEARLY_FULL_BYTES;
    if (probe >= 0 && inherited_is_below(RLIMIT_FSIZE, size))
        return false;
    return (probe < 0 || fallocate(probe, 0, 0, size) != 0) && (errno == ENOSPC || errno == EDQUOT);
}

static bool check_machine(const LaunchJob *job, const LaunchResult *outcome, const RunResult *result, Arena *arena,
                          Error *error) {
    const char *limit = inherited_limit_behind(job, outcome, result);
    if (limit)
        return fail_internal(error, "a run failed under this shell's low limit on its %s; raise that limit", limit);
    if (outcome->killed_from_outside && result->signal == SIGKILL && result->end != END_CANCELLED)
        return fail_internal(error, "something outside the grader killed a run; the machine may be short of memory");
    if (outcome->killed_from_outside)
        return fail_internal(error, "something outside the grader stopped a run (%s); try again",
                             strsignal(result->end == END_CANCELLED ? SIGSTOP : result->signal));
    bool has_failed = result->end != END_EXITED || result->exit_status != 0;
    if (job->profile == PROFILE_TOOL && has_failed && lacks_room(job, result, arena))
        return fail_errno(error, "cannot write in \"%s\" (free some space, or set TMPDIR)", job->folder);
    return true;
}

bool result_collect(const LaunchJob *job, const LaunchResult *outcome, Arena *arena, RunResult *result, Error *error) {
    if (outcome->failure[0]) {
        errno = outcome->failure_errno;
        return fail_errno(error, "the sandbox cannot %s", outcome->failure);
    }
    *result = (RunResult){
        .end = outcome->end,
        .exit_status = outcome->exit_status,
        .signal = outcome->signal,
        .tried_to_open = outcome->tried_to_open,
        .opened_path = outcome->opened_path[0] ? arena_strdup(arena, outcome->opened_path) : NULL,
        .allocation_refused = outcome->allocation_refused,
        .stack_overflow = outcome->stack_overflow,
        .cpu_ms = outcome->cpu_ms,
        .wall_ms = outcome->wall_ms,
        .memory_kib = outcome->memory_kib,
    };
    if (!read_streams(job, arena, result, error))
        return false;
    if (result->end == END_FORBIDDEN_CALL)
        name_call(job, outcome, arena, result);
    else if (result->end != END_CANCELLED && result->written_bytes > job->request.limits.output_bytes)
        result->end = END_OUTPUT_LIMIT;
    return check_machine(job, outcome, result, arena, error);
}
