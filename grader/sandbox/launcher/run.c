#include "sandbox/launcher/run.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool run_fail(Run *run, const char *format, ...) {
    if (run->outcome.failure[0])
        return false;
    run->outcome.failure_errno = errno;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(run->outcome.failure, sizeof run->outcome.failure, format, arguments);
    va_end(arguments);
    return false;
}

void run_stop(Run *run, RunEnd reason) {
    if (!run->ended)
        run->outcome.end = reason;
    run->ended = true;
    KEYED(run->launcher->key, kill, run->launcher->profile == PROFILE_TOOL ? -run->child : run->child, SIGKILL);
}

bool path_is_within(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

bool folder_each(Key key, int folder, bool (*visit)(void *context, const char *name), void *context) {
    _Alignas(struct dirent64) char entries[8192];
    long size;
    while ((size = KEYED(key, getdents64, folder, entries, sizeof entries)) > 0) {
        for (long offset = 0; offset < size;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + offset);
            offset += entry->d_reclen;
            if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0 && !visit(context, entry->d_name))
                return false;
        }
    }
    return size == 0;
}
