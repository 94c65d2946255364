#include "store_fixture.h"

TEST(settings_are_replaced_or_kept) {
    SCOPED_FIXTURE f = fixture_open();
    const char *value;
    MUST(&f, store_get_setting(f.database, "a", &f.arena, &value, &f.error));
    CU_ASSERT_PTR_NULL(value);
    MUST(&f, store_keep_setting(f.database, "a", "first", &f.arena, &value, &f.error));
    ASSERT_TEXT(value, "first");
    MUST(&f, store_set_setting(f.database, "a", "second", &f.error));
    MUST(&f, store_keep_setting(f.database, "a", "third", &f.arena, &value, &f.error));
    ASSERT_TEXT(value, "second");
}

TEST(a_store_of_a_newer_format_is_refused) {
    SCOPED_FIXTURE f = fixture_open();
    SCOPED_DATABASE again = NULL;
    MUST(&f, store_set_setting(f.database, "format", "999", &f.error));
    CU_ASSERT(!store_open(f.place, &again, &f.error) && f.error.kind == ERROR_INPUT);
    ASSERT_CONTAINS(f.error.message, "use a newer grader");
}

TEST(another_programs_tables_are_refused_and_left_alone) {
    SCOPED_FIXTURE f = fixture_empty();
    SCOPED_DATABASE store = NULL;
    int64_t found;
    MUST(&f, database_open(f.place, &f.database, &f.error));
    MUST(&f, database_script(f.database, "CREATE TABLE jobs (pay BIGINT); INSERT INTO jobs VALUES (7)", &f.error));
    CU_ASSERT(!store_open(f.place, &store, &f.error) && f.error.kind == ERROR_INPUT);
    ASSERT_CONTAINS(f.error.message, "a database of its own");
    MUST(&f, database_integer(f.database, SQL_PLAIN("SELECT pay FROM jobs"), &found, &f.error));
    CU_ASSERT(found == 7);
    Sql find_users = SQL(database_dialect(f.database)->find_table, sql_text("users"));
    MUST(&f, database_integer(f.database, find_users, &found, &f.error));
    CU_ASSERT(found == 0);
}

TEST(a_failed_transaction_leaves_nothing_and_the_connection_usable) {
    SCOPED_FIXTURE f = fixture_open();
    const char *value;
    MUST(&f, database_begin(f.database, COMMIT_DURABLY, &f.error));
    MUST(&f, store_set_setting(f.database, "a", "b", &f.error));
    CU_ASSERT_FALSE(database_end(f.database, database_script(f.database, "SELECT nonsense", &f.error), &f.error));
    ASSERT_CONTAINS(f.error.message, "nonsense");
    MUST(&f, store_get_setting(f.database, "a", &f.arena, &value, &f.error));
    CU_ASSERT_PTR_NULL(value);
}

TEST(names_that_are_taken_or_unfit_are_refused) {
    SCOPED_FIXTURE f = fixture_open();
    const char *too_long = arena_printf(&f.arena, "%0*d", USER_NAME_LIMIT_BYTES + 1, 0);
    const char *names[] = {OWNER_NAME, "", " ada", "a\nb", "\xff", "\x1b[2J", "ada (removed 2)", too_long};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        CU_ASSERT(!user_add(f.database, names[i], "hash", &f.error) && f.error.kind == ERROR_INPUT);
    User user;
    MUST(&f, user_find(f.database, "\xff", &f.arena, &user, &f.error));
    CU_ASSERT(user.id == 0);
}

TEST(users_are_listed_bytewise_with_their_submissions) {
    SCOPED_FIXTURE f = fixture_open();
    fixture_user(&f, "Émile");
    fixture_user(&f, "Zoe O'Neil");
    int64_t ada = fixture_user(&f, "ada");
    fixture_submit(&f, ada, "p");
    fixture_submit(&f, ada, "q");
    User *users;
    size_t count;
    MUST(&f, user_list(f.database, &f.arena, &users, &count, &f.error));
    REQUIRE(count == 4);
    ASSERT_TEXT(users[0].name, "Zoe O'Neil");
    ASSERT_TEXT(users[3].name, "Émile");
    CU_ASSERT(users[0].submission_count == 0 && users[1].submission_count == 2);
}

