#include "programs/server/store_options.h"

#include "base/file.h"
#include "base/places.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>

const char *environment_text(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

bool data_folder(const Invocation *invocation, const char **folder, Error *error) {
    *folder = option_text(invocation, OPTION_DATA, NULL);
    if (*folder)
        return **folder || fail_input(error, "--data needs a folder's name");
    const char *data = place_data(invocation->arena);
    if (!data)
        return fail_input(error, "there is no home folder to keep the store in; name a folder with --data");
    *folder = path_join(invocation->arena, data, "server");
    return true;
}

bool store_place(const Invocation *invocation, DatabasePlace *place, Error *error) {
    if (option_given(invocation, OPTION_DATA) && option_given(invocation, OPTION_DATABASE))
        return fail_input(error, "give --data or --database, not both; `grader migrate` moves a store between them");
    const char *fallback = option_given(invocation, OPTION_DATA) ? NULL : environment_text("GRADER_DATABASE");
    *place = (DatabasePlace){.url = option_text(invocation, OPTION_DATABASE, fallback)};
    return place->url || data_folder(invocation, &place->folder, error);
}

bool lock_data_folder(const char *folder, int *fd, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *path = path_join(&scratch, folder, "server.lock");
    *fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (*fd >= 0 && flock(*fd, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return fail_input(error, "a server is using %s; stop it first, or name another folder with --data", folder);
    return fail_input_errno(error, "cannot lock %s", path);
}
