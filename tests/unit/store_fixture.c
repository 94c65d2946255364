#include "store_fixture.h"

#include "base/file.h"

#include <sodium.h>
#include <stdlib.h>

enum { LONG_LEASE_MS = 3600 * 1000 };

bool fixture_check(const Fixture *fixture, bool succeeded) {
    if (!succeeded)
        fprintf(stderr, "the store failed: %s\n", fixture->error.message);
    return succeeded;
}

Fixture fixture_empty(void) {
    Fixture fixture = {0};
    const char *url = getenv("GRADER_TEST_POSTGRES");
    if (!url) {
        fixture.place.folder = mkdtemp(arena_printf(&fixture.arena, "/tmp/grader-store-XXXXXX"));
        return fixture;
    }
    SCOPED_DATABASE database = NULL;
    const char *schema = arena_printf(&fixture.arena, "test_%u", randombytes_random());
    const char *create = arena_printf(&fixture.arena, "CREATE SCHEMA %s", schema);
    CU_ASSERT(fixture_check(&fixture, database_open((DatabasePlace){.url = url}, &database, &fixture.error) &&
                                          database_script(database, create, &fixture.error)));
    fixture.place.url = arena_printf(&fixture.arena, "%s&options=-csearch_path%%3D%s", url, schema);
    return fixture;
}

Fixture fixture_open(void) {
    Fixture fixture = fixture_empty();
    if (!fixture_check(&fixture, store_open(fixture.place, &fixture.database, &fixture.error)))
        abort();
    return fixture;
}

void fixture_close(Fixture *fixture) {
    database_close(&fixture->database);
    if (fixture->place.folder)
        folder_remove(fixture->place.folder);
    arena_free(&fixture->arena);
}

int64_t fixture_user(Fixture *fixture, const char *name) {
    User user = {0};
    CU_ASSERT(fixture_check(fixture, user_add(fixture->database, name, "hash", &fixture->error) &&
                                         user_find(fixture->database, name, &fixture->arena, &user, &fixture->error)));
    return user.id;
}

int64_t fixture_submit(Fixture *fixture, int64_t user_id, const char *problem) {
    SubmittedFile entry = {.problem = problem, .name = "a.c", .source = "int x;"};
    Receipt receipt;
    CU_ASSERT(fixture_check(
        fixture, queue_submit(fixture->database, (Sender){.user_id = user_id}, &entry, &receipt, &fixture->error)));
    return receipt.id;
}

Job fixture_claim(Fixture *fixture, const char *worker, int64_t lease_ms) {
    Job job;
    CU_ASSERT(fixture_check(fixture,
                            queue_claim(fixture->database, worker, lease_ms, &fixture->arena, &job, &fixture->error)));
    return job;
}

bool fixture_finish(Fixture *fixture, const Job *job, const char *verdict, int score) {
    JobResult outcome = {arena_printf(&fixture->arena, "report: %s", verdict), verdict, score, false};
    bool stored = false;
    CU_ASSERT(fixture_check(fixture, queue_finish(fixture->database, job, outcome, &stored, &fixture->error)));
    return stored;
}

int64_t fixture_judged(Fixture *fixture, int64_t user_id, const char *problem, const char *verdict, int score) {
    int64_t id = fixture_submit(fixture, user_id, problem);
    Job job = fixture_claim(fixture, "worker", LONG_LEASE_MS);
    CU_ASSERT(job.submission_id == id && fixture_finish(fixture, &job, verdict, score));
    return id;
}

Submission fixture_find(Fixture *fixture, int64_t id) {
    Submission submission;
    CU_ASSERT(
        fixture_check(fixture, submission_find(fixture->database, id, &fixture->arena, &submission, &fixture->error)));
    return submission;
}
