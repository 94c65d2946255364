#include "assignment/assignment.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "base/timestamp.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    ASSIGNMENT_FORMAT = 1,
    FILE_LIMIT_BYTES = 16 * 1024 * 1024,
    MAX_PROBLEMS = 200,
    MAX_LISTED = 200,
    MAX_POINTS = 100000,
    MAX_MINUTES = 366 * 24 * 60,
    MAX_ATTEMPTS = 100000,
    MAX_PAUSE_SECONDS = 366 * 24 * 60 * 60,
};

static const char *const FEEDBACKS[] = {[FEEDBACK_FULL] = "full", [FEEDBACK_VERDICT] = "verdict", NULL};

static bool field_time(const cJSON *object, const char *key, int64_t *time_ms, Error *error) {
    if (!field(object, key))
        return true;
    const char *text = json_text(object, key);
    int64_t seconds = 0;
    if (!timestamp_parse(text ? text : "", &seconds, error))
        return fail_within(error, "\"%s\"", key);
    *time_ms = seconds * 1000;
    return seconds > 0 || fail_input(error, "\"%s\" must be after 1970", key);
}

static bool check_order(const char *first, int64_t first_ms, const char *second, int64_t second_ms, Error *error) {
    return first_ms == NO_TIME || second_ms == NO_TIME || first_ms <= second_ms ||
           fail_input(error, "\"%s\" must not be before \"%s\"", second, first);
}

static bool field_list_of_texts(const cJSON *object, const char *key, Arena *arena, Texts *texts, Error *error) {
    size_t count = 0;
    return field_texts(object, key, arena, texts, error) && field_list(object, key, MAX_LISTED, &count, error);
}

static bool check_sources(const char *key, Texts paths, bool may_have_folders, Error *error) {
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (!text_ends_with(name, ".c") && !text_ends_with(name, ".h"))
            return fail_input(error, "\"%s\": \"%.100s\" must end in .c or .h", key, paths.items[i]);
        if (!may_have_folders && name != paths.items[i])
            return fail_input(error, "\"%s\": \"%.100s\" must be a name without a folder", key, paths.items[i]);
        for (size_t j = 0; j < i; j++)
            if (strcmp(name, path_name(paths.items[j])) == 0)
                return fail_input(error, "\"%s\" has two files called \"%.100s\"", key, name);
    }
    return true;
}

const char *assignment_problem_id(const char *name, Arena *arena) {
    char *id = arena_strdup(arena, name);
    for (size_t end = strlen(id); end > 1 && id[end - 1] == '/'; end--)
        id[end - 1] = '\0';
    char *ending = strrchr(id, '.');
    if (ending && (strcasecmp(ending, ".zip") == 0 || strcasecmp(ending, ".kpp") == 0))
        *ending = '\0';
    return path_name(id);
}

static bool read_problem(const cJSON *json, Arena *arena, AssignedProblem *problem, Error *error) {
    static const char *const KEYS[] = {"id", "points", "files", "provided", "starter", NULL};
    problem->points = MAX_SCORE;
    if (!fields_only(json, KEYS, error) ||
        !field_needed(json, "id", "a problem's id, or the path of its folder", error) ||
        !field_text(json, "id", arena, &problem->name, error) ||
        !field_real(json, "points", 0, MAX_POINTS, &problem->points, error) ||
        !field_list_of_texts(json, "files", arena, &problem->files, error) ||
        !field_list_of_texts(json, "provided", arena, &problem->provided, error) ||
        !field_list_of_texts(json, "starter", arena, &problem->starter, error))
        return false;
    problem->id = assignment_problem_id(problem->name, arena);
    if (problem->id[0] == '\0' || problem->id[0] == '.')
        return fail_input(error, "\"id\" must end in the name of the problem's folder, as in \"../sum\"");
    return check_sources("files", problem->files, false, error) &&
           check_sources("provided", problem->provided, true, error) &&
           check_sources("starter", problem->starter, true, error);
}

static bool read_problems(const cJSON *json, Arena *arena, Assignment *assignment, Error *error) {
    size_t count = 0;
    if (!field_needed(json, "problems", "a list such as [{\"id\": \"PROBLEM\", \"points\": 10}]", error) ||
        !field_list(json, "problems", MAX_PROBLEMS, &count, error))
        return false;
    for (const cJSON *item = field(json, "problems")->child; item; item = item->next) {
        AssignedProblem problem = {0};
        if (!read_problem(item, arena, &problem, error))
            return fail_within(error, "\"problems\", item %zu", assignment->problem_count + 1);
        if (assignment_problem(assignment, problem.id))
            return fail_input(error, "\"problems\" lists %s twice", problem.id);
        *ARENA_PUSH(arena, assignment->problems, assignment->problem_count) = problem;
    }
    return count > 0 || fail_input(error, "\"problems\" must list at least one problem");
}

