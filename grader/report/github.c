/* GitHub Actions: workflow commands that annotate the source, and the job summary. */
#include "base/file.h"
#include "base/text.h"
#include "report/formats.h"
#include "report/quote.h"
#include "report/tally.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ANNOTATIONS_PER_LEVEL = 10,  /* GitHub shows no more of a step's errors, or of its warnings */
    SUMMARY_BYTES = 1000 * 1000, /* it drops a summary of over 1 MiB; this leaves room to say that it was cut */
};

typedef enum { LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTICE, LEVEL_COUNT } Level;

typedef struct {
    Level level;
    const char *file; /* or NULL */
    int line;
    int column;
    const char *title;
    const char *message;
} Annotation;

typedef struct {
    Buffer *out;
    size_t counts[LEVEL_COUNT];
} Annotator;

static void write_escaped(Buffer *out, const char *text, const char *special) {
    for (const char *at = text; *at; at++) {
        if (strchr(special, *at))
            buffer_printf(out, "%%%02X", (unsigned)*at);
        else
            buffer_putc(out, *at);
    }
}

static void write_property(Buffer *out, const char *name, const char *value, Arena *arena) {
    buffer_printf(out, "%s=", name);
    write_escaped(out, quote_line(value, arena), "%:,");
}

static void write_message(Buffer *out, const char *message, Arena *arena) {
    char *rest = arena_strdup(arena, message);
    for (char *line = strsep(&rest, "\n"); line; line = strsep(&rest, "\n")) {
        write_escaped(out, quote_line(line, arena), "%");
        buffer_puts(out, rest ? "%0A" : "\n");
    }
}

/* GitHub finds a file by its path from the top of the workspace, wherever the step runs. */
static const char *workspace_path(const char *path, Arena *arena) {
    const char *variable = getenv("GITHUB_WORKSPACE");
    char *workspace = variable ? realpath(variable, NULL) : NULL;
    char *whole = realpath(path, NULL);
    if (workspace && whole && text_starts_with(whole, arena_printf(arena, "%s/", workspace)))
        path = arena_strdup(arena, whole + strlen(workspace) + 1);
    free(workspace);
    free(whole);
    return text_starts_with(path, "./") ? path + 2 : path;
}

static void annotate(Annotator *annotator, Annotation annotation) {
    static const char *const commands[LEVEL_COUNT] = {"error", "warning", "notice"};
    if (++annotator->counts[annotation.level] > ANNOTATIONS_PER_LEVEL)
        return;
    SCOPED_ARENA scratch = {0};
    Buffer *out = annotator->out;
    buffer_printf(out, "::%s ", commands[annotation.level]);
    if (annotation.file) {
        write_property(out, "file", workspace_path(annotation.file, &scratch), &scratch);
        buffer_printf(out, ",line=%d,", annotation.line > 0 ? annotation.line : 1);
    }
    if (annotation.column > 0)
        buffer_printf(out, "col=%d,", annotation.column);
    write_property(out, "title", annotation.title, &scratch);
    buffer_puts(out, "::");
    write_message(out, annotation.message, &scratch);
}

static const char *failure_message(const Report *report, Arena *arena) {
    const Counterexample *example = report->counterexample;
    Buffer text = {0};
    buffer_puts(&text, report->failure ? report->failure->message : verdict_title(report->verdict));
    if (report->diagnosis && !strstr(buffer_view(&text).data, report->diagnosis->message))
        buffer_printf(&text, "\n%s", report->diagnosis->message);
    if (example && example->input_text && example->expected)
        buffer_printf(&text, "\nSmallest failing input: %s\nExpected: %s", report_brief(example->input_text, arena),
                      report_brief(example->expected, arena));
    if (example && example->got)
        buffer_printf(&text, "\nGot: %s", report_brief(example->got, arena));
    return buffer_finish(&text, arena).data;
}

