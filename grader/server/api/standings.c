#include "base/spelling.h"
#include "base/timestamp.h"
#include "report/quote.h"
#include "server/api/api.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

/* One user's standings. */
typedef struct {
    const Standing *standings;
    size_t count;
    int score;
    int solved;
    int64_t reached_at; /* when the score last rose */
} ScoreboardRow;

const Standing *standing_for(const Standing *standings, size_t count, const char *problem) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(standings[i].problem, problem) == 0)
            return &standings[i];
    return NULL;
}

cJSON *standing_to_json(const Request *request, const Standing *standing) {
    cJSON *json = cJSON_CreateObject();
    json_add_integer(json, "attempts", standing ? standing->attempts : 0);
    if (standing && standing->has_failed)
        cJSON_AddTrueToObject(json, "failed");
    if (!standing || !standing->submission_id)
        return json;
    json_add_text(json, "verdict", standing->verdict);
    json_add_integer(json, "score", standing->score);
    json_add_integer(json, "submitted_at", standing->submitted_at);
    if (request_is_owners(request) || standing->user_id == request->user.id)
        json_add_integer(json, "submission", standing->submission_id);
    return json;
}

/* Those that the user can practise, sorted. The owner's include those that an assignment keeps from others. */
static bool list_practised(Request *request, Texts *ids) {
    const ProblemSet *problems = &request->service->problems;
    *ids = (Texts){0};
    for (ProblemEntry *entry = problems->entries; entry < problems->entries + problems->count; entry++) {
        ProblemAccess access;
        if (!access_problem(request, entry, &access))
            return false;
        if (access.entry && !access.within)
            *ARENA_PUSH(request->arena, ids->items, ids->count) = entry->id;
    }
    return true;
}

/* Sorted by name, with their standings on `problems` alone. */
static bool list_contestants(Request *request, int64_t user_id, Texts problems, ScoreboardRow **contestants,
                             size_t *count) {
    Standing *standings;
    size_t standing_count;
    if (!standing_list(request_database(request), user_id, request->arena, &standings, &standing_count, request->error))
        return false;
    *contestants = ARENA_NEW(request->arena, ScoreboardRow, standing_count);
    *count = 0;
    Standing *kept = standings;
    for (const Standing *standing = standings; standing < standings + standing_count; standing++) {
        if (choice_index(standing->problem, problems.items, problems.count) == problems.count)
            continue;
        if (*count == 0 || kept[-1].user_id != standing->user_id)
            (*contestants)[(*count)++].standings = kept;
        *kept++ = *standing;
        ScoreboardRow *scores = &(*contestants)[*count - 1];
        scores->count++;
        scores->score += standing->score;
        scores->solved += standing->score == MAX_SCORE;
        if (standing->score > 0)
            scores->reached_at = MAX(scores->reached_at, standing->submitted_at);
    }
    return true;
}

static bool is_owners(const ScoreboardRow *row) { return row->standings->user_id == OWNER_ID; }

/* The owner's trials come last, and have no rank. */
static int compare_merit(const ScoreboardRow *left, const ScoreboardRow *right) {
    if (is_owners(left) != is_owners(right))
        return is_owners(left) ? 1 : -1;
    if (left->score != right->score)
        return right->score - left->score;
    return (left->reached_at > right->reached_at) - (left->reached_at < right->reached_at);
}

static int compare_contestants(const void *left, const void *right) {
    int order = compare_merit(left, right);
    return order ? order
                 : strcmp(((const ScoreboardRow *)left)->standings->user,
                          ((const ScoreboardRow *)right)->standings->user);
}

bool api_scoreboard(Request *request) {
    ScoreboardRow *contestants;
    size_t count;
    Texts problems;
    if (!list_practised(request, &problems) ||
        !list_contestants(request, request_is_in_exam(request) ? request->user.id : 0, problems, &contestants, &count))
        return false;
    request_release_database(request);
    qsort(contestants, count, sizeof *contestants, compare_contestants);
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON *ids = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < problems.count; i++)
        cJSON_AddItemToArray(ids, cJSON_CreateString(problems.items[i]));
    cJSON *rows = cJSON_AddArrayToObject(json, "rows");
    int64_t rank = 0;
    for (const ScoreboardRow *scores = contestants; scores < contestants + count; scores++) {
        if (scores == contestants || compare_merit(scores - 1, scores) != 0)
            rank = scores - contestants + 1;
        cJSON *row = json_push_object(rows);
        if (!request_is_in_exam(request) && !is_owners(scores))
            json_add_integer(row, "rank", rank);
        json_add_text(row, "user", scores->standings->user);
        json_add_integer(row, "score", scores->score);
        json_add_integer(row, "solved", scores->solved);
        cJSON *cells = cJSON_AddObjectToObject(row, "problems");
        for (size_t i = 0; i < scores->count; i++)
            cJSON_AddItemToObject(cells, scores->standings[i].problem,
                                  standing_to_json(request, &scores->standings[i]));
    }
    return reply_json(request, MHD_HTTP_OK, json);
}

static void write_grade(Buffer *out, const char *student, const char *problem, const Standing *standing,
                        bool marks_partial) {
    quote_csv(out, student);
    buffer_putc(out, ',');
    quote_csv(out, problem);
    if (!standing) {
        buffer_printf(out, ",,0,%d,0,,", MAX_SCORE);
    } else if (!standing->submission_id) {
        /* Still in the queue, or the grader failed: neither is a zero. */
        buffer_printf(out, ",,,%d,%" PRId64 ",,", MAX_SCORE, standing->attempts);
    } else {
        SCOPED_ARENA scratch = {0};
        buffer_printf(out, ",%s,%d,%d,%" PRId64 ",%" PRId64 ",%s", standing->verdict, standing->score, MAX_SCORE,
                      standing->attempts, standing->submission_id,
                      timestamp_utc(standing->submitted_at / 1000, &scratch));
    }
    buffer_printf(out, "%s\r\n", !marks_partial ? "" : standing && standing->is_partial ? ",partial" : ",");
}

bool api_gradebook(Request *request) {
    User *users;
    size_t user_count;
    ScoreboardRow *contestants;
    size_t count;
    Texts problems;
    if (!list_practised(request, &problems) ||
        !user_list(request_database(request), request->arena, &users, &user_count, request->error) ||
        !list_contestants(request, 0, problems, &contestants, &count))
        return false;
    Buffer *out = &request->exchange->reply;
    bool has_partial = false;
    for (const ScoreboardRow *row = contestants; row < contestants + count; row++)
        for (size_t i = 0; i < row->count; i++)
            has_partial |= row->standings[i].is_partial;
    buffer_printf(out, "student,problem,verdict,score,max_score,attempts,submission,submitted_at%s\r\n",
                  has_partial ? ",partial" : "");
    for (const User *user = users; user < users + user_count; user++) {
        ScoreboardRow own = {0};
        for (size_t i = 0; i < count && !own.count; i++)
            if (contestants[i].standings->user_id == user->id)
                own = contestants[i];
        /* Someone who was only ever invited has no password. */
        bool is_listed = own.count || (user->id != OWNER_ID && user->password_hash);
        for (size_t i = 0; i < problems.count && is_listed; i++)
            write_grade(out, user->name, problems.items[i], standing_for(own.standings, own.count, problems.items[i]),
                        has_partial);
    }
    return reply_file(request, "text/csv; charset=utf-8", "gradebook.csv");
}
