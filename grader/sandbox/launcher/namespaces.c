/* A view as a mount namespace: an empty memory file system, with each tree bound at its own path, as the root. */
#include "sandbox/launcher/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>

static bool write_file(Key key, const char *path, const char *text) {
    long fd = KEYED(key, openat, AT_FDCWD, path, O_WRONLY | O_CLOEXEC);
    bool written = fd >= 0 && KEYED(key, write, fd, text, strlen(text)) >= 0;
    if (fd >= 0)
        KEYED(key, close, fd);
    return written;
}

static bool map_id(Key key, const char *path, unsigned id) {
    char line[32];
    snprintf(line, sizeof line, "%u %u 1", id, id);
    return write_file(key, path, line);
}

/* Root tries without a user namespace first: in one, it could not reach into other users' folders. */
static bool enter_namespaces(const Launcher *launcher) {
    Key key = launcher->key;
    if (launcher->user == 0 && KEYED(key, unshare, CLONE_NEWNS) == 0)
        return true;
    if (KEYED(key, unshare, CLONE_NEWUSER | CLONE_NEWNS) != 0)
        return false;
    write_file(key, "/proc/self/setgroups", "deny"); /* gVisor has no such file, and needs none */
    return map_id(key, "/proc/self/uid_map", launcher->user) && map_id(key, "/proc/self/gid_map", launcher->group);
}

static bool mount_empty(Key key, const char *path) {
    return KEYED(key, mount, "tmpfs", path, "tmpfs", MS_NOSUID | MS_NODEV, "size=64k,nr_inodes=8k,mode=755") == 0;
}

/* A user namespace may add restrictions to a mount, but must repeat those that it has. */
static bool make_read_only(Key key, const char *path) {
    struct statfs system;
    if (KEYED(key, statfs, path, &system) != 0)
        return false;
    long kept = system.f_flags & (ST_NOSUID | ST_NODEV | ST_NOEXEC);
    return KEYED(key, mount, NULL, path, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY | kept, NULL) == 0;
}

/* A failure shows when the path is used. */
static void make_parents(Key key, const char *path) {
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%s", path);
    for (char *slash = strchr(parent + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        KEYED(key, mkdirat, AT_FDCWD, parent, 0755);
        *slash = '/';
    }
}

/* The working directory is the new root, so `path + 1` is where `path` belongs. */
static bool bind_tree(Key key, const char *path, bool writable) {
    struct stat status;
    if (KEYED(key, newfstatat, AT_FDCWD, path, &status, 0) != 0)
        return false;
    const char *place = path + 1;
    make_parents(key, place);
    if (S_ISDIR(status.st_mode))
        KEYED(key, mkdirat, AT_FDCWD, place, 0755);
    else
        KEYED(key, mknodat, AT_FDCWD, place, S_IFREG | 0644, 0);
    return KEYED(key, mount, path, place, NULL, MS_BIND | MS_REC, NULL) == 0 &&
           (writable || make_read_only(key, place));
}

static bool mount_view(Run *run) {
    Key key = run->launcher->key;
    for (char **entry = run->view; *entry; entry++) {
        const char *path = *entry + 1;
        if (**entry == VIEW_HIDE && !mount_empty(key, path + 1) && errno != ENOENT)
            return run_fail(run, "hide %s", path);
        if ((**entry == VIEW_READ || **entry == VIEW_WRITE) && !bind_tree(key, path, **entry == VIEW_WRITE))
            return run_fail(run, "mount %s", path);
    }
    if (run->launcher->profile != PROFILE_SANITIZED)
        return true;
    const char *const files[] = {SANITIZER_PROC_FILES};
    for (size_t index = 0; index < COUNT_OF(files); index++)
        if (!bind_tree(key, files[index], true))
            return run_fail(run, "mount %s", files[index]);
    return KEYED(key, symlinkat, "/program", AT_FDCWD, "proc/self/exe") == 0 || run_fail(run, "make a link");
}

/* Only inside the new root, where a link cannot lead out of it. One that a bound tree already has is left. */
static void make_links(const Run *run) {
    for (char **entry = run->view; *entry; entry++) {
        if (**entry != VIEW_LINK)
            continue;
        make_parents(run->launcher->key, entry[0] + 1);
        KEYED(run->launcher->key, symlinkat, entry[1] + 1, AT_FDCWD, entry[0] + 1);
    }
}

bool confine_by_namespaces(Run *run) {
    Key key = run->launcher->key;
    /* Machines refuse at different steps: Ubuntu grants the namespace, and then no mount in it. */
    run->outcome.cannot_confine = true;
    if (!enter_namespaces(run->launcher) || KEYED(key, mount, NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) != 0 ||
        !mount_empty(key, run->root) || KEYED(key, chdir, run->root) != 0)
        return run_fail(run, "make a mount namespace");
    if (!mount_view(run))
        return false;
    if (KEYED(key, chroot, ".") != 0)
        return run_fail(run, "change the root folder");
    make_links(run);
    if (!make_read_only(key, "/"))
        return run_fail(run, "make the root folder read-only");
    run->outcome.cannot_confine = false;
    return true;
}