/* In a class each report gets one annotation, so that the few that GitHub shows go further. */
static void annotate_report(Annotator *annotator, const CohortEntry *entry, bool in_full) {
    SCOPED_ARENA scratch = {0};
    const Report *report = &entry->report;
    const char *file = report->submission;
    const char *title = arena_printf(&scratch, "%s: %s", report->problem, report_headline(report, &scratch));
    bool explained = report->verdict == VERDICT_AC;
    for (size_t i = 0; i < report->compiler_message_count; i++) {
        const CompilerMessage *message = &report->compiler_messages[i];
        if (message->line <= 0 || (!in_full && (explained || !message->is_error)))
            continue;
        Level level = message->is_error ? LEVEL_ERROR : LEVEL_WARNING;
        const char *heading = message->is_error ? title : "Compiler warning";
        annotate(annotator, (Annotation){level, entry_path(entry, message->file), message->line, message->column,
                                         heading, message->text});
        explained |= message->is_error;
    }
    if (!explained) {
        const char *message = failure_message(report, &scratch);
        const char *faulty = entry_path(entry, report_faulty_file(report));
        annotate(annotator, (Annotation){LEVEL_ERROR, faulty, report_faulty_line(report), 0, title, message});
    }
    for (size_t i = 0; in_full && i < report->warning_count; i++)
        annotate(annotator, (Annotation){LEVEL_WARNING, file, 0, 0, report->problem, report->warnings[i]});
}

static void annotate_outcome(Annotator *annotator, const Cohort *cohort) {
    SCOPED_ARENA scratch = {0};
    const char *message = cohort->single && cohort->entry_count == 1
                              ? report_headline(&cohort->entries[0].report, &scratch)
                              : tally_headline(cohort, &scratch);
    if (annotator->counts[LEVEL_ERROR] > ANNOTATIONS_PER_LEVEL)
        message = arena_printf(&scratch, "%s. Only the first %d of %zu errors are annotated: see the log.", message,
                               ANNOTATIONS_PER_LEVEL, annotator->counts[LEVEL_ERROR]);
    annotate(annotator, (Annotation){.level = LEVEL_NOTICE, .title = "grader", .message = message});
}

void cohort_to_github(const Cohort *cohort, Buffer *out) {
    Annotator annotator = {.out = out};
    for (size_t i = 0; i < cohort->entry_count; i++)
        annotate_report(&annotator, &cohort->entries[i], cohort->student_count <= 1);
    for (size_t i = 0; i < cohort->missing_count; i++) {
        const Missing *missing = &cohort->missing[i];
        const char *title = cohort->student_count > 1 ? missing->student : missing->problem;
        annotate(&annotator, (Annotation){.level = LEVEL_ERROR, .title = title, .message = missing->reason});
    }
    for (size_t i = 0; i < cohort->unplaced_count; i++) {
        const Unplaced *unplaced = &cohort->unplaced[i];
        if (strcasestr(path_name(unplaced->path), ".c"))
            annotate(&annotator, (Annotation){LEVEL_WARNING, unplaced->path, 0, 0, "Not judged", unplaced->reason});
    }
    annotate_outcome(&annotator, cohort);
    cohort_to_text(cohort, out);
}

bool cohort_append_github_summary(const Cohort *cohort, Error *error) {
    const char *path = getenv("GITHUB_STEP_SUMMARY");
    if (!path || !*path)
        return true;
    SCOPED_FD fd = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (fd < 0)
        return fail_input_errno(error, "cannot open the job summary %s", path);
    off_t used = lseek(fd, 0, SEEK_END);
    if (used >= SUMMARY_BYTES)
        return true;

    SCOPED_BUFFER summary = {0};
    buffer_putc(&summary, '\n');
    cohort_to_markdown(cohort, &summary);
    size_t room = (size_t)(SUMMARY_BYTES - (used > 0 ? used : 0));
    if (summary.size > room) {
        buffer_resize(&summary, (size_t)((char *)memrchr(summary.data, '\n', room) - summary.data));
        buffer_puts(&summary, "\n\nThe rest does not fit in a job summary: see the log.\n");
    }
    if (!fd_write_all(fd, summary.data, summary.size))
        return fail_errno(error, "cannot write the job summary %s", path);
    return true;
}
