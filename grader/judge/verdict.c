#include "judge/verdict.h"

#include <signal.h>
#include <string.h>

static const struct {
    const char *code;
    const char *title;
} VERDICTS[VERDICT_COUNT] = {
    [VERDICT_AC] = {"AC", "Accepted"},
    [VERDICT_WA] = {"WA", "Wrong answer"},
    [VERDICT_TLE] = {"TLE", "Time limit exceeded"},
    [VERDICT_MLE] = {"MLE", "Memory limit exceeded"},
    [VERDICT_OLE] = {"OLE", "Output limit exceeded"},
    [VERDICT_RE] = {"RE", "Runtime error"},
    [VERDICT_SV] = {"SV", "Forbidden system call"},
    [VERDICT_CE] = {"CE", "Compile error"},
    [VERDICT_IE] = {"IE", "Internal error"},
};

static const struct {
    int signal;
    const char *meaning;
} SIGNALS[] = {
    {SIGSEGV, "a segmentation fault (SIGSEGV): it used memory that is not its own"},
    {SIGBUS, "a bus error (SIGBUS): it used memory that is not its own"},
    {SIGFPE, "an arithmetic fault (SIGFPE), such as a division by zero"},
    {SIGABRT, "an abort (SIGABRT): a failed assertion, or a damaged heap"},
    {SIGILL, "an illegal instruction (SIGILL), which undefined behaviour can compile to"},
    {SIGTRAP, "a trap (SIGTRAP), which undefined behaviour can compile to"},
};

const char *verdict_code(Verdict verdict) { return VERDICTS[verdict].code; }

const char *verdict_title(Verdict verdict) { return VERDICTS[verdict].title; }

bool verdict_from_code(const char *code, Verdict *verdict) {
    for (Verdict each = 0; code && each < VERDICT_COUNT; each++) {
        if (strcmp(code, VERDICTS[each].code) == 0) {
            *verdict = each;
            return true;
        }
    }
    return false;
}

Verdict verdict_of_run(const RunResult *run, Limits limits) {
    if (run->end == END_FORBIDDEN_CALL)
        return VERDICT_SV;
    if (run->end == END_OUTPUT_LIMIT || run->written_bytes > limits.output_bytes)
        return VERDICT_OLE;
    if (run->end == END_MEMORY_LIMIT || run->memory_kib > limits.memory_kib)
        return VERDICT_MLE;
    if (run->end == END_CPU_LIMIT || run->end == END_WALL_LIMIT || run->cpu_ms > limits.cpu_ms)
        return VERDICT_TLE;
    if (run->end == END_EXITED && run->exit_status == 0)
        return VERDICT_AC;
    return run->allocation_refused ? VERDICT_MLE : VERDICT_RE;
}

static const char *explain_crash(const RunResult *run, Arena *arena) {
    if (run->end == END_EXITED)
        return arena_printf(arena, "It exited with status %d; only 0 means success.", run->exit_status);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        if (SIGNALS[i].signal == run->signal)
            return arena_printf(arena, "It crashed with %s.", SIGNALS[i].meaning);
    return arena_printf(arena, "It was ended by signal %d (%s).", run->signal, strsignal(run->signal));
}

const char *verdict_explain_run(const RunResult *run, Limits limits, Arena *arena) {
    long long memory_mib = limits.memory_kib / 1024;
    switch (verdict_of_run(run, limits)) {
    case VERDICT_SV:
        return arena_printf(arena, "It made the forbidden system call %s, which %s.", run->call, run->call_purpose);
    case VERDICT_OLE:
        return arena_printf(arena, "It printed more than %lld MiB; remove the prints from its loops.",
                            (long long)limits.output_bytes >> 20);
    case VERDICT_MLE:
        if (run->stack_overflow)
            return arena_printf(arena, "Its stack grew past %lld MiB: endless recursion, or a huge local array.",
                                memory_mib);
        if (run->end == END_MEMORY_LIMIT || run->memory_kib > limits.memory_kib)
            return arena_printf(arena, "It used more than %lld MiB of memory.", memory_mib);
        return arena_printf(arena, "It asked for far more than %lld MiB of memory, and failed when that was refused.",
                            memory_mib);
    case VERDICT_TLE:
        if (run->end == END_WALL_LIMIT && run->wall_ms <= limits.wall_ms)
            return SLEPT_TOO_LONG;
        if (run->end == END_WALL_LIMIT)
            return arena_printf(arena, "It was still idle after %g s: it sleeps, or waits for something.",
                                limits.wall_ms / 1000);
        return arena_printf(arena, "It needed more than %g s of CPU time.", limits.cpu_ms / 1000);
    default: return explain_crash(run, arena);
    }
}
