#include "base/machine.h"

#include "base/file.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define CGROUPS "/sys/fs/cgroup"
enum { SMALL_FILE_BYTES = 64 * 1024, GRADER_SHARE_KIB = 64 * 1024 };

static const char *small_file(const char *folder, const char *name, Arena *arena) {
    Bytes bytes;
    Error ignored;
    return file_read(path_join(arena, folder, name), SMALL_FILE_BYTES, arena, &bytes, &ignored) ? bytes.data : "";
}

/* "max", -1 and a missing file all read as no limit. */
static double tighter(double limit, double other) { return other > 0 && other < limit ? other : limit; }

static const char *own_cgroup(Arena *arena) {
    const char *unified = strstr(small_file("/proc/self", "cgroup", arena), "0::/");
    return unified ? arena_printf(arena, CGROUPS "%.*s", (int)strcspn(unified + 3, "\n"), unified + 3) : CGROUPS;
}

int machine_cores(void) {
    SCOPED_ARENA scratch = {0};
    cpu_set_t allowed;
    double cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed)
                                                                       : (double)sysconf(_SC_NPROCESSORS_ONLN);
    for (const char *group = own_cgroup(&scratch); strlen(group) >= strlen(CGROUPS);
         group = path_parent(&scratch, group)) {
        char *period;
        double quota = strtod(small_file(group, "cpu.max", &scratch), &period);
        if (quota > 0)
            cores = tighter(cores, quota / strtod(period, NULL));
    }
    double old_quota = strtod(small_file(CGROUPS, "cpu/cpu.cfs_quota_us", &scratch), NULL);
    if (old_quota > 0)
        cores = tighter(cores, old_quota / strtod(small_file(CGROUPS, "cpu/cpu.cfs_period_us", &scratch), NULL));
    return cores < 1 ? 1 : (int)cores;
}

int machine_jobs(int64_t memory_kib) {
    SCOPED_ARENA scratch = {0};
    double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    for (const char *group = own_cgroup(&scratch); strlen(group) >= strlen(CGROUPS);
         group = path_parent(&scratch, group))
        bytes = tighter(bytes, strtod(small_file(group, "memory.max", &scratch), NULL));
    bytes = tighter(bytes, strtod(small_file(CGROUPS, "memory/memory.limit_in_bytes", &scratch), NULL));
    double fitting = bytes / 1024 / (double)(memory_kib + GRADER_SHARE_KIB);
    return fitting < 1 ? 1 : (int)tighter(machine_cores(), fitting);
}

double machine_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
