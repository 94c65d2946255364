/* Users and their tokens. Passwords and tokens reach the database only as hashes. */
#pragma once

#include "store/database.h"

/* Every store starts with its owner, who has no password until one is set. */
#define OWNER_NAME "owner"
enum { OWNER_ID = 1 };

enum { USER_NAME_LIMIT_BYTES = 64, PASSWORD_MIN_BYTES = 8, PASSWORD_LIMIT_BYTES = 256, TOKENS_PER_USER = 50 };
enum { SESSION_SECONDS = 30 * 24 * 3600 };

typedef struct {
    int64_t id; /* 0 if there is no such user */
    const char *name;
    const char *password_hash; /* or NULL */
    int64_t submission_count;  /* in lists only */
    int64_t assignment_id;     /* for one found by a token: the only assignment that it opens, or 0 */
} User;

typedef enum {
    TOKEN_API,
    TOKEN_SESSION,    /* a browser's cookie, which expires; past TOKENS_PER_USER the oldest goes */
    TOKEN_INVITATION, /* is sent as an API token is; past TOKENS_PER_USER the oldest goes */
} AccessTokenKind;

/* Whom a token stands for. */
typedef struct {
    int64_t user_id;
    int64_t assignment_id; /* the only one that it opens, or 0 */
} TokenHolder;

typedef struct {
    int64_t id;
    const char *label;
    int64_t created_at;
    const char *secret; /* only when it has just been made */
} AccessToken;

/* The same for names that differ only in letter case, or in how their characters are encoded. */
const char *user_name_key(const char *name, Arena *arena);
/* A name that is taken or unfit is an input error. */
bool user_add(Database *database, const char *name, const char *password_hash, Error *error);
/* By the exact name, or else the only one with its key. */
bool user_find(Database *database, const char *name, Arena *arena, User *user, Error *error);
/* The same, and also a removed user by the name that lists show. */
bool user_find_any(Database *database, const char *name, Arena *arena, User *user, Error *error);
/* One who is new has no password. An unfit name is an input error. */
bool user_find_or_add(Database *database, const char *name, Arena *arena, User *user, Error *error);
/* By name. */
bool user_list(Database *database, Arena *arena, User **users, size_t *count, Error *error);
/* Frees the name, and takes the user off the scoreboard. The submissions stay, under "NAME (removed ID)". */
bool user_remove(Database *database, int64_t user_id, Error *error);
/* Ends the user's sessions, and the API tokens too if `revoke_api_tokens`. */
bool user_set_password(Database *database, int64_t user_id, const char *password_hash, bool revoke_api_tokens,
                       Error *error);

/* More than TOKENS_PER_USER API tokens is an input error. */
bool token_add(Database *database, TokenHolder holder, AccessTokenKind kind, const char *label, Arena *arena,
               AccessToken *token, Error *error);
/* The user that a secret stands for. */
bool token_find_user(Database *database, AccessTokenKind kind, const char *secret, Arena *arena, User *user,
                     Error *error);
/* A user's API tokens, oldest first. */
bool token_list(Database *database, int64_t user_id, Arena *arena, AccessToken **tokens, size_t *count, Error *error);
bool token_remove(Database *database, int64_t user_id, int64_t token_id, bool *found, Error *error);
/* Ends the invitations to an assignment, and the sessions that they began. */
bool token_remove_invitations(Database *database, TokenHolder holder, Error *error);
bool token_remove_secret(Database *database, const char *secret, Error *error);

/* Argon2id, which takes 64 MiB for a moment. A password that is too short or too long is an input error. */
bool password_hash(const char *password, Arena *arena, const char **hash, Error *error);
/* A NULL hash matches nothing, and takes as long as any other. */
bool password_matches(const char *hash, const char *password);
/* Four groups of four letters and digits that are hard to mistake for each other. */
const char *password_generate(Arena *arena);
const char *secret_generate(Arena *arena);
/* In a time that does not depend on where they differ. */
bool secret_equal(const char *left, const char *right);
