#include "programs/practice/handlers.h"

int main(int argc, char **argv) {
    static const CommandHandler HANDLERS[COMMAND_COUNT] = {
        [COMMAND_PRACTICE] = command_practice,
        [COMMAND_HISTORY] = command_history,
    };
    return cli_main(argc, argv, HANDLERS);
}
