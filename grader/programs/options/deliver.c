#include "programs/options/deliver.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/paint.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*render)(const Cohort *cohort, Buffer *out);
    void (*render_in_colour)(const Cohort *cohort, Buffer *out);
    bool (*also)(const Cohort *cohort, Error *error);
    bool always_needed; /* its consumer takes the lack of a report for a broken job */
} Format;

static const Format formats[] = {
    {"text", .render = cohort_to_text, .render_in_colour = cohort_to_coloured_text},
    {"json", .render = cohort_to_json},
    {"junit", .render = cohort_to_junit, .always_needed = true},
    {"gradescope", .render = cohort_to_gradescope, .always_needed = true},
    {"classroom", .render = cohort_to_classroom, .always_needed = true},
    {"github", .render = cohort_to_github, .also = cohort_append_github_summary},
    {"markdown", .render = cohort_to_markdown},
    {"csv", .render = cohort_to_csv},
    {"html", .render = cohort_to_html},
};

static const Format gradebook = {"gradebook", .render = cohort_to_gradebook};
static const Format gradebook_with_bom = {"gradebook", .render = cohort_to_gradebook_with_bom};
/* It is checked with the others, and written with the rest of the feedback. */
static const Format feedback_zip = {.name = "feedback"};

typedef struct {
    const Format *format;
    const char *path; /* NULL for standard output */
} Destination;

typedef struct {
    Destination *items;
    size_t count;
} Destinations;

const char *deliver_format_name(size_t index) { return index < COUNT_OF(formats) ? formats[index].name : NULL; }

static bool find_format(const char *name, const Format **format, Error *error) {
    const char *names[COUNT_OF(formats)];
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        *format = &formats[i];
        if (strcmp(name, formats[i].name) == 0)
            return true;
        names[i] = formats[i].name;
    }
    SCOPED_ARENA scratch = {0};
    fail_unknown(error, "no format", name, names, COUNT_OF(names), "check the spelling.");
    return fail_input(error, "%s The formats are %s", arena_strdup(&scratch, error->message),
                      text_join(names, COUNT_OF(names), &scratch));
}

static void add_destination(Destinations *destinations, const Format *format, const char *path, Arena *arena) {
    *ARENA_PUSH(arena, destinations->items, destinations->count) =
        (Destination){format, strcmp(path, "-") ? path : NULL};
}

static bool read_destinations(const Invocation *invocation, Destinations *destinations, Error *error) {
    Arena *arena = invocation->arena;
    const Format *format = NULL;
    *destinations = (Destinations){0};
    if (!find_format(option_text(invocation, OPTION_FORMAT, "text"), &format, error))
        return false;
    add_destination(destinations, format, option_text(invocation, OPTION_OUTPUT, "-"), arena);

    const OptionValues *more = &invocation->options[OPTION_REPORT];
    for (size_t i = 0; i < more->count; i++) {
        const char *value = more->values[i];
        const char *equals = strchr(value, '=');
        if (!equals || !equals[1])
            return fail_input(error, "--report takes FORMAT=FILE, as in junit=report.xml, not \"%s\"", value);
        if (!find_format(arena_copy(arena, value, (size_t)(equals - value)), &format, error))
            return false;
        add_destination(destinations, format, equals + 1, arena);
    }
    if (option_given(invocation, OPTION_GRADEBOOK))
        add_destination(destinations, option_given(invocation, OPTION_BOM) ? &gradebook_with_bom : &gradebook,
                        option_text(invocation, OPTION_GRADEBOOK, NULL), arena);
    return true;
}

/* One spelling for each file, whether or not it exists yet. */
static const char *canonical_path(const char *path, Arena *arena) {
    bool exists = file_exists(path);
    char *resolved = realpath(exists ? path : path_parent(arena, path), NULL);
    if (resolved)
        path = exists ? arena_strdup(arena, resolved) : path_join(arena, resolved, path_name(path));
    free(resolved);
    return path;
}

static bool same_place(const char *left, const char *right, Arena *arena) {
    if (!left || !right)
        return left == right;
    const char *path = canonical_path(left, arena);
    return strcmp(path, "/dev/null") != 0 && strcmp(path, canonical_path(right, arena)) == 0;
}

