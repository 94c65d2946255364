/* A view as a Landlock ruleset. */
#include "sandbox/launcher/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/landlock.h>
#include <stdio.h>
#include <sys/stat.h>

enum {
    /* Older headers lack these. */
    ACCESS_REFER = 1 << 13,
    ACCESS_TRUNCATE = 1 << 14,

    READING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE,
    WRITING = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_WRITE_FILE |
              LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
              LANDLOCK_ACCESS_FS_REMOVE_DIR | ACCESS_REFER | ACCESS_TRUNCATE,
    FOR_FILES =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_EXECUTE | ACCESS_TRUNCATE,
};

typedef struct {
    Key key;
    int ruleset;
    uint64_t rights;
    const char *path;
    char *const *overrides; /* the rest of the view */
} Grant;

static long abi_version(Key key) {
    return KEYED(key, landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool landlock_is_present(Key key) { return abi_version(key) > 0; }

static uint64_t rights_of_abi(long abi) {
    return (ACCESS_REFER - 1) | (abi >= 2 ? ACCESS_REFER : 0) | (abi >= 3 ? ACCESS_TRUNCATE : 0);
}

static bool add_rule(const Grant *grant, int fd) {
    struct stat status;
    if (KEYED(grant->key, fstat, fd, &status) != 0)
        return false;
    struct landlock_path_beneath_attr rule = {
        .parent_fd = fd, .allowed_access = S_ISDIR(status.st_mode) ? grant->rights : grant->rights & FOR_FILES};
    return S_ISLNK(status.st_mode) ||
           KEYED(grant->key, landlock_add_rule, grant->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

static bool grant_tree(Grant *grant);

static bool grant_entry(void *context, const char *name) {
    Grant inner = *(Grant *)context;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", inner.path, name);
    inner.path = path;
    return grant_tree(&inner) || errno == ENOENT;
}

/* Landlock cannot take a part back, so a folder with something hidden inside is granted entry by entry. */
static bool grant_tree(Grant *grant) {
    bool is_whole = true;
    for (char *const *entry = grant->overrides; *entry; entry++) {
        if (**entry == VIEW_HIDE && path_is_within(grant->path, *entry + 1))
            return true;
        is_whole = is_whole && !(**entry == VIEW_HIDE && path_is_within(*entry + 1, grant->path));
    }
    int flags = (is_whole ? O_PATH : O_DIRECTORY) | O_NOFOLLOW | O_CLOEXEC;
    int fd = (int)KEYED(grant->key, openat, AT_FDCWD, grant->path, flags);
    if (fd < 0)
        return false;
    bool granted = is_whole ? add_rule(grant, fd) : folder_each(grant->key, fd, grant_entry, grant);
    KEYED(grant->key, close, fd);
    return granted;
}

static bool grant_sanitizer_files(Run *run, Grant grant) {
    const char *const files[] = {SANITIZER_PROC_FILES};
    char *const no_overrides[] = {NULL};
    grant.overrides = no_overrides;
    grant.rights = READING;
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        grant.path = files[index];
        if (!grant_tree(&grant))
            return run_fail(run, "give Landlock %s", grant.path);
    }
    /* A memory file needs no rule, and cannot have one. */
    return add_rule(&grant, run->streams[STREAM_PROGRAM]) || errno == EBADFD ||
           run_fail(run, "give Landlock the program");
}

bool confine_by_landlock(Run *run) {
    Key key = run->launcher->key;
    long abi = abi_version(key);
    const struct landlock_ruleset_attr attributes = {.handled_access_fs = rights_of_abi(abi)};
    Grant grant = {.key = key, .ruleset = -1};
    if (abi > 0)
        grant.ruleset = (int)KEYED(key, landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (grant.ruleset < 0) {
        run->outcome.cannot_confine = true;
        return run_fail(run, "use Landlock");
    }
    for (char **entry = run->view; *entry; entry++) {
        grant.path = *entry + 1;
        grant.overrides = entry + 1;
        grant.rights = (**entry == VIEW_WRITE ? WRITING : READING) & attributes.handled_access_fs;
        if ((**entry == VIEW_READ || **entry == VIEW_WRITE) && !grant_tree(&grant))
            return run_fail(run, "give Landlock %s", grant.path);
    }
    if (run->launcher->profile == PROFILE_SANITIZED && !grant_sanitizer_files(run, grant))
        return false;
    return KEYED(key, landlock_restrict_self, grant.ruleset, 0) == 0 || run_fail(run, "enforce Landlock");
}
