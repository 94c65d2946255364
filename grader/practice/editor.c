#include "practice/editor.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SHELL_CANNOT_RUN = 126, SHELL_NOT_FOUND = 127 };

bool editor_run(const char *path, Error *error) {
    /* The variables hold a command line, as for git. The path is an argument, which the shell never parses. */
    const char *arguments[] = {"sh", "-c", "eval \"exec ${VISUAL:-${EDITOR:-vi}}\" '\"$1\"'", "sh", path, NULL};
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    pid_t pid;
    errno = posix_spawn(&pid, "/bin/sh", NULL, &attributes, (char *const *)arguments, environ);
    bool started = errno == 0 || fail_errno(error, "cannot start a shell for your editor");
    posix_spawnattr_destroy(&attributes);
    if (!started)
        return false;
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    bool never_ran =
        WIFEXITED(status) && (WEXITSTATUS(status) == SHELL_CANNOT_RUN || WEXITSTATUS(status) == SHELL_NOT_FOUND);
    return !never_ran || fail_input(error, "cannot start your editor: set EDITOR, or open the file in another window");
}