static int64_t holder_of(Fixture *f, AccessTokenKind kind, const AccessToken *token) {
    User user = {0};
    CU_ASSERT(fixture_check(f, token_find_user(f->database, kind, token->secret, &f->arena, &user, &f->error)));
    return user.id;
}

static AccessToken new_token(Fixture *f, int64_t user_id, AccessTokenKind kind) {
    AccessToken token = {.secret = ""};
    CU_ASSERT(fixture_check(
        f, token_add(f->database, (TokenHolder){.user_id = user_id}, kind, "label", &f->arena, &token, &f->error)));
    return token;
}

TEST(a_token_works_as_its_own_kind_until_its_own_user_revokes_it) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t ada = fixture_user(&f, "ada");
    AccessToken token = new_token(&f, ada, TOKEN_API);
    bool found;
    MUST(&f, token_remove(f.database, OWNER_ID, token.id, &found, &f.error));
    CU_ASSERT(!found && holder_of(&f, TOKEN_API, &token) == ada && holder_of(&f, TOKEN_SESSION, &token) == 0);
    MUST(&f, token_remove(f.database, ada, token.id, &found, &f.error));
    CU_ASSERT(found && holder_of(&f, TOKEN_API, &token) == 0);
}

TEST(sessions_expire_and_the_oldest_makes_room) {
    SCOPED_FIXTURE f = fixture_open();
    AccessToken oldest = new_token(&f, OWNER_ID, TOKEN_SESSION), second = new_token(&f, OWNER_ID, TOKEN_SESSION);
    for (int i = 1; i < TOKENS_PER_USER; i++)
        new_token(&f, OWNER_ID, TOKEN_SESSION);
    CU_ASSERT(holder_of(&f, TOKEN_SESSION, &oldest) == 0 && holder_of(&f, TOKEN_SESSION, &second) == OWNER_ID);
    Sql age = SQL("UPDATE tokens SET expires_at = expires_at - $1", sql_integer(SESSION_SECONDS * 1000LL + 1));
    MUST(&f, database_change(f.database, age, NULL, &f.error));
    CU_ASSERT(holder_of(&f, TOKEN_SESSION, &second) == 0);
}

TEST(api_tokens_past_the_limit_are_refused) {
    SCOPED_FIXTURE f = fixture_open();
    for (int i = 0; i < TOKENS_PER_USER; i++)
        new_token(&f, OWNER_ID, TOKEN_API);
    AccessToken token, *tokens;
    size_t count;
    CU_ASSERT(!token_add(f.database, (TokenHolder){.user_id = OWNER_ID}, TOKEN_API, "", &f.arena, &token, &f.error) &&
              f.error.kind == ERROR_INPUT);
    MUST(&f, token_list(f.database, OWNER_ID, &f.arena, &tokens, &count, &f.error));
    CU_ASSERT(count == TOKENS_PER_USER);
}

TEST(a_new_password_ends_sessions_and_a_reset_ends_tokens_too) {
    SCOPED_FIXTURE f = fixture_open();
    AccessToken session = new_token(&f, OWNER_ID, TOKEN_SESSION), api = new_token(&f, OWNER_ID, TOKEN_API);
    MUST(&f, user_set_password(f.database, OWNER_ID, "new", false, &f.error));
    CU_ASSERT(holder_of(&f, TOKEN_SESSION, &session) == 0 && holder_of(&f, TOKEN_API, &api) == OWNER_ID);
    MUST(&f, user_set_password(f.database, OWNER_ID, "newer", true, &f.error));
    CU_ASSERT(holder_of(&f, TOKEN_API, &api) == 0);
}

