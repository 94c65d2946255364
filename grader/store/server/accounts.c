#include "store/server/accounts.h"

#include "base/text.h"

#include <sodium.h>
#include <string.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#define REMOVED_MARK " (removed "

enum { SECRET_BYTES = 24 };

typedef struct {
    char hex[crypto_generichash_BYTES * 2 + 1];
} SecretHash;

static const char *const KIND_NAMES[] = {
    [TOKEN_API] = "api", [TOKEN_SESSION] = "session", [TOKEN_INVITATION] = "invitation"};

/* A secret is long and random, so a quick hash is enough. */
static SecretHash hash_secret(const char *secret) {
    unsigned char digest[crypto_generichash_BYTES];
    crypto_generichash(digest, sizeof digest, (const unsigned char *)secret, strlen(secret), NULL, 0);
    SecretHash hash;
    sodium_bin2hex(hash.hex, sizeof hash.hex, digest, sizeof digest);
    return hash;
}

static bool check_name(const char *name, Error *error) {
    SCOPED_ARENA scratch = {0};
    size_t size = strlen(name);
    if (size == 0 || size > USER_NAME_LIMIT_BYTES)
        return fail_input(error, "a user's name must have 1 to %d bytes", USER_NAME_LIMIT_BYTES);
    const char *printable = text_printable_name(name, &scratch);
    if (strcmp(printable, name) != 0 || text_trim(bytes_of(name)).size != size || strstr(name, REMOVED_MARK))
        return fail_input(error,
                          "\"%s\" cannot be a name: use printable UTF-8, with no space at either end and "
                          "without \"(removed\"",
                          printable);
    return true;
}

const char *user_name_key(const char *name, Arena *arena) {
    enum { ROOM = 1024 };
    UChar wide[ROOM], folded[ROOM];
    char key[3 * ROOM + 1];
    UErrorCode status = U_ZERO_ERROR;
    int32_t length = 0;
    u_strFromUTF8(wide, ROOM, &length, name, -1, &status);
    const UNormalizer2 *folding = unorm2_getNFKCCasefoldInstance(&status);
    length = unorm2_normalize(folding, wide, length, folded, ROOM, &status);
    u_strToUTF8(key, sizeof key, NULL, folded, length, &status);
    return arena_strdup(arena, U_SUCCESS(status) ? key : name);
}

static User user_of_row(const SqlRows *rows, size_t row) {
    return (User){
        .id = cell_integer(rows, row, 0), .name = cell_text(rows, row, 1), .password_hash = cell_text(rows, row, 2)};
}

static bool find_one_user(Database *database, Sql sql, Arena *arena, User *user, Error *error) {
    SqlRows rows;
    if (!database_query(database, sql, arena, &rows, error))
        return false;
    *user = rows.count ? user_of_row(&rows, 0) : (User){0};
    if (rows.count && rows.width > 3)
        user->assignment_id = cell_integer(&rows, 0, 3);
    return true;
}

/* Users from before names had keys have none, and several of them may be alike. Each is found by its exact name. */
static bool find_alike(Database *database, const char *name, Arena *arena, User *user, size_t *count, Error *error) {
    /* PostgreSQL would refuse invalid UTF-8, and no name has any. */
    name = text_printable_name(name, arena);
    const char *key = user_name_key(name, arena);
    Sql find = SQL("SELECT id, name, password_hash FROM users WHERE (name_key = $1 OR name_key IS NULL)"
                   " AND removed_at IS NULL",
                   sql_text(key));
    SqlRows rows;
    if (!database_query(database, find, arena, &rows, error))
        return false;
    *user = (User){0};
    *count = 0;
    for (size_t row = 0; row < rows.count; row++) {
        User candidate = user_of_row(&rows, row);
        if (strcmp(user_name_key(candidate.name, arena), key) != 0)
            continue;
        bool is_exact = strcmp(candidate.name, name) == 0;
        *count = is_exact ? 1 : *count + 1;
        *user = candidate;
        if (is_exact)
            break;
    }
    return true;
}

bool user_find(Database *database, const char *name, Arena *arena, User *user, Error *error) {
    size_t count;
    if (!find_alike(database, name, arena, user, &count, error))
        return false;
    if (count > 1)
        *user = (User){0};
    return true;
}

bool user_find_any(Database *database, const char *name, Arena *arena, User *user, Error *error) {
    Sql find =
        SQL("SELECT id, name, password_hash FROM users WHERE name = $1", sql_text(text_printable_name(name, arena)));
    return find_one_user(database, find, arena, user, error) &&
           (user->id || user_find(database, name, arena, user, error));
}

