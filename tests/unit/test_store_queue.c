#include "base/parallel.h"
#include "store_fixture.h"

#include <stdatomic.h>

enum { HELD_MS = 3600 * 1000, RUN_OUT_MS = -1000, PATIENCE_MS = 60000 };

TEST(a_submission_goes_from_queued_through_running_to_done) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t first = fixture_submit(&f, OWNER_ID, "p"), second = fixture_submit(&f, OWNER_ID, "p");
    CU_ASSERT(fixture_find(&f, second).state == STATE_QUEUED && fixture_find(&f, second).ahead == 1);
    Job job = fixture_claim(&f, "w", HELD_MS);
    CU_ASSERT(job.submission_id == first && job.claims == 1 && fixture_find(&f, second).ahead == 0);
    MUST(&f, queue_renew(f.database, &job, HELD_MS, (JobProgress){"testing", 3, 9}, &f.error));
    Submission running = fixture_find(&f, first);
    CU_ASSERT(running.state == STATE_RUNNING && running.progress.done == 3 && running.progress.total == 9);
    ASSERT_TEXT(running.progress.stage, "testing");
    int64_t queued_count, running_count;
    MUST(&f, queue_count(f.database, &queued_count, &running_count, &f.error));
    CU_ASSERT(queued_count == 1 && running_count == 1);
    CU_ASSERT(fixture_finish(&f, &job, "WA", 30));
    Submission done = fixture_find(&f, first);
    CU_ASSERT(done.state == STATE_DONE && done.score == 30);
    ASSERT_TEXT(done.verdict, "WA");
    ASSERT_TEXT(done.report, "report: WA");
    CU_ASSERT(fixture_find(&f, second + 1).id == 0);
}

TEST(a_users_text_comes_back_as_it_was) {
    SCOPED_FIXTURE f = fixture_open();
    SubmittedFile entry = {"p'; DROP TABLE jobs; --", "007", NULL, "$1 \\x00 \"é😀\" ' %s\r\n\t"};
    Receipt receipt;
    MUST(&f, queue_submit(f.database, (Sender){.user_id = OWNER_ID}, &entry, &receipt, &f.error));
    Job job = fixture_claim(&f, "w", HELD_MS);
    ASSERT_TEXT(job.entry.problem, entry.problem);
    ASSERT_TEXT(job.entry.name, entry.name);
    ASSERT_TEXT(job.entry.source, entry.source);
    CU_ASSERT_PTR_NULL(job.entry.style);
}

TEST(a_repeated_request_key_stores_nothing_and_belongs_to_one_user) {
    SCOPED_FIXTURE f = fixture_open();
    SubmittedFile entry = {"p", "a.c", NULL, ""};
    Receipt receipt;
    int64_t users[] = {OWNER_ID, OWNER_ID, fixture_user(&f, "ada")}, ids[3], queued, running;
    for (size_t i = 0; i < COUNT_OF(users); i++) {
        MUST(&f,
             queue_submit(f.database, (Sender){.user_id = users[i], .request_key = "key"}, &entry, &receipt, &f.error));
        ids[i] = receipt.id;
    }
    MUST(&f, queue_count(f.database, &queued, &running, &f.error));
    CU_ASSERT(ids[0] == ids[1] && ids[2] != ids[0] && queued == 2);
}

TEST(a_flood_is_capped_and_delays_another_user_by_two_jobs_at_most) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t flooder = fixture_user(&f, "flooder"), ada = fixture_user(&f, "ada");
    for (int i = 0; i < QUEUE_LIMIT_PER_USER; i++)
        fixture_submit(&f, flooder, "p");
    Receipt receipt;
    MUST(&f, queue_submit(f.database, (Sender){.user_id = flooder}, &(SubmittedFile){"p", "a.c", NULL, ""}, &receipt,
                          &f.error));
    CU_ASSERT(receipt.status == QUEUE_FULL_FOR_USER && receipt.id == 0);
    MUST(&f, queue_ask(f.database, flooder, "{}", &receipt, &f.error));
    CU_ASSERT(receipt.status == QUEUE_FULL_FOR_USER);
    for (int round = 0; round < 10; round++) {
        int64_t hers = fixture_submit(&f, ada, "p"), ahead = fixture_find(&f, hers).ahead;
        REQUIRE(ahead <= 2);
        while (ahead--)
            CU_ASSERT(fixture_find(&f, fixture_claim(&f, "w", HELD_MS).submission_id).user_id == flooder);
        CU_ASSERT(fixture_claim(&f, "w", HELD_MS).submission_id == hers);
    }
}

