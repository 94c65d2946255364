#include "interview/interview.h"

#include "analysis/growth.h"
#include "base/file.h"
#include "base/spelling.h"
#include "interview/facts.h"
#include "report/markup.h"

enum { FILE_LIMIT_BYTES = 256 * 1024, MAX_TABLE_LENGTH = 12, MAX_ITEMS = 26 /* cells and choices go by letters */ };

static const char *const KIND_NAMES[] = {
    [STAGE_CODE] = "code", [STAGE_TABLE] = "table", [STAGE_COMPLEXITY] = "complexity", [STAGE_CHOICE] = "choice"};

static const char *const INTERVIEW_KEYS[] = {"format", "hints", "failure_hints", "follow_ups", "solution", NULL};
static const char *const FAILURE_HINT_KEYS[] = {"when", "mistake", "hint", NULL};
static const char *const STAGE_KEYS[] = {"id",      "kind",  "title", "question",    "answer",  "hints",
                                         "problem", "time",  "space", "choices",     "correct", "length",
                                         "values",  "cells", "rows",  "starts_from", NULL};

static const char *const GENERAL_HINTS[] = {
    "Work the smallest example on paper. What did you have to keep track of, and what could you forget?",
    "Write the plainest solution that is right, however slow. Then look for the work that it repeats.",
    "Read the bounds. About 10^8 simple steps fit in a second: which growth does that leave you?",
};

static const Stage GENERAL_FOLLOW_UP = {
    .kind = STAGE_COMPLEXITY,
    .id = "complexity",
    .title = "Time and space",
    .question = "How do the time and the extra space of your solution grow with n?",
};

static bool read_text(const cJSON *object, const char *key, Arena *arena, const char **text, Error *error) {
    *text = NULL;
    return field_prose(object, key, arena, text, error) &&
           ((*text && **text) || fail_input(error, "\"%s\" is missing", key));
}

static bool read_growth(const cJSON *object, const char *key, Arena *arena, const char **growth, Error *error) {
    return field_prose(object, key, arena, growth, error) &&
           (!*growth || growth_rank(*growth) >= 0 ||
            fail_input(error, "\"%s\" must be a growth class, such as \"O(n log n)\" or \"exponential\"", key));
}

static bool read_table(const cJSON *json, Arena *arena, Stage *stage, Error *error) {
    const Range ints = {INT32_MIN, INT32_MAX};
    int64_t rows = 0;
    if (!field_integer(json, "length", (Range){1, MAX_TABLE_LENGTH}, &stage->length, error) || !stage->length)
        return fail_input(error, "\"length\" must be from 1 to %d", MAX_TABLE_LENGTH);
    if (!field_needed(json, "values", "[LOWEST, HIGHEST]", error) ||
        !field_range(json, "values", ints, &stage->values, error) ||
        !field_integer(json, "rows", (Range){1, INT32_MAX}, &rows, error))
        return false;
    stage->rows = (int)rows;
    const cJSON *cells = json_get(json, "cells");
    if (!cJSON_IsArray(cells) || !cells->child || cJSON_GetArraySize(cells) > MAX_ITEMS)
        return fail_input(error, "\"cells\" must list from 1 to %d cells", MAX_ITEMS);
    for (const cJSON *pair = cells->child; pair; pair = pair->next) {
        int64_t row, column;
        if (cJSON_GetArraySize(pair) != 2 || !integer_from_json(pair->child, ints, &row, error) ||
            !integer_from_json(pair->child->next, ints, &column, error))
            return fail_input(error, "each of the \"cells\" must be [ROW, COLUMN]");
        *ARENA_PUSH(arena, stage->cells, stage->cell_count) = (Cell){(int)row, (int)column};
    }
    return true;
}

static bool read_choices(const cJSON *json, Arena *arena, Stage *stage, Error *error) {
    const char *correct;
    if (!field_texts(json, "choices", arena, &stage->choices, error) ||
        !read_text(json, "correct", arena, &correct, error))
        return false;
    if (stage->choices.count < 2 || stage->choices.count > MAX_ITEMS)
        return fail_input(error, "\"choices\" must list from 2 to %d answers", MAX_ITEMS);
    stage->correct = choice_index(correct, stage->choices.items, stage->choices.count);
    return stage->correct < stage->choices.count || fail_input(error, "\"correct\" must be one of the choices");
}