/* `taken_by` is NULL if the user was added. */
static bool add_unless_taken(Database *database, const char *name, const char *password_hash, Arena *arena,
                             const char **taken_by, Error *error) {
    User alike;
    size_t alike_count;
    int64_t added = 0;
    Sql add = SQL("INSERT INTO users (name, name_key, password_hash, created_at) VALUES ($1, $2, $3, now_ms())"
                  " ON CONFLICT DO NOTHING",
                  sql_text(name), sql_text(user_name_key(name, arena)), sql_text(password_hash));
    if (!check_name(name, error) || !find_alike(database, name, arena, &alike, &alike_count, error) ||
        (alike_count == 0 && !database_change(database, add, &added, error)))
        return false;
    *taken_by = added ? NULL : alike.name ?: name;
    return true;
}

bool user_add(Database *database, const char *name, const char *password_hash, Error *error) {
    SCOPED_ARENA scratch = {0};
    const char *taken_by;
    return add_unless_taken(database, name, password_hash, &scratch, &taken_by, error) &&
           (!taken_by ||
            fail_input(error, "the user \"%s\" exists; `grader user reset` gives a new password", taken_by));
}

bool user_find_or_add(Database *database, const char *name, Arena *arena, User *user, Error *error) {
    const char *taken_by;
    return add_unless_taken(database, name, NULL, arena, &taken_by, error) &&
           user_find(database, name, arena, user, error) &&
           (user->id ||
            fail_input(error, "several users have a name like \"%s\"; spell it as `grader user list` does", name));
}

bool user_list(Database *database, Arena *arena, User **users, size_t *count, Error *error) {
    SqlRows rows;
    Sql list = SQL_PLAIN("SELECT id, name, password_hash, (SELECT count(*) FROM submissions WHERE user_id = users.id)"
                         " FROM users WHERE removed_at IS NULL ORDER BY name");
    if (!database_query(database, list, arena, &rows, error))
        return false;
    *users = ARENA_NEW(arena, User, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++) {
        (*users)[row] = user_of_row(&rows, row);
        (*users)[row].submission_count = cell_integer(&rows, row, 3);
    }
    return true;
}

static bool change_both(Database *database, Sql first, Sql second, Error *error) {
    return database_begin(database, COMMIT_DURABLY, error) &&
           database_end(database,
                        database_change(database, first, NULL, error) && database_change(database, second, NULL, error),
                        error);
}

bool user_remove(Database *database, int64_t user_id, Error *error) {
    if (user_id == OWNER_ID)
        return fail_input(error, "the owner cannot be removed");
    return change_both(database,
                       SQL("UPDATE users SET name = name || '" REMOVED_MARK "' || id || ')', password_hash = NULL,"
                           " name_key = NULL, removed_at = now_ms() WHERE id = $1 AND removed_at IS NULL",
                           sql_integer(user_id)),
                       SQL("DELETE FROM tokens WHERE user_id = $1", sql_integer(user_id)), error);
}

bool user_set_password(Database *database, int64_t user_id, const char *password_hash, bool revoke_api_tokens,
                       Error *error) {
    return change_both(
        database,
        SQL("UPDATE users SET password_hash = $2 WHERE id = $1", sql_integer(user_id), sql_text(password_hash)),
        SQL("DELETE FROM tokens WHERE user_id = $1 AND (kind = 'session' OR $2 = 1)", sql_integer(user_id),
            sql_integer(revoke_api_tokens)),
        error);
}

static bool make_room_for_token(Database *database, int64_t user_id, AccessTokenKind kind, Error *error) {
    if (kind != TOKEN_API)
        return database_change(database,
                               SQL("DELETE FROM tokens WHERE user_id = $1 AND kind = $2 AND id NOT IN (SELECT id"
                                   " FROM tokens WHERE user_id = $1 AND kind = $2 ORDER BY id DESC LIMIT $3)",
                                   sql_integer(user_id), sql_text(KIND_NAMES[kind]), sql_integer(TOKENS_PER_USER - 1)),
                               NULL, error);
    int64_t count = 0;
    Sql count_tokens = SQL("SELECT count(*) FROM tokens WHERE user_id = $1 AND kind = 'api'", sql_integer(user_id));
    if (!database_integer(database, count_tokens, &count, error))
        return false;
    return count < TOKENS_PER_USER ||
           fail_input(error, "a user may have %d API tokens; revoke one first", TOKENS_PER_USER);
}

bool token_add(Database *database, TokenHolder holder, AccessTokenKind kind, const char *label, Arena *arena,
               AccessToken *token, Error *error) {
    const char *secret = secret_generate(arena);
    SecretHash hash = hash_secret(secret);
    SqlValue lifetime_ms = kind == TOKEN_SESSION ? sql_integer(SESSION_SECONDS * 1000LL) : sql_text(NULL);
    Sql add = SQL("INSERT INTO tokens (user_id, kind, hash, label, created_at, expires_at, assignment_id)"
                  " VALUES ($1, $2, $3, $4, now_ms(), now_ms() + $5, $6) RETURNING id, created_at",
                  sql_integer(holder.user_id), sql_text(KIND_NAMES[kind]), sql_text(hash.hex), sql_text(label),
                  lifetime_ms, sql_integer(holder.assignment_id));
    SqlRows rows;
    if (!make_room_for_token(database, holder.user_id, kind, error) ||
        !database_query(database, add, arena, &rows, error))
        return false;
    *token = (AccessToken){cell_integer(&rows, 0, 0), label, cell_integer(&rows, 0, 1), secret};
    return true;
}

