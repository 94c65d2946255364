#include "base/file.h"
#include "base/json.h"
#include "base/text.h"
#include "programs/options/setup.h"
#include "programs/server/handlers.h"
#include "programs/server/store_options.h"
#include "server/process.h"
#include "store/server/accounts.h"
#include "store/server/store.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Database *database;
    const char *name;
    bool as_json;
    Arena *arena;
    Buffer *out;
} UserCommand;

static bool find_named(const UserCommand *command, User *user, Error *error) {
    return user_find(command->database, command->name, command->arena, user, error) &&
           (user->id || fail_input(error, "there is no user \"%s\"; `grader user list` shows them", command->name));
}

/* Alone on standard output, for scripts. */
static void print_secret(const UserCommand *command, const char *kind, const char *secret) {
    if (!command->as_json) {
        log_line("the %s of %s, which is shown only this once:", kind, command->name);
        buffer_printf(command->out, "%s\n", secret);
        return;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    json_add_text(json, "user", command->name);
    json_add_text(json, kind, secret);
    json_print(json, false, command->out);
    buffer_putc(command->out, '\n');
}

/* Adds the user if `user_id` is 0. */
static bool give_password(const UserCommand *command, int64_t user_id, Error *error) {
    const char *chosen = environment_text("GRADER_PASSWORD");
    const char *password = chosen ? chosen : password_generate(command->arena);
    const char *hash;
    if (!password_hash(password, command->arena, &hash, error) ||
        !(user_id ? user_set_password(command->database, user_id, hash, true, error)
                  : user_add(command->database, command->name, hash, error)))
        return false;
    if (!chosen)
        print_secret(command, "password", password);
    return true;
}

static bool add_user(const UserCommand *command, Error *error) { return give_password(command, 0, error); }

static bool reset_user(const UserCommand *command, Error *error) {
    User user;
    return find_named(command, &user, error) && give_password(command, user.id, error);
}

static bool remove_user(const UserCommand *command, Error *error) {
    User user;
    return find_named(command, &user, error) && user_remove(command->database, user.id, error);
}

static bool make_token(const UserCommand *command, Error *error) {
    User user;
    AccessToken token;
    if (!find_named(command, &user, error) || !token_add(command->database, (TokenHolder){.user_id = user.id},
                                                         TOKEN_API, "grader user token", command->arena, &token, error))
        return false;
    print_secret(command, "token", token.secret);
    return true;
}

static bool list_users(const UserCommand *command, Error *error) {
    User *users;
    size_t count;
    if (!user_list(command->database, command->arena, &users, &count, error))
        return false;
    if (!command->as_json) {
        buffer_puts(command->out, "submissions  user\n");
        for (const User *user = users; user < users + count; user++)
            buffer_printf(command->out, "%11" PRId64 "  %s\n", user->submission_count, user->name);
        return true;
    }
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(json, "users");
    for (const User *user = users; user < users + count; user++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "user", user->name);
        cJSON_AddNumberToObject(item, "submissions", (double)user->submission_count);
    }
    json_print(json, false, command->out);
    buffer_putc(command->out, '\n');
    return true;
}

static const struct Action {
    const char *name;
    bool takes_name;
    bool (*perform)(const UserCommand *command, Error *error);
} ACTIONS[] = {
    {"add", true, add_user},     {"list", false, list_users}, {"remove", true, remove_user},
    {"reset", true, reset_user}, {"token", true, make_token},
};

static bool find_action(const Invocation *invocation, const struct Action **action, Error *error) {
    const char *name = invocation->operands[0];
    for (*action = ACTIONS; *action < ACTIONS + COUNT_OF(ACTIONS); ++*action) {
        if (strcmp(name, (*action)->name) != 0)
            continue;
        bool takes_name = (*action)->takes_name;
        return takes_name == (invocation->operand_count == 2) ||
               fail_input(error, "`grader user %s` %s", name, takes_name ? "needs a user's name" : "takes no name");
    }
    return fail_input(error, "`grader user` can add, list, remove, reset or token, not \"%s\"", name);
}

/* Accounts may come before a server's first start, so this is no error; but the folder may be mistyped. */
static void warn_of_new_store(DatabasePlace place, Arena *arena) {
    if (!place.url && !file_exists(database_file(place.folder, arena)))
        log_line("warning: there is no store in %s, so this starts a new store that no server uses yet; if yours is "
                 "elsewhere, run this again with the right --data",
                 place.folder);
}

bool command_user(const Invocation *invocation, ExitStatus *status, Error *error) {
    (void)status;
    static const char *const FORMATS[] = {"text", "json", NULL};
    const struct Action *action;
    size_t format;
    DatabasePlace place;
    SCOPED_DATABASE database = NULL;
    if (!find_action(invocation, &action, error) ||
        !option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error) || !store_place(invocation, &place, error))
        return false;
    warn_of_new_store(place, invocation->arena);
    if (!store_open(place, &database, error))
        return false;
    SCOPED_BUFFER out = {0};
    UserCommand command = {database, action->takes_name ? invocation->operands[1] : NULL, format == 1,
                           invocation->arena, &out};
    return action->perform(&command, error) && write_output(invocation, buffer_view(&out), error);
}