static bool read_stage(const cJSON *json, Arena *arena, Stage *stage, Error *error) {
    const char *kind;
    if (!fields_check(json, STAGE_KEYS, "unknown key", error) || !read_text(json, "kind", arena, &kind, error) ||
        !read_text(json, "id", arena, &stage->id, error) || !read_text(json, "title", arena, &stage->title, error) ||
        !read_text(json, "question", arena, &stage->question, error) ||
        !field_prose(json, "answer", arena, &stage->answer, error) ||
        !field_texts(json, "hints", arena, &stage->hints, error) ||
        !read_growth(json, "time", arena, &stage->time, error) ||
        !read_growth(json, "space", arena, &stage->space, error))
        return false;
    stage->kind = (StageKind)choice_index(kind, KIND_NAMES, COUNT_OF(KIND_NAMES));
    switch (stage->kind) {
    case STAGE_CODE:
        return read_text(json, "problem", arena, &stage->problem, error) &&
               field_prose(json, "starts_from", arena, &stage->starts_from, error);
    case STAGE_TABLE: return read_table(json, arena, stage, error);
    case STAGE_CHOICE: return read_choices(json, arena, stage, error);
    case STAGE_COMPLEXITY: return true;
    default: return fail_input(error, "\"kind\" must be \"code\", \"table\", \"complexity\" or \"choice\"");
    }
}

const Stage *interview_follow_up(const Interview *interview, const char *id) {
    for (size_t i = 0; id && i < interview->follow_up_count; i++)
        if (strcmp(interview->follow_ups[i].id, id) == 0)
            return &interview->follow_ups[i];
    return NULL;
}

static bool check_ids(const Interview *earlier, const Stage *stage, Error *error) {
    if (interview_follow_up(earlier, stage->id) || strcmp(stage->id, FIRST_STAGE_ID) == 0)
        return fail_input(error, "the id \"%s\" is taken", stage->id);
    const Stage *origin = interview_follow_up(earlier, stage->starts_from);
    return !stage->starts_from || (origin && origin->kind == STAGE_CODE) ||
           fail_input(error, "\"starts_from\" must be the id of an earlier follow-up of the kind \"code\"");
}

/* A variant that inherits the list is not a follow-up to itself. */
static void drop_own_problem(Interview *interview, const Problem *problem) {
    size_t kept = 0;
    for (size_t i = 0; i < interview->follow_up_count; i++) {
        const Stage *stage = &interview->follow_ups[i];
        if (stage->kind != STAGE_CODE || strcmp(stage->problem, problem->id) != 0 || stage->time || stage->space)
            interview->follow_ups[kept++] = *stage;
    }
    interview->follow_up_count = kept;
}

static bool read_follow_ups(const cJSON *list, const Problem *problem, Arena *arena, Interview *interview,
                            Error *error) {
    if (!cJSON_IsArray(list))
        return fail_input(error, "\"follow_ups\" must be a list");
    interview->follow_ups = NULL;
    interview->follow_up_count = 0;
    size_t number = 1;
    for (const cJSON *item = list->child; item; item = item->next, number++) {
        Stage stage = {0};
        if (!read_stage(item, arena, &stage, error) || !check_ids(interview, &stage, error))
            return fail_within(error, "follow-up %zu", number);
        *ARENA_PUSH(arena, interview->follow_ups, interview->follow_up_count) = stage;
    }
    drop_own_problem(interview, problem);
    return true;
}

static bool read_failure_hint(const cJSON *json, Arena *arena, FailureHint *hint, Error *error) {
    if (!fields_check(json, FAILURE_HINT_KEYS, "unknown key", error) ||
        !field_texts(json, "when", arena, &hint->when, error))
        return false;
    for (size_t i = 0; i < hint->when.count; i++)
        if (fact_of_condition(hint->when.items[i]) == FACT_COUNT)
            return fail_input(error, "\"%s\" is no fact about a failure; docs/interview-format.md lists them",
                              hint->when.items[i]);
    return read_text(json, "mistake", arena, &hint->mistake, error) &&
           read_text(json, "hint", arena, &hint->hint, error);
}

