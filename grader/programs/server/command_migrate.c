#include "base/file.h"
#include "programs/server/handlers.h"
#include "programs/server/store_options.h"
#include "store/server/store.h"

#include <inttypes.h>
#include <stdio.h>

bool command_migrate(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    DatabasePlace from = {0};
    DatabasePlace to = {.url = option_text(invocation, OPTION_DATABASE, environment_text("GRADER_DATABASE"))};
    if (!to.url)
        return fail_input(error, "say where the store goes, with --database postgresql://USER@HOST/NAME");
    if (!data_folder(invocation, &from.folder, error))
        return false;
    if (!file_exists(database_file(from.folder, invocation->arena)))
        return fail_input(error, "there is no store in %s; name the server's folder with --data", from.folder);
    SCOPED_FD lock_fd = -1;
    SCOPED_DATABASE source = NULL;
    SCOPED_DATABASE target = NULL;
    int64_t count = 0;
    if (!lock_data_folder(from.folder, &lock_fd, error) || !store_open(from, &source, error) ||
        !store_open(to, &target, error) || !store_copy(source, target, &count, error))
        return false;
    printf("Copied the accounts and %" PRId64
           " submission%s. The folder is as it was; serve with --database from now on.\n",
           count, count == 1 ? "" : "s");
    return true;
}