/* The text is not repeated in the message, since a seed is a secret. */
static bool read_seed(const cJSON *json, Assignment *assignment, Error *error) {
    const cJSON *seed = field(json, "seed");
    const char *digits = cJSON_GetStringValue(seed);
    int64_t number = 0;
    assignment->has_seed = seed != NULL;
    errno = 0;
    if (digits && *digits && !digits[strspn(digits, "0123456789")])
        assignment->seed = strtoull(digits, NULL, 10);
    else if (cJSON_IsNumber(seed) && integer_from_json(seed, (Range){0, INT64_MAX}, &number, error))
        assignment->seed = (uint64_t)number;
    else if (seed)
        errno = EINVAL;
    return errno == 0 || fail_input(error, "\"seed\" must be a whole number from 0 to 2^64-1, in quotes");
}

static bool is_identifier(const char *name) {
    const char *at = name;
    while (isalpha((unsigned char)*at) || *at == '_' || (at > name && isdigit((unsigned char)*at)))
        at++;
    return at > name && !*at;
}

static const char *const LEAKS[] = {"ignore", "fail", NULL};

static bool read_rules(const cJSON *json, Arena *arena, CourseRules *rules, Error *error) {
    static const char *const KEYS[] = {"std", "warnings", "banned", "leaks", NULL};
    const char *warnings = RULE_WARNINGS[0];
    const char *leaks = LEAKS[0];
    Texts banned = {0};
    if (!fields_only(json, KEYS, error) || !field_choice(json, "std", RULE_STANDARDS, &rules->std, error) ||
        !field_choice(json, "warnings", RULE_WARNINGS, &warnings, error) ||
        !field_list_of_texts(json, "banned", arena, &banned, error) ||
        !field_choice(json, "leaks", LEAKS, &leaks, error))
        return false;
    for (size_t i = 0; i < banned.count; i++)
        if (!is_identifier(banned.items[i]))
            return fail_input(error, "\"banned\": \"%.100s\" must be the bare name of a function, such as \"qsort\"",
                              banned.items[i]);
    rules->warnings = (WarningRule)choice_index(warnings, RULE_WARNINGS, choice_count(RULE_WARNINGS));
    rules->banned = banned.items;
    rules->banned_count = banned.count;
    rules->leaks_fail = leaks != LEAKS[0];
    return true;
}

static bool read_overrides(const cJSON *json, const Assignment *assignment, Arena *arena, StudentTerms *student,
                           Error *error) {
    SCOPED_ARENA scratch = {0};
    if (!cJSON_IsObject(json))
        return fail_input(error, "must be an object, such as {\"%s\": %g}", assignment->problems[0].id,
                          assignment->problems[0].points);
    const char **ids = ARENA_NEW(&scratch, const char *, assignment->problem_count);
    for (size_t i = 0; i < assignment->problem_count; i++)
        ids[i] = assignment->problems[i].id;
    for (const cJSON *item = json->child; item; item = item->next) {
        Override override = {
            choice_index(assignment_problem_id(item->string, &scratch), ids, assignment->problem_count), -1};
        if (override.problem == assignment->problem_count)
            return fail_unknown(error, "the assignment has no problem", item->string, ids, assignment->problem_count,
                                NULL);
        if (!field_real(json, item->string, 0, assignment->problems[override.problem].points, &override.points, error))
            return false;
        for (size_t i = 0; i < student->override_count; i++)
            if (student->overrides[i].problem == override.problem)
                return fail_input(error, "%s is there twice", ids[override.problem]);
        if (override.points >= 0)
            *ARENA_PUSH(arena, student->overrides, student->override_count) = override;
    }
    return true;
}

static bool read_student(const cJSON *json, const Assignment *assignment, Arena *arena, StudentTerms *student,
                         Error *error) {
    static const char *const KEYS[] = {"due", "submitted", "extra_minutes", "points", NULL};
    const cJSON *points = field(json, "points");
    student->name = arena_strdup(arena, json->string);
    return fields_only(json, KEYS, error) && field_time(json, "due", &student->due_ms, error) &&
           check_order("opens", assignment->opens_ms, "due", student->due_ms, error) &&
           field_time(json, "submitted", &student->submitted_ms, error) &&
           field_integer(json, "extra_minutes", (Range){0, MAX_MINUTES}, &student->extra_minutes, error) &&
           (!points || read_overrides(points, assignment, arena, student, error) || fail_within(error, "\"points\""));
}

