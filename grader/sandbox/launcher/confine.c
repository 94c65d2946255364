#include "sandbox/launcher/confine.h"

static bool confine_by_chroot(Run *run) {
    if (KEYED(run->launcher->key, chroot, run->root) == 0)
        return true;
    run->outcome.cannot_confine = true;
    return run_fail(run, "change the root folder");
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