TEST(a_full_queue_refuses_everyone) {
    SCOPED_FIXTURE f = fixture_open();
    Sql fill = SQL("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)"
                   " INSERT INTO jobs (lane, turn, question, created_at) SELECT 1 + i, 1, '{}', now_ms() FROM n",
                   sql_integer(QUEUE_LIMIT - 1));
    MUST(&f, database_change(f.database, fill, NULL, &f.error));
    CU_ASSERT(fixture_submit(&f, OWNER_ID, "p") != 0);
    Receipt receipt;
    MUST(&f, queue_submit(f.database, (Sender){.user_id = OWNER_ID}, &(SubmittedFile){"p", "a.c", NULL, ""}, &receipt,
                          &f.error));
    CU_ASSERT(receipt.status == QUEUE_FULL);
}

TEST(a_lease_that_ran_out_passes_on_and_its_old_holder_is_ignored) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t id = fixture_submit(&f, OWNER_ID, "p");
    fixture_submit(&f, OWNER_ID, "p");
    Job old = fixture_claim(&f, "slow", RUN_OUT_MS);
    MUST(&f, queue_recover(f.database, NULL, &f.error));
    Job fresh = fixture_claim(&f, "quick", HELD_MS);
    CU_ASSERT(fresh.submission_id == id && fresh.claims == 2);
    MUST(&f, queue_release(f.database, &old, true, &f.error));
    MUST(&f, queue_renew(f.database, &old, RUN_OUT_MS, (JobProgress){0}, &f.error));
    MUST(&f, queue_recover(f.database, "slow", &f.error));
    CU_ASSERT_FALSE(fixture_finish(&f, &old, "TLE", 0));
    CU_ASSERT(fixture_finish(&f, &fresh, "AC", 100));
    CU_ASSERT_FALSE(fixture_finish(&f, &fresh, "WA", 0));
    ASSERT_TEXT(fixture_find(&f, id).report, "report: AC");
}

TEST(a_renewed_lease_holds_until_its_worker_is_known_dead) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t id = fixture_submit(&f, OWNER_ID, "p");
    Job job = fixture_claim(&f, "w", RUN_OUT_MS);
    MUST(&f, queue_renew(f.database, &job, HELD_MS, (JobProgress){0}, &f.error));
    MUST(&f, queue_recover(f.database, "another", &f.error));
    CU_ASSERT(fixture_claim(&f, "x", HELD_MS).id == 0);
    MUST(&f, queue_recover(f.database, "w", &f.error));
    CU_ASSERT(fixture_claim(&f, "x", HELD_MS).submission_id == id);
}

TEST(only_claims_that_tried_the_job_are_counted) {
    SCOPED_FIXTURE f = fixture_open();
    fixture_submit(&f, OWNER_ID, "p");
    Job job = fixture_claim(&f, "w", HELD_MS);
    MUST(&f, queue_release(f.database, &job, false, &f.error));
    job = fixture_claim(&f, "w", HELD_MS);
    CU_ASSERT(job.claims == 1);
    MUST(&f, queue_release(f.database, &job, true, &f.error));
    CU_ASSERT(fixture_claim(&f, "w", HELD_MS).claims == 2);
}

TEST(a_question_is_answered_and_forgotten) {
    SCOPED_FIXTURE f = fixture_open();
    Receipt receipt;
    int64_t left;
    const char *answer;
    MUST(&f, queue_ask(f.database, OWNER_ID, "why", &receipt, &f.error));
    int64_t id = receipt.id;
    Job job = fixture_claim(&f, "w", HELD_MS);
    ASSERT_TEXT(job.question, "why");
    MUST(&f, queue_read_answer(f.database, id, &f.arena, &answer, &f.error));
    CU_ASSERT_PTR_NULL(answer);
    CU_ASSERT(fixture_finish(&f, &job, "so", 0));
    MUST(&f, queue_read_answer(f.database, id, &f.arena, &answer, &f.error));
    ASSERT_TEXT(answer, "report: so");
    MUST(&f, queue_forget(f.database, id, &f.error));
    MUST(&f, database_integer(f.database, SQL_PLAIN("SELECT count(*) FROM jobs"), &left, &f.error));
    CU_ASSERT(left == 0);
}