static int compare_student_terms(const void *left, const void *right) {
    return strcmp(((const StudentTerms *)left)->name, ((const StudentTerms *)right)->name);
}

static bool read_students(const cJSON *json, Arena *arena, Assignment *assignment, Error *error) {
    if (!cJSON_IsObject(json))
        return fail_input(error, "must be an object, such as {\"NAME\": {\"due\": ...}}");
    for (const cJSON *item = json->child; item; item = item->next)
        if (!read_student(item, assignment, arena, ARENA_PUSH(arena, assignment->students, assignment->student_count),
                          error))
            return fail_within(error, "\"%.100s\"", item->string);
    if (assignment->student_count > 0)
        qsort(assignment->students, assignment->student_count, sizeof(StudentTerms), compare_student_terms);
    return true;
}

static bool read_schedule(const cJSON *json, Assignment *assignment, Error *error) {
    return field_time(json, "opens", &assignment->opens_ms, error) &&
           field_time(json, "due", &assignment->due_ms, error) &&
           field_time(json, "closes", &assignment->closes_ms, error) &&
           check_order("opens", assignment->opens_ms, "due", assignment->due_ms, error) &&
           check_order("opens", assignment->opens_ms, "closes", assignment->closes_ms, error) &&
           check_order("due", assignment->due_ms, "closes", assignment->closes_ms, error) &&
           field_real(json, "late_percent_per_day", 0, 100, &assignment->late_percent_per_day, error) &&
           field_integer(json, "minutes", (Range){1, MAX_MINUTES}, &assignment->minutes, error) &&
           field_integer(json, "attempts", (Range){1, MAX_ATTEMPTS}, &assignment->attempts, error) &&
           field_integer(json, "seconds_between_attempts", (Range){0, MAX_PAUSE_SECONDS},
                         &assignment->seconds_between_attempts, error);
}

bool assignment_from_json(const cJSON *json, const char *folder, Arena *arena, Assignment *assignment, Error *error) {
    static const char *const KEYS[] = {"problems",
                                       "format",
                                       "id",
                                       "title",
                                       "seed",
                                       "feedback",
                                       "credit",
                                       "opens",
                                       "due",
                                       "closes",
                                       "late_percent_per_day",
                                       "minutes",
                                       "attempts",
                                       "seconds_between_attempts",
                                       "rules",
                                       "students",
                                       NULL};
    *assignment = (Assignment){.folder = arena_strdup(arena, folder)};
    const cJSON *rules = field(json, "rules");
    const cJSON *students = field(json, "students");
    const char *feedback = FEEDBACKS[0];
    const char *credit = CREDIT_NAMES[0];
    if (field(json, "format") && json_number(json, "format", 0) != ASSIGNMENT_FORMAT)
        return fail_input(error, "\"format\" must be %d; a higher one needs a newer grader", ASSIGNMENT_FORMAT);
    if (!fields_only(json, KEYS, error) || !field_text(json, "id", arena, &assignment->id, error) ||
        !field_text(json, "title", arena, &assignment->title, error) ||
        !read_problems(json, arena, assignment, error) || !read_seed(json, assignment, error) ||
        !field_choice(json, "feedback", FEEDBACKS, &feedback, error) ||
        !field_choice(json, "credit", CREDIT_NAMES, &credit, error) || !read_schedule(json, assignment, error))
        return false;
    assignment->feedback = (Feedback)choice_index(feedback, FEEDBACKS, choice_count(FEEDBACKS));
    assignment->credit = (Credit)choice_index(credit, CREDIT_NAMES, choice_count(CREDIT_NAMES));
    return (!rules || read_rules(rules, arena, &assignment->rules, error) || fail_within(error, "\"rules\"")) &&
           (!students || read_students(students, arena, assignment, error) || fail_within(error, "\"students\""));
}

bool assignment_load(const char *path, Arena *arena, Assignment *assignment, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_JSON json = NULL;
    Bytes text;
    if (!file_read_text(path, FILE_LIMIT_BYTES, &scratch, &text, error))
        return fail_within(error, "--assignment");
    return (json_parse(text, &json, error) &&
            assignment_from_json(json, path_parent(&scratch, path), arena, assignment, error)) ||
           fail_within(error, "%s", path);
}