bool token_find_user(Database *database, AccessTokenKind kind, const char *secret, Arena *arena, User *user,
                     Error *error) {
    SecretHash hash = hash_secret(secret);
    Sql find = SQL("SELECT users.id, name, password_hash, assignment_id FROM tokens JOIN users ON users.id = user_id"
                   " WHERE hash = $1"
                   " AND kind = $2 AND removed_at IS NULL AND (expires_at IS NULL OR expires_at > now_ms())",
                   sql_text(hash.hex), sql_text(KIND_NAMES[kind]));
    return find_one_user(database, find, arena, user, error);
}

bool token_list(Database *database, int64_t user_id, Arena *arena, AccessToken **tokens, size_t *count, Error *error) {
    SqlRows rows;
    Sql list = SQL("SELECT id, label, created_at FROM tokens WHERE user_id = $1 AND kind = 'api' ORDER BY id",
                   sql_integer(user_id));
    if (!database_query(database, list, arena, &rows, error))
        return false;
    *tokens = ARENA_NEW(arena, AccessToken, rows.count);
    *count = rows.count;
    for (size_t row = 0; row < rows.count; row++)
        (*tokens)[row] =
            (AccessToken){cell_integer(&rows, row, 0), cell_text(&rows, row, 1), cell_integer(&rows, row, 2), NULL};
    return true;
}

bool token_remove(Database *database, int64_t user_id, int64_t token_id, bool *found, Error *error) {
    int64_t removed = 0;
    Sql remove = SQL("DELETE FROM tokens WHERE user_id = $1 AND id = $2 AND kind = 'api'", sql_integer(user_id),
                     sql_integer(token_id));
    bool done = database_change(database, remove, &removed, error);
    *found = removed > 0;
    return done;
}

bool token_remove_invitations(Database *database, TokenHolder holder, Error *error) {
    Sql remove = SQL("DELETE FROM tokens WHERE user_id = $1 AND assignment_id = $2", sql_integer(holder.user_id),
                     sql_integer(holder.assignment_id));
    return database_change(database, remove, NULL, error);
}

bool token_remove_secret(Database *database, const char *secret, Error *error) {
    SecretHash hash = hash_secret(secret);
    return database_change(database, SQL("DELETE FROM tokens WHERE hash = $1", sql_text(hash.hex)), NULL, error);
}

static bool run_argon2id(const char *password, char hash[crypto_pwhash_STRBYTES]) {
    return sodium_init() >= 0 &&
           crypto_pwhash_str_alg(hash, password, strlen(password), crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

bool password_hash(const char *password, Arena *arena, const char **hash, Error *error) {
    size_t size = strlen(password);
    if (size < PASSWORD_MIN_BYTES || size > PASSWORD_LIMIT_BYTES)
        return fail_input(error, "a password must have %d to %d bytes", PASSWORD_MIN_BYTES, PASSWORD_LIMIT_BYTES);
    char *text = ARENA_NEW(arena, char, crypto_pwhash_STRBYTES);
    *hash = text;
    return run_argon2id(password, text) || fail_internal(error, "there is not enough memory to hash a password");
}

bool password_matches(const char *hash, const char *password) {
    if (hash)
        return sodium_init() >= 0 && crypto_pwhash_str_verify(hash, password, strlen(password)) == 0;
    char unused[crypto_pwhash_STRBYTES];
    run_argon2id(password, unused);
    return false;
}

const char *password_generate(Arena *arena) {
    static const char ALPHABET[] = "abcdefghjkmnpqrstuvwxyz23456789";
    char *password = arena_printf(arena, "....-....-....-....");
    for (char *letter = password; *letter; letter++)
        if (*letter == '.')
            *letter = ALPHABET[randombytes_uniform(sizeof ALPHABET - 1)];
    return password;
}

const char *secret_generate(Arena *arena) {
    unsigned char bytes[SECRET_BYTES];
    char hex[sizeof bytes * 2 + 1];
    randombytes_buf(bytes, sizeof bytes);
    return arena_printf(arena, "grader_%s", sodium_bin2hex(hex, sizeof hex, bytes, sizeof bytes));
}

bool secret_equal(const char *left, const char *right) {
    SecretHash left_hash = hash_secret(left);
    SecretHash right_hash = hash_secret(right);
    return sodium_memcmp(left_hash.hex, right_hash.hex, sizeof left_hash.hex) == 0;
}