TEST(old_questions_are_dropped_but_never_old_submissions) {
    SCOPED_FIXTURE f = fixture_open();
    Receipt receipt;
    MUST(&f, queue_ask(f.database, OWNER_ID, "why", &receipt, &f.error));
    int64_t id = fixture_submit(&f, OWNER_ID, "p");
    MUST(&f, database_script(f.database, "UPDATE jobs SET created_at = 0", &f.error));
    MUST(&f, queue_recover(f.database, NULL, &f.error));
    CU_ASSERT(fixture_claim(&f, "w", HELD_MS).submission_id == id);
    CU_ASSERT(fixture_claim(&f, "w", HELD_MS).id == 0);
}

TEST(a_rejudge_takes_what_matches_once_and_takes_turns_with_users) {
    SCOPED_FIXTURE f = fixture_open();
    int64_t ada = fixture_user(&f, "ada"), count;
    int64_t first = fixture_judged(&f, ada, "p", "WA", 30);
    for (int i = 0; i < 5; i++)
        fixture_judged(&f, OWNER_ID, "q", "IE", -1);
    const struct {
        RejudgeFilter filter;
        int64_t count;
    } STEPS[] = {{{.user_id = ada, .verdict = "IE"}, 0}, {{.problem = "p"}, 1},  {{.submission_id = first}, 0},
                 {{.submission_id = first + 1}, 1},      {{.verdict = "IE"}, 4}, {{0}, 0}};
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        MUST(&f, queue_rejudge(f.database, STEPS[i].filter, &count, &f.error));
        CU_ASSERT(count == STEPS[i].count);
    }
    CU_ASSERT(fixture_find(&f, fixture_submit(&f, ada, "p")).ahead == 2);
    CU_ASSERT_PTR_NULL(fixture_find(&f, first).report);
    Job job = fixture_claim(&f, "w", HELD_MS);
    CU_ASSERT(job.submission_id == first && fixture_finish(&f, &job, "AC", 100));
    CU_ASSERT(fixture_find(&f, first).score == 100);
}

TEST(listeners_hear_of_work_and_of_news_on_their_own_channels) {
    SCOPED_FIXTURE f = fixture_open();
    SCOPED_DATABASE worker = NULL;
    SCOPED_DATABASE server = NULL;
    const char **messages;
    size_t count;
    MUST(&f, store_open(f.place, &worker, &f.error) && store_open(f.place, &server, &f.error));
    database_listen(worker, CHANNEL_WORK, 0, &f.arena, &messages, &count);
    database_listen(server, CHANNEL_UPDATES, 0, &f.arena, &messages, &count);
    int64_t id = fixture_submit(&f, OWNER_ID, "p");
    database_listen(worker, CHANNEL_WORK, PATIENCE_MS, &f.arena, &messages, &count);
    CU_ASSERT(count == 1);
    fixture_claim(&f, "w", HELD_MS);
    database_listen(server, CHANNEL_UPDATES, PATIENCE_MS, &f.arena, &messages, &count);
    REQUIRE(count == 1);
    ASSERT_TEXT(messages[0], topic_of_submission(id).text);
}

enum { RACERS = 4, RACE_JOBS = 15 };

typedef struct {
    DatabasePlace place;
    atomic_int claims[RACERS * RACE_JOBS + 1];
} Race;

static bool submit_and_claim(void *context, size_t index, Error *error) {
    (void)index;
    Race *race = context;
    SCOPED_ARENA arena = {0};
    SCOPED_DATABASE database = NULL;
    if (!store_open(race->place, &database, error))
        return false;
    for (int i = 0; i < RACE_JOBS; i++) {
        Receipt receipt;
        if (!queue_submit(database, (Sender){.user_id = OWNER_ID}, &(SubmittedFile){"p", "a.c", NULL, ""}, &receipt,
                          error))
            return false;
    }
    for (Job job; queue_claim(database, "w", HELD_MS, &arena, &job, error); race->claims[job.submission_id]++)
        if (!job.id)
            return true;
    return false;
}

TEST(racers_set_up_one_store_and_claim_each_job_once) {
    SCOPED_FIXTURE f = fixture_empty();
    Race race = {.place = f.place};
    MUST(&f, parallel_for(RACERS, RACERS, submit_and_claim, &race, &f.error));
    for (int id = 1; id <= RACERS * RACE_JOBS; id++)
        CU_ASSERT(race.claims[id] == 1);
}
