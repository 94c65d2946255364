#include "report/text.h"

#include "base/text.h"
#include "report/explanation.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <math.h>
#include <string.h>

/* A terminal shows less of a long value than the JSON report holds. */
enum { VALUE_BYTES = 320, ONE_LINE_BYTES = 68, PRINTS_LINES = 20, PLAY_MOVES = 12 };

typedef struct {
    Buffer *out;
    bool colour;
    Arena *arena;
} Page;

static const char *label(Page page, const char *name) {
    SCOPED_BUFFER text = {0};
    buffer_puts(&text, "  ");
    paint_printf(&text, page.colour, PAINT_DIM, "%-10s", name);
    return buffer_finish(&text, page.arena).data;
}

static void put_field(Page page, const char *name, const char *text) {
    if (text)
        wrap_paragraph(page.out, label(page, name), text);
}

static const char *shorten(Page page, const char *text) {
    if (!text || strlen(text) <= VALUE_BYTES)
        return text && !*text ? "(nothing)" : text;
    size_t size = VALUE_BYTES;
    while (size > VALUE_BYTES - 24 && !strchr(" ,\n", text[size]))
        size--;
    return arena_printf(page.arena, "%.*s ... (cut)", (int)text_valid_prefix((Bytes){text, size}), text);
}

/* A long list gets spaces to wrap at, and its length, since the length is often what matters. */
static const char *show_literal(Page page, const char *literal) {
    SCOPED_BUFFER spaced = {0};
    size_t values = 1;
    if (!literal || strlen(literal) <= ONE_LINE_BYTES || strchr(literal, '"'))
        return shorten(page, literal);
    for (const char *c = literal; *c; c++) {
        values += *c == ',';
        buffer_printf(&spaced, "%c%s", *c, *c == ',' && c[1] != ' ' ? " " : "");
    }
    return arena_printf(page.arena, "%s\n%zu values in all", shorten(page, spaced.data), values);
}

static void put_answers(Page page, const char *expected, const char *got, const AnswerComparison *comparison) {
    expected = shorten(page, comparison->expected_literal ?: expected);
    got = shorten(page, comparison->got_literal ?: got);
    bool is_cut_alike = expected && got && strcmp(expected, got) == 0 && text_ends_with(got, "(cut)");
    put_field(page, "expected", expected);
    put_field(page, "got", is_cut_alike ? "the same, up to the cut" : got);
    if (comparison->expected_line && comparison->got_line)
        wrap_block(
            page.out, label(page, arena_printf(page.arena, "line %d", comparison->line)),
            arena_printf(page.arena, "expected  %s\ngot       %s", comparison->expected_line, comparison->got_line));
    if (comparison->drawing)
        wrap_block(page.out, label(page, "drawn"), comparison->drawing);
}

static void put_prints(Page page, const char *prints) {
    if (!prints)
        return;
    const char *end = prints;
    for (int line = 0; line < PRINTS_LINES && *end; line++)
        end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    wrap_block(page.out, label(page, "prints"),
               arena_printf(page.arena, "%.*s%s", (int)(end - prints), prints, *end ? "... (cut)" : ""));
}

static void put_heading(Page page, const char *heading) {
    buffer_putc(page.out, '\n');
    paint_printf(page.out, page.colour, PAINT_BOLD, "%s", heading);
    buffer_putc(page.out, '\n');
}

static void put_verdict(Page page, Verdict verdict, const char *title) {
    paint_printf(page.out, page.colour, verdict == VERDICT_AC ? PAINT_GOOD : PAINT_BAD, "%s  %s", verdict_code(verdict),
                 title);
}

static void put_compiler_output(Page page, const char *output) {
    if (!output || !*output)
        return;
    put_heading(page, "The compiler says");
    wrap_block(page.out, "", output);
}

static void put_diagnosis(Page page, const Diagnosis *diagnosis) {
    if (!diagnosis)
        return;
    const char *file = diagnosis->file ? arena_printf(page.arena, " of %s", diagnosis->file) : "";
    put_heading(page, diagnosis->line
                          ? arena_printf(page.arena, "Line %d%s: %s", diagnosis->line, file, diagnosis->kind)
                          : arena_printf(page.arena, "Cause: %s", diagnosis->kind));
    if (diagnosis->source_line) {
        Bytes line = text_trim(bytes_of(shorten(page, diagnosis->source_line)));
        paint_printf(page.out, page.colour, PAINT_CODE, "  %d | %.*s", diagnosis->line, (int)line.size, line.data);
        buffer_putc(page.out, '\n');
    }
    wrap_paragraph(page.out, "  ", diagnosis->message ? diagnosis->message : "");
}

