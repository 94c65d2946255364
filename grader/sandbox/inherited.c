#include "sandbox/inherited.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>

/* Memory is judged by what is resident. This only bounds what can happen between two samples. */
#define PROGRAM_ADDRESS_BYTES (32LL << 30)

enum { LEAST_DESCRIPTORS = 64 };

static const char *const NAMES[] = {
    [RLIMIT_AS] = "address space (ulimit -Hv)", [RLIMIT_DATA] = "data size (ulimit -Hd)",
    [RLIMIT_STACK] = "stack (ulimit -Hs)",      [RLIMIT_FSIZE] = "file size (ulimit -Hf)",
    [RLIMIT_CPU] = "CPU time (ulimit -Ht)",     [RLIMIT_NOFILE] = "open files (ulimit -Hn)",
};

static int64_t within_limit(int resource, int64_t wanted) {
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 && limit.rlim_max < (rlim_t)wanted ? (int64_t)limit.rlim_max : wanted;
}

bool inherited_is_below(int resource, int64_t wanted) { return within_limit(resource, wanted) < wanted; }

static const char *name_if_below(int resource, int64_t wanted) {
    return inherited_is_below(resource, wanted) ? NAMES[resource] : NULL;
}

static const char *address_limit_below(int64_t wanted) {
    return name_if_below(RLIMIT_AS, wanted) ?: name_if_below(RLIMIT_DATA, wanted);
}

/* No more than the kernel would grant, so that the launcher can tell every refusal from the limit alone. */
int64_t machine_address_bytes(void) {
    struct sysinfo machine;
    int64_t bytes = sysinfo(&machine) == 0 ? (int64_t)((machine.totalram + machine.totalswap) * machine.mem_unit) : 0;
    return bytes > 0 && bytes < PROGRAM_ADDRESS_BYTES ? bytes : PROGRAM_ADDRESS_BYTES;
}

int64_t inherited_address_bytes(void) {
    return within_limit(RLIMIT_AS, within_limit(RLIMIT_DATA, machine_address_bytes()));
}

const char *inherited_memory_limit(void) {
    int64_t bytes = machine_address_bytes();
    return address_limit_below(bytes) ?: name_if_below(RLIMIT_STACK, bytes);
}

static bool has_failed(const RunResult *result) {
    return result->end == END_SIGNALLED || (result->end == END_EXITED && result->exit_status != 0);
}

bool tool_blames_machine(const RunResult *result) {
    static const char *const WORDS[] = {"Killed",        "signal terminated",       "terminated with signal",
                                        "due to signal", "temporarily unavailable", "Cannot allocate memory",
                                        "out of memory", "memory exhausted",        "Too many open files"};
    for (size_t i = 0; has_failed(result) && i < COUNT_OF(WORDS); i++)
        if (memmem(result->errors.data, result->errors.size, WORDS[i], strlen(WORDS[i])))
            return true;
    return false;
}

static const char *behind_tool(const LaunchRequest *request, const RunResult *result) {
    if (result->end != END_SIGNALLED && !tool_blames_machine(result))
        return NULL;
    return address_limit_below(request->address_bytes)
               ?: name_if_below(RLIMIT_FSIZE, request->file_bytes)
               ?: name_if_below(RLIMIT_CPU, (int64_t)(request->limits.cpu_ms / 1000) + 1)
               ?: name_if_below(RLIMIT_NOFILE, LEAST_DESCRIPTORS)
               ?: name_if_below(RLIMIT_STACK, request->stack_bytes);
}

static const char *behind_program(const LaunchJob *job, const LaunchResult *outcome, const RunResult *result) {
    const LaunchRequest *request = &job->request;
    /* However it ends, a program that was refused what this machine would grant did not run as it should. */
    if (outcome->allocation_refused && outcome->least_refused_bytes <= (uint64_t)machine_address_bytes())
        return address_limit_below(machine_address_bytes());
    if (result->signal == SIGSEGV && job->profile == PROFILE_PLAIN)
        return name_if_below(RLIMIT_STACK, request->limits.memory_kib * 1024);
    if (result->signal == SIGKILL && outcome->killed_from_outside)
        return name_if_below(RLIMIT_CPU, (int64_t)(request->limits.cpu_ms / 1000) + 2);
    /* One that ignores SIGXFSZ goes on with its output cut. */
    bool has_filled_file = result->signal == SIGXFSZ || inherited_is_below(RLIMIT_FSIZE, result->written_bytes + 1);
    return has_filled_file ? name_if_below(RLIMIT_FSIZE, request->file_bytes) : NULL;
}

const char *inherited_limit_behind(const LaunchJob *job, const LaunchResult *outcome, const RunResult *result) {
    const char *limit =
        job->profile == PROFILE_TOOL ? behind_tool(&job->request, result) : behind_program(job, outcome, result);
    return limit || !has_failed(result) ? limit : address_limit_below(job->request.limits.memory_kib * 1024);
}