TEST(a_removed_user_keeps_submissions_which_a_namesake_does_not_inherit) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t ada = fixture_user(&f, "ada"), id = fixture_judged(&f, ada, "p", "AC", 100);
    AccessToken token = new_token(&f, ada, TOKEN_API);
    CU_ASSERT_FALSE(user_remove(f.database, OWNER_ID, &f.error));
    MUST(&f, user_remove(f.database, ada, &f.error));
    CU_ASSERT(fixture_user(&f, "ada") != ada && holder_of(&f, TOKEN_API, &token) == 0);
    ASSERT_TEXT(fixture_find(&f, id).user, "ada (removed 2)");
    Standing *standings;
    size_t count;
    MUST(&f, standing_list(f.database, 0, &f.arena, &standings, &count, &f.error));
    CU_ASSERT(count == 0);
}

TEST(lists_filter_and_page_newest_first) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t ada = fixture_user(&f, "ada");
    for (int id = 1; id <= 8; id++)
        fixture_submit(&f, id % 2 ? ada : OWNER_ID, id <= 4 ? "p" : "q");
    const struct {
        SubmissionFilter filter;
        const char *ids;
    } CASES[] = {{{0}, "87654321"},
                 {{.user_id = ada}, "7531"},
                 {{.problem = "p"}, "4321"},
                 {{.user_id = ada, .problem = "q"}, "75"},
                 {{.before_id = 6, .limit = 2}, "54"},
                 {{.problem = "r"}, ""}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Submission *found;
        size_t count;
        MUST(&f, submission_list(f.database, CASES[i].filter, &f.arena, &found, &count, &f.error));
        char *ids = ARENA_NEW(&f.arena, char, count + 1);
        for (size_t at = 0; at < count; at++)
            ids[at] = (char)('0' + found[at].id);
        ASSERT_TEXT(ids, CASES[i].ids);
    }
}

TEST(a_standing_is_the_first_best_score_and_an_internal_error_is_none) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t ada = fixture_user(&f, "ada"), requeued;
    fixture_judged(&f, ada, "p", "WA", 30);
    int64_t best = fixture_judged(&f, ada, "p", "TLE", 60);
    fixture_judged(&f, ada, "p", "WA", 60);
    fixture_judged(&f, ada, "p", "CE", 0);
    fixture_judged(&f, ada, "q", "IE", -1);
    fixture_judged(&f, OWNER_ID, "p", "AC", 100);
    MUST(&f, queue_rejudge(f.database, (RejudgeFilter){0}, &requeued, &f.error));
    Standing *standings;
    size_t count;
    MUST(&f, standing_list(f.database, ada, &f.arena, &standings, &count, &f.error));
    REQUIRE(count == 2);
    CU_ASSERT(standings[0].submission_id == best && standings[0].score == 60 && standings[0].attempts == 4);
    CU_ASSERT(standings[1].submission_id == 0 && standings[1].attempts == 1);
}

TEST(a_copy_keeps_ids_and_the_queue_and_counts_on_from_there) {
    SCOPED_FIXTURE from = fixture_open();
    SCOPED_FIXTURE to = fixture_open();
    int64_t ada = fixture_user(&from, "ada"), judged = fixture_judged(&from, ada, "p", "WA", 30), last = 0, count;
    AccessToken token = new_token(&from, ada, TOKEN_API);
    for (int i = 0; i < 70; i++)
        last = fixture_submit(&from, ada, "p");
    MUST(&to, store_copy(from.database, to.database, &count, &to.error));
    CU_ASSERT(count == last && holder_of(&to, TOKEN_API, &token) == ada);
    ASSERT_TEXT(fixture_find(&to, judged).report, "report: WA");
    CU_ASSERT(fixture_claim(&to, "w", 0).submission_id == judged + 1);
    CU_ASSERT(fixture_submit(&to, fixture_user(&to, "bob"), "p") == last + 1);
    CU_ASSERT(!store_copy(from.database, to.database, &count, &to.error) && to.error.kind == ERROR_INPUT);
    CU_ASSERT(fixture_find(&to, last + 1).id != 0);
}