static void put_groups(Page page, const Report *report) {
    const char **progress = ARENA_NEW(page.arena, const char *, report->group_count);
    size_t width = 0;
    for (size_t i = 0; i < report->group_count; i++) {
        progress[i] = report_group_progress(report, &report->groups[i], page.arena);
        width = strlen(progress[i]) > width ? strlen(progress[i]) : width;
    }
    for (size_t i = 0; i < report->group_count; i++) {
        const GroupReport *group = &report->groups[i];
        if (group->total == 0)
            continue;
        buffer_printf(page.out, "  %-10s", group->name);
        paint_printf(page.out, page.colour, group->verdict == VERDICT_AC ? PAINT_GOOD : PAINT_BAD, "%-4s",
                     verdict_code(group->verdict));
        buffer_printf(page.out, " %-*s", group->max_score ? (int)width : 0, progress[i]);
        if (group->max_score)
            buffer_printf(page.out, "  %3d of %d points", group->score, group->max_score);
        if (group->verdict != VERDICT_AC && group->passed == group->total)
            buffer_puts(page.out, " (lost to a failure elsewhere)");
        buffer_putc(page.out, '\n');
    }
}

static void put_figures(Page page, const Report *report) {
    double cpu_ms = 0, memory_kib = 0;
    bool timed_out = false;
    for (size_t i = 0; i < report->test_count; i++) {
        cpu_ms = fmax(cpu_ms, report->tests[i].cpu_ms);
        memory_kib = fmax(memory_kib, (double)report->tests[i].memory_kib);
        timed_out |= report->tests[i].cpu_ms > report->time_limit_ms;
    }
    const char *origin =
        report->time_limit_origin ? arena_printf(page.arena, " (limit: %s)", report->time_limit_origin) : "";
    put_field(page, "time",
              timed_out ? arena_printf(page.arena, "over %.0f ms%s", report->time_limit_ms, origin)
                        : arena_printf(page.arena, "%.0f of %.0f ms%s", ceil(cpu_ms), report->time_limit_ms, origin));
    put_field(
        page, "memory",
        arena_printf(page.arena, "%.1f of %lld MiB", memory_kib / 1024, (long long)report->memory_limit_kib / 1024));
    const Complexity *complexity = report->complexity;
    if (!complexity)
        return;
    const char *shape = report->verdict == VERDICT_TLE ? complexity->measured.shape : NULL;
    put_field(page, "growth",
              arena_printf(page.arena, "%s%s time, %s space%s%s",
                           complexity->measured.is_lower_bound ? "at least " : "", complexity->measured.time,
                           complexity->measured.space, shape ? "; slowest on: " : "", shape ? shape : ""));
    put_field(page, "", complexity->advice);
}

static void put_checks(Page page, const Report *report) {
    SCOPED_BUFFER ran = {0};
    SCOPED_BUFFER skipped = {0};
    for (Check check = 0; check < CHECK_COUNT; check++) {
        Buffer *list = report->checks[check] ? &ran : &skipped;
        buffer_printf(list, "%s%s", list->size ? ", " : "", check_name(check));
    }
    if (skipped.size)
        buffer_printf(&ran, " (not run: %s)", skipped.data);
    put_field(page, "checks", buffer_view(&ran).data);
}

static const char *failure_heading(Page page, const char *test) {
    if (strcmp(test, HIDDEN_TEST) == 0)
        return "Failed a hidden test";
    if (strcmp(test, check_name(CHECK_SWEEP)) == 0)
        return "Failed the sweep of small inputs";
    if (strcmp(test, check_name(CHECK_SANITIZERS)) == 0)
        return "Failed under the sanitizers";
    if (strcmp(test, check_name(CHECK_FUZZING)) == 0)
        return "Failed on an input that fuzzing found";
    return arena_printf(page.arena, "Failed test %s", test);
}

static void put_failure(Page page, const Failure *failure, bool briefly) {
    const char *where = failure->test ? failure_heading(page, failure->test) : NULL;
    if (where)
        put_heading(page, where);
    else
        buffer_putc(page.out, '\n');
    wrap_paragraph(page.out, where ? "  " : "", failure->message);
    put_field(page, "shape", failure->shape);
    if (briefly)
        return;
    put_field(page, "input", shorten(page, failure->input));
    put_answers(page, failure->expected, failure->got, &failure->comparison);
    put_prints(page, failure->output);
}

