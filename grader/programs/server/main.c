#include "programs/server/handlers.h"

int main(int argc, char **argv) {
    static const CommandHandler HANDLERS[COMMAND_COUNT] = {
        [COMMAND_SERVE] = command_serve,     [COMMAND_WORKER] = command_worker, [COMMAND_USER] = command_user,
        [COMMAND_MIGRATE] = command_migrate, [COMMAND_SUBMIT] = command_submit,
    };
    return cli_main(argc, argv, HANDLERS);
}
