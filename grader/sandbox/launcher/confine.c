#include "sandbox/launcher/confine.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>

static bool confine_by_chroot(Run *run) {
    if (KEYED(run->launcher->key, chroot, run->root) == 0)
        return true;
    run->outcome.cannot_confine = true;
    return run_fail(run, "change the root folder");
}

void confine_lend_maps(const Run *run) {
    Key key = run->launcher->key;
    char text[PATH_MAX];
    snprintf(text, sizeof text, "%s/proc/self/maps", run->root);
    long copy = KEYED(key, openat, AT_FDCWD, text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (copy < 0)
        return;
    snprintf(text, sizeof text, "/proc/%d/maps", run->child);
    long maps = KEYED(key, openat, AT_FDCWD, text, O_RDONLY | O_CLOEXEC);
    for (long size; maps >= 0 && (size = KEYED(key, read, maps, text, sizeof text)) > 0;)
        KEYED(key, write, copy, text, size);
    if (maps >= 0)
        KEYED(key, close, maps);
    KEYED(key, close, copy);
}

static bool confine_as_asked(Run *run) {
    switch (run->request.confinement) {
    case CONFINE_NAMESPACES:
        /* Landlock adds little here, but it also covers what is mounted inside a read-only tree. */
        return confine_by_namespaces(run) && (!landlock_is_present(run->launcher->key) || confine_by_landlock(run));
    case CONFINE_LANDLOCK: return confine_by_landlock(run);
    case CONFINE_CHROOT: return confine_by_chroot(run);
    case CONFINE_NOTHING: return true;
    }
    return false;
}

bool confine(Run *run) {
    if (run->launcher->profile == PROFILE_PLAIN)
        return true;
    return confine_as_asked(run) &&
           (KEYED(run->launcher->key, chdir, run->folder) == 0 || run_fail(run, "enter %s", run->folder));
}