static void put_play(Page page, const char *explanation_json) {
    SCOPED_JSON explanation = NULL;
    SCOPED_BUFFER play = {0};
    Error ignored;
    if (!explanation_json || !json_parse(bytes_of(explanation_json), &explanation, &ignored) ||
        cJSON_GetArraySize(json_get(explanation, "moves")) > PLAY_MOVES)
        return;
    explanation_play_to_text(explanation, "", &play);
    if (play.size)
        put_field(page, "best play", play.data);
}

static void put_counterexample(Page page, const Counterexample *counterexample, const Failure *failure) {
    put_heading(page, "Smallest failing input found");
    if (counterexample->message && failure && strcmp(counterexample->message, failure->message) != 0)
        wrap_paragraph(page.out, "  ", counterexample->message);
    put_field(page, "input", show_literal(page, counterexample->input_text));
    put_answers(page, counterexample->expected, counterexample->got, &counterexample->comparison);
    put_prints(page, counterexample->output);
    put_play(page, counterexample->explanation_json);
    if (counterexample->command)
        wrap_block(page.out, label(page, "repeat"), counterexample->command);
}

void report_to_text(const Report *report, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    Page page = {out, colour, &scratch};
    size_t start = out->size;
    put_verdict(page, report->verdict, verdict_title(report->verdict));
    if (report->verdict != VERDICT_IE)
        buffer_printf(out, ", %d of %d points", report->score, MAX_SCORE);
    if (report_is_partial(report))
        paint_printf(out, colour, PAINT_BAD, " (partial)");
    buffer_printf(out, "\n%s: %s", text_printable_name(report->problem, &scratch),
                  text_printable_name(report->submission, &scratch));
    if (style_name(report->style))
        buffer_printf(out, ", %s style", style_name(report->style));
    buffer_printf(out, "%s%s\n", report->seed ? ", seed " : "", report->seed ? report->seed : "");
    if (report->checks[CHECK_TESTS]) {
        buffer_putc(out, '\n');
        put_groups(page, report);
    }
    if (report->checks[CHECK_TESTS] && !report->is_for_exam) {
        put_figures(page, report);
        put_checks(page, report);
    }
    put_field(page, "partial", report->partial);
    put_compiler_output(page, report->compiler_output);
    /* Where a smaller input tells the same story, it alone is spelt out. */
    const Counterexample *smallest = report->counterexample;
    if (report->failure)
        put_failure(page, report->failure,
                    smallest && smallest->message && strcmp(smallest->message, report->failure->message) == 0);
    if (smallest)
        put_counterexample(page, smallest, report->failure);
    const char *input = smallest ? smallest->input_text : report->failure ? report->failure->input : NULL;
    if (report->whole_input.data && input && strlen(input) > VALUE_BYTES)
        put_field(page, "", "`grader judge --save-input FILE` writes the whole input.");
    put_diagnosis(page, report->diagnosis);
    if (report->warning_count)
        put_heading(page, report->warning_count == 1 ? "Warning" : "Warnings");
    for (size_t i = 0; i < report->warning_count; i++)
        wrap_paragraph(out, "  - ", report->warnings[i]);
    text_defuse_commands(out, start);
}

void custom_run_to_text(const CustomRun *custom, bool colour, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    Page page = {out, colour, &scratch};
    size_t start = out->size;
    const char *ran = custom->expected ? "Right on this input" : "It ran";
    put_verdict(page, custom->verdict, custom->verdict == VERDICT_AC ? ran : verdict_title(custom->verdict));
    buffer_putc(out, '\n');
    if (custom->message)
        wrap_paragraph(out, "  ", custom->message);
    put_field(page, "input", shorten(page, custom->input_text));
    put_answers(page, custom->expected, custom->got, &custom->comparison);
    if (custom->output)
        wrap_block(out, label(page, "prints"), custom->output);
    if (custom->verdict != VERDICT_CE)
        put_field(page, "used",
                  arena_printf(&scratch, "%.0f ms, %.1f MiB", ceil(custom->cpu_ms), (double)custom->memory_kib / 1024));
    put_compiler_output(page, custom->compiler_output);
    put_diagnosis(page, custom->diagnosis);
    text_defuse_commands(out, start);
}
