#include "sandbox/launcher/usage.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PROC_FILE_BYTES = 4096,
    MS_PER_TICK = 10,
    /* Fields of /proc/PID/stat: the state, then user and system time, its own and its reaped children's. */
    STATE_FIELD = 3,
    FIRST_TIME_FIELD = 14,
    SYSTEM_TIME_FIELD = 15,
    LAST_TIME_FIELD = 17,
};

/* Empty if the process is gone. */
static void read_proc(Key key, long pid, const char *name, char text[PROC_FILE_BYTES]) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/%s", pid, name);
    long fd = KEYED(key, openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC);
    long size = fd < 0 ? 0 : KEYED(key, read, fd, text, PROC_FILE_BYTES - 1);
    text[size < 0 ? 0 : size] = '\0';
    if (fd >= 0)
        KEYED(key, close, fd);
}

static int64_t status_kib(const char *status, const char *label) {
    const char *line = strstr(status, label);
    return line ? strtoll(line + strlen(label), NULL, 10) : 0;
}

static void add_process(const Run *run, long pid, Usage *usage) {
    Key key = run->launcher->key;
    char text[PROC_FILE_BYTES];
    read_proc(key, pid, "stat", text);
    const char *field = strrchr(text, ')');
    for (int number = STATE_FIELD; field && number <= LAST_TIME_FIELD && (field = strchr(field, ' ')); number++) {
        field++;
        /* A program that has ended waits for the launcher; a tool's ended child waits for a parent that may sleep. */
        if (number == STATE_FIELD) {
            usage->is_busy |= strchr("RDt", *field) || (pid == run->child && strchr("ZX", *field));
            usage->is_stopped |= *field == 'T';
        }
        double ms = number >= FIRST_TIME_FIELD ? (double)strtoll(field, NULL, 10) * MS_PER_TICK : 0;
        usage->cpu_ms += ms;
        usage->system_ms += number == SYSTEM_TIME_FIELD ? ms : 0;
    }
    read_proc(key, pid, "status", text);
    usage->memory_kib += status_kib(text, "\nVmRSS:") + status_kib(text, "\nVmSwap:") + status_kib(text, "\nVmPTE:");
    usage->stack_kib += status_kib(text, "\nVmStk:");
    usage->processes++;
}

typedef struct {
    const Run *run;
    Usage usage;
} ProcessTotals;

static bool count_if_member(void *context, const char *name) {
    ProcessTotals *totals = context;
    Key key = totals->run->launcher->key;
    long pid = strtol(name, NULL, 10);
    if (pid > 0 && KEYED(key, getpgid, pid) == totals->run->child)
        add_process(totals->run, pid, &totals->usage);
    return true;
}

Usage usage_sample(const Run *run) {
    Key key = run->launcher->key;
    ProcessTotals totals = {.run = run};
    long all = run->launcher->profile == PROFILE_TOOL ? KEYED(key, openat, AT_FDCWD, "/proc", O_DIRECTORY) : -1;
    if (all < 0) {
        add_process(run, run->child, &totals.usage);
    } else {
        folder_each(key, (int)all, count_if_member, &totals);
        KEYED(key, close, all);
    }
    return totals.usage;
}

int64_t usage_mapped_bytes(const Run *run) {
    char status[PROC_FILE_BYTES];
    read_proc(run->launcher->key, run->child, "status", status);
    return status_kib(status, "\nVmSize:") * 1024;
}
