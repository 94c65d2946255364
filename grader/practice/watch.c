#include "practice/watch.h"

#include "base/file.h"
#include "base/machine.h"

#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/* A change that inotify has not reported counts once the file has been still for this long. */
enum { SETTLE_MS = 600 };

static struct stat status_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool same_version(const struct stat *left, const struct stat *right) {
    return left->st_ino == right->st_ino && left->st_size == right->st_size &&
           left->st_mtim.tv_sec == right->st_mtim.tv_sec && left->st_mtim.tv_nsec == right->st_mtim.tv_nsec;
}

Watch watch_open(const char *path) {
    SCOPED_ARENA scratch = {0};
    Watch watch = {.fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC), .path = path};
    /* The folder is watched, since a save by renaming replaces the file. */
    if (watch.fd >= 0 && inotify_add_watch(watch.fd, path_parent(&scratch, path), IN_CLOSE_WRITE | IN_MOVED_TO) < 0)
        fd_close(&watch.fd);
    watch.reported = watch.seen = status_of(path);
    return watch;
}

static bool drain_events(const Watch *watch) {
    _Alignas(struct inotify_event) char events[4096];
    bool saved = false;
    for (ssize_t size; watch->fd >= 0 && (size = read(watch->fd, events, sizeof events)) > 0;) {
        for (size_t at = 0; at < (size_t)size;) {
            const struct inotify_event *event = (const struct inotify_event *)(events + at);
            saved = saved || (event->len > 0 && strcmp(event->name, path_name(watch->path)) == 0);
            at += sizeof *event + event->len;
        }
    }
    return saved;
}

bool watch_saved(Watch *watch) {
    if (!watch->path)
        return false;
    bool notified = drain_events(watch);
    struct stat status = status_of(watch->path);
    if (!same_version(&status, &watch->seen)) {
        watch->seen = status;
        watch->seen_since_ms = machine_now_ms();
    }
    bool settled = !same_version(&status, &watch->reported) && machine_now_ms() - watch->seen_since_ms >= SETTLE_MS;
    /* Some editors empty or remove the file on the way to saving it. */
    if (status.st_size == 0 || !(notified || settled))
        return false;
    watch->reported = status;
    return true;
}

void watch_close(Watch *watch) {
    fd_close(&watch->fd);
    *watch = NO_WATCH;
}