static bool check_writable(const char *path, Arena *arena, Error *error) {
    if (!*path)
        return fail_input(error, "the name of a report's file is empty");
    if (folder_exists(path) || text_ends_with(path, "/"))
        return fail_input(error, "cannot write a report to %s: it is a folder; name a file in it", path);
    const char *folder = path_parent(arena, path);
    if (!folder_exists(folder))
        return fail_input(error, "cannot write %s: there is no folder %s; make it first", path, folder);
    if (access(access(path, F_OK) == 0 ? path : folder, W_OK) != 0)
        return fail_input_errno(error, "cannot write %s", path);
    return true;
}

static bool check_spares_inputs(const Invocation *invocation, const char *path, Error *error) {
    static const OptionId INPUTS[] = {OPTION_ROSTER, OPTION_ASSIGNMENT, OPTION_REGRADE};
    bool is_input = false;
    for (size_t i = 0; i < COUNT_OF(INPUTS); i++)
        for (size_t j = 0; j < invocation->options[INPUTS[i]].count; j++)
            is_input |= same_place(path, invocation->options[INPUTS[i]].values[j], invocation->arena);
    for (size_t i = 0; i < invocation->operand_count; i++)
        is_input |= file_exists(path) && same_place(path, invocation->operands[i], invocation->arena);
    return !is_input || fail_input(error, "%s is an input, and a report would replace it; name another file", path);
}

bool deliver_check(const Invocation *invocation, Error *error) {
    Destinations destinations;
    if (!read_destinations(invocation, &destinations, error))
        return false;
    if (option_given(invocation, OPTION_FEEDBACK_ZIP))
        *ARENA_PUSH(invocation->arena, destinations.items, destinations.count) =
            (Destination){&feedback_zip, option_text(invocation, OPTION_FEEDBACK_ZIP, NULL)};
    for (size_t i = 0; i < destinations.count; i++) {
        const char *path = destinations.items[i].path;
        if (path && (!check_writable(path, invocation->arena, error) || !check_spares_inputs(invocation, path, error)))
            return false;
        for (size_t j = 0; j < i; j++)
            if (same_place(path, destinations.items[j].path, invocation->arena))
                return fail_input(error, "the %s and %s reports would both go to %s; give each a file of its own",
                                  destinations.items[j].format->name, destinations.items[i].format->name,
                                  path ? path : "standard output");
    }
    return true;
}

static bool deliver(Destination destination, const Cohort *cohort, Error *error) {
    const Format *format = destination.format;
    bool colour = format->render_in_colour && !destination.path && paint_wanted(STDOUT_FILENO);
    SCOPED_BUFFER rendered = {0};
    (colour ? format->render_in_colour : format->render)(cohort, &rendered);
    Bytes bytes = buffer_view(&rendered);
    if (destination.path && !file_replace(destination.path, bytes, error))
        return false;
    if (!destination.path && !fd_write_all(STDOUT_FILENO, bytes.data, bytes.size))
        return fail_errno(error, "cannot write the report to standard output");
    return !format->also || format->also(cohort, error);
}

bool deliver_cohort(const Invocation *invocation, const Cohort *cohort, Error *error) {
    Destinations destinations;
    if (!read_destinations(invocation, &destinations, error))
        return false;
    /* Standard output comes last, since a reader that stops early, such as `head`, ends the program. */
    bool delivered = true;
    for (size_t i = destinations.count; i-- > 0;)
        delivered &= deliver(destinations.items[i], cohort, error);
    return delivered;
}

bool deliver_report(const Invocation *invocation, const Report *report, Error *error) {
    Cohort cohort = cohort_of_one(report, invocation->arena);
    return deliver_cohort(invocation, &cohort, error);
}

void deliver_failure(const Invocation *invocation, const char *problem, const char *submission, const Error *cause) {
    Missing missing = {.problem = problem, .reason = cause->message};
    Cohort cohort = {.single = true, .missing = &missing, .missing_count = 1};
    if (cause->kind == ERROR_INTERNAL) {
        Report report = report_internal_error(problem, submission, cause, invocation->arena);
        cohort = cohort_of_one(&report, invocation->arena);
    }
    Error unreported; /* the caller goes on to print `cause`, which matters more */
    Destinations destinations;
    if (!deliver_check(invocation, &unreported) || !read_destinations(invocation, &destinations, &unreported))
        return;
    for (size_t i = 0; i < destinations.count; i++)
        if (destinations.items[i].format->always_needed)
            deliver(destinations.items[i], &cohort, &unreported);
}
