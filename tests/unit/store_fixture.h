/* A fresh store for one test. It is SQLite, unless GRADER_TEST_POSTGRES holds a URL with a query: then it is a new
 * schema in that database. tests/e2e/test_store.py runs the store's tests that way. */
#pragma once

#include "store/server/accounts.h"
#include "store/server/store.h"
#include "store/server/submissions.h"
#include "unit.h"

typedef struct {
    Arena arena;
    Error error;
    DatabasePlace place;
    Database *database;
} Fixture;

#define SCOPED_FIXTURE __attribute__((cleanup(fixture_close))) Fixture
/* REQUIRE for a call that fills the fixture's error. */
#define MUST(fixture, call) REQUIRE(fixture_check(fixture, call))

/* Has a place, but no tables yet. */
Fixture fixture_empty(void);
Fixture fixture_open(void);
void fixture_close(Fixture *fixture);
/* Prints the error of a call that failed. */
bool fixture_check(const Fixture *fixture, bool succeeded);

/* Each of these fails the test if the store does, and gives 0 then. */
int64_t fixture_user(Fixture *fixture, const char *name);
int64_t fixture_submit(Fixture *fixture, int64_t user_id, const char *problem);
Job fixture_claim(Fixture *fixture, const char *worker, int64_t lease_ms);
/* Whether the verdict was stored. */
bool fixture_finish(Fixture *fixture, const Job *job, const char *verdict, int score);
/* Submits to an empty queue, and finishes it. */
int64_t fixture_judged(Fixture *fixture, int64_t user_id, const char *problem, const char *verdict, int score);
Submission fixture_find(Fixture *fixture, int64_t id);