static bool read_failure_hints(const cJSON *list, Arena *arena, Interview *interview, Error *error) {
    if (!cJSON_IsArray(list))
        return fail_input(error, "\"failure_hints\" must be a list");
    interview->failure_hints = NULL;
    interview->failure_hint_count = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        FailureHint *hint = ARENA_PUSH(arena, interview->failure_hints, interview->failure_hint_count);
        if (!read_failure_hint(item, arena, hint, error))
            return fail_within(error, "failure hint %zu", interview->failure_hint_count);
    }
    return true;
}

static const Source *reference_named(const Problem *problem, const char *name) {
    for (size_t i = 0; i < problem->reference_count; i++)
        if (strcmp(path_name(problem->references[i].source.name), name) == 0)
            return &problem->references[i].source;
    return NULL;
}

/* Replaces the parts of `interview` that the file has. */
static bool read_parts(const cJSON *json, const Problem *problem, bool is_own, Arena *arena, Interview *interview,
                       Error *error) {
    double format = json_number(json, "format", 0);
    if (format > INTERVIEW_FORMAT)
        return fail_input(error, "it is of format %g, and this grader reads up to %d: upgrade the grader", format,
                          INTERVIEW_FORMAT);
    if (format != INTERVIEW_FORMAT)
        return fail_input(error, "it must be an object with \"format\": %d", INTERVIEW_FORMAT);
    const cJSON *failure_hints = json_get(json, "failure_hints");
    const cJSON *follow_ups = json_get(json, "follow_ups");
    const char *solution = NULL;
    if (!fields_check(json, INTERVIEW_KEYS, "unknown key", error) ||
        !field_texts(json, "hints", arena, &interview->hints, error) ||
        (failure_hints && !read_failure_hints(failure_hints, arena, interview, error)) ||
        (follow_ups && !read_follow_ups(follow_ups, problem, arena, interview, error)) ||
        !field_prose(json, "solution", arena, &solution, error))
        return false;
    const Source *named = solution ? reference_named(problem, solution) : NULL;
    if (named)
        interview->solution = named;
    else if (solution && is_own)
        return fail_input(error, "\"solution\": the problem has no reference whose file is named %s", solution);
    return true;
}

static bool read_folder(const Problem *problem, size_t folder, Arena *arena, Interview *interview, Error *error) {
    Bytes text;
    const char *path = path_join(arena, problem->folders[folder], "editorial.md");
    if (file_exists(path)) {
        if (!file_read_text(path, FILE_LIMIT_BYTES, arena, &text, error))
            return false;
        interview->editorial = text.data;
    }
    path = path_join(arena, problem->folders[folder], "interview.json");
    if (!file_exists(path))
        return true;
    if (!file_read_text(path, FILE_LIMIT_BYTES, arena, &text, error))
        return false;
    SCOPED_JSON json = NULL;
    return (json_parse(text, &json, error) && read_parts(json, problem, folder == 0, arena, interview, error)) ||
           fail_within(error, "%s", path);
}

bool interview_load(const Problem *problem, Arena *arena, Interview *interview, Error *error) {
    *interview = (Interview){.follow_ups = ARENA_NEW(arena, Stage, 1), .follow_up_count = 1};
    interview->follow_ups[0] = GENERAL_FOLLOW_UP;
    for (size_t i = 0; i < COUNT_OF(GENERAL_HINTS); i++)
        *ARENA_PUSH(arena, interview->hints.items, interview->hints.count) = GENERAL_HINTS[i];
    if (problem->reference_count > 0)
        interview->solution = &problem->references[0].source;
    else if (problem->accepted_count > 0)
        interview->solution = &problem->accepted[0];
    for (size_t folder = problem->folder_count; folder-- > 0;)
        if (!read_folder(problem, folder, arena, interview, error))
            return false;
    return true;
}