static void add_time(cJSON *object, const char *key, int64_t time_ms) {
    SCOPED_ARENA scratch = {0};
    if (time_ms != NO_TIME)
        json_add_text(object, key, timestamp_utc(time_ms / 1000, &scratch));
}

static void add_number(cJSON *object, const char *key, double number) {
    if (number > 0)
        cJSON_AddNumberToObject(object, key, number);
}

static void add_texts(cJSON *object, const char *key, const char *const *texts, size_t count) {
    if (count > 0)
        cJSON_AddItemToObject(object, key, cJSON_CreateStringArray(texts, (int)count));
}

static void add_students(cJSON *students, const Assignment *assignment) {
    for (size_t i = 0; i < assignment->student_count; i++) {
        const StudentTerms *student = &assignment->students[i];
        cJSON *json = cJSON_AddObjectToObject(students, student->name);
        add_time(json, "due", student->due_ms);
        add_time(json, "submitted", student->submitted_ms);
        add_number(json, "extra_minutes", (double)student->extra_minutes);
        cJSON *points = student->override_count > 0 ? cJSON_AddObjectToObject(json, "points") : NULL;
        for (size_t j = 0; j < student->override_count; j++)
            cJSON_AddNumberToObject(points, assignment->problems[student->overrides[j].problem].id,
                                    student->overrides[j].points);
    }
}

cJSON *assignment_to_json(const Assignment *assignment) {
    SCOPED_ARENA scratch = {0};
    cJSON *json = memory_or_exit(cJSON_CreateObject());
    cJSON_AddNumberToObject(json, "format", ASSIGNMENT_FORMAT);
    json_add_text(json, "id", assignment->id);
    json_add_text(json, "title", assignment->title);
    cJSON *problems = cJSON_AddArrayToObject(json, "problems");
    for (size_t i = 0; i < assignment->problem_count; i++) {
        const AssignedProblem *problem = &assignment->problems[i];
        cJSON *item = json_push_object(problems);
        json_add_text(item, "id", problem->name);
        cJSON_AddNumberToObject(item, "points", problem->points);
        add_texts(item, "files", problem->files.items, problem->files.count);
        add_texts(item, "provided", problem->provided.items, problem->provided.count);
        add_texts(item, "starter", problem->starter.items, problem->starter.count);
    }
    json_add_text(json, "seed", assignment->has_seed ? arena_printf(&scratch, "%" PRIu64, assignment->seed) : NULL);
    json_add_text(json, "feedback", FEEDBACKS[assignment->feedback]);
    json_add_text(json, "credit", CREDIT_NAMES[assignment->credit]);
    add_time(json, "opens", assignment->opens_ms);
    add_time(json, "due", assignment->due_ms);
    add_time(json, "closes", assignment->closes_ms);
    add_number(json, "late_percent_per_day", assignment->late_percent_per_day);
    add_number(json, "minutes", (double)assignment->minutes);
    add_number(json, "attempts", (double)assignment->attempts);
    add_number(json, "seconds_between_attempts", (double)assignment->seconds_between_attempts);
    cJSON *rules = cJSON_AddObjectToObject(json, "rules");
    json_add_text(rules, "std", assignment->rules.std);
    json_add_text(rules, "warnings", RULE_WARNINGS[assignment->rules.warnings]);
    add_texts(rules, "banned", assignment->rules.banned, assignment->rules.banned_count);
    json_add_text(rules, "leaks", LEAKS[assignment->rules.leaks_fail]);
    add_students(cJSON_AddObjectToObject(json, "students"), assignment);
    return json;
}

const AssignedProblem *assignment_problem(const Assignment *assignment, const char *id) {
    for (size_t i = 0; i < assignment->problem_count; i++)
        if (strcmp(assignment->problems[i].id, id) == 0)
            return &assignment->problems[i];
    return NULL;
}

const StudentTerms *assignment_student(const Assignment *assignment, const char *name) {
    StudentTerms key = {.name = name};
    if (!name || assignment->student_count == 0)
        return NULL;
    return bsearch(&key, assignment->students, assignment->student_count, sizeof key, compare_student_terms);
}

const char *assignment_path(const Assignment *assignment, const char *path, Arena *arena) {
    bool is_from_here = path[0] == '/' || !assignment->folder || strcmp(assignment->folder, ".") == 0;
    return is_from_here ? path : path_join(arena, assignment->folder, path);
}

JudgeOptions assignment_judge_options(const Assignment *assignment, JudgeOptions options) {
    options.feedback = assignment->feedback;
    options.credit = assignment->credit;
    options.rules = assignment->rules;
    return options;
}
