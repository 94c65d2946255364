/* A Verification as text and as JSON. */
#include "authoring/verify.h"

#include "base/text.h"
#include "report/paint.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { VERIFICATION_FORMAT = 1, STANDING_WIDTH = 8, CHECK_WIDTH = 11 };

static const struct {
    const char *name;
    Paint paint;
} STANDINGS[] = {
    [SEVERITY_OK] = {"ok", PAINT_GOOD},
    [SEVERITY_WARNING] = {"warning", PAINT_WARN},
    [SEVERITY_FAILED] = {"failed", PAINT_BAD},
};

static const struct {
    const char *name;
    const char *heading; /* NULL for those that the text does not list */
} STATUSES[MUTANT_STATUS_COUNT] = {
    [MUTANT_UNCOMPILED] = {"uncompiled", NULL},
    [MUTANT_REJECTED] = {"rejected", NULL},
    [MUTANT_UNCONFIRMED] = {"unconfirmed", "Mutants that failed only once"},
    [MUTANT_EQUIVALENT] = {"equivalent", "Survivors that nothing shows to be wrong"},
    [MUTANT_WRONG] = {"wrong", "Survivors that are wrong"},
};

static void write_remark(const Remark *remark, bool colour, Buffer *out) {
    buffer_puts(out, "  ");
    paint_printf(out, colour, STANDINGS[remark->severity].paint, "%-*s", STANDING_WIDTH,
                 STANDINGS[remark->severity].name);
    buffer_printf(out, " %-*s ", CHECK_WIDTH, remark->check);
    for (const char *at = remark->message; *at; at++) {
        buffer_putc(out, *at);
        if (*at == '\n')
            buffer_printf(out, "  %*s %*s ", STANDING_WIDTH, "", CHECK_WIDTH, "");
    }
    buffer_putc(out, '\n');
}

static void write_mutants(const Verification *verification, MutantStatus status, bool colour, Buffer *out) {
    size_t listed = 0;
    for (size_t i = 0; i < verification->mutant_count; i++) {
        const Mutant *mutant = &verification->mutants[i];
        if (mutant->status != status)
            continue;
        if (listed++ == 0)
            paint_printf(out, colour, PAINT_BOLD, "\n%s\n", STATUSES[status].heading);
        buffer_printf(out, "  %s:%d: `%s` ", mutant->file, mutant->line, mutant->before);
        if (*mutant->after == '\0' || strcmp(mutant->after, ";") == 0)
            buffer_puts(out, "dropped");
        else
            buffer_printf(out, "changed to `%s`", mutant->after);
        if (mutant->evidence)
            buffer_printf(out, "; fails on %s", mutant->evidence);
        buffer_putc(out, '\n');
        if (strcmp(mutant->code, ";") != 0)
            paint_printf(out, colour, PAINT_DIM, "      %s\n", mutant->code);
    }
}

static void write_fuzzed_inputs(const Verification *verification, bool colour, Buffer *out) {
    size_t listed = 0;
    for (size_t i = 0; i < verification->mutant_count; i++) {
        const Mutant *mutant = &verification->mutants[i];
        if (!mutant->input)
            continue;
        if (listed++ == 0)
            paint_printf(out, colour, PAINT_BOLD, "\nInputs worth adding as tests\n");
        buffer_printf(out, "  %s\n", mutant->input);
        paint_printf(out, colour, PAINT_DIM, "      rejects %s:%d as %s\n", mutant->file, mutant->line, mutant->code);
    }
}

void verification_to_text(const Verification *verification, bool colour, Buffer *out) {
    size_t start = out->size;
    size_t failures = verification_count(verification, SEVERITY_FAILED);
    size_t warnings = verification_count(verification, SEVERITY_WARNING);
    paint_printf(out, colour, failures ? PAINT_BAD : PAINT_GOOD, "%s %s", verification->problem,
                 failures ? "does not verify" : "verifies");
    if (warnings > 0)
        buffer_printf(out, ", with %zu warning%s", warnings, warnings == 1 ? "" : "s");
    paint_printf(out, colour, PAINT_DIM, " (seed %" PRIu64 ")\n\n", verification->seed);
    for (size_t i = 0; i < verification->remark_count; i++)
        write_remark(&verification->remarks[i], colour, out);
    for (int status = MUTANT_STATUS_COUNT - 1; status >= 0; status--)
        if (STATUSES[status].heading)
            write_mutants(verification, (MutantStatus)status, colour, out);
    write_fuzzed_inputs(verification, colour, out);
    text_defuse_commands(out, start);
}

static void add_mutant(cJSON *list, const Mutant *mutant) {
    cJSON *item = json_push_object(list);
    json_add_text(item, "file", mutant->file);
    cJSON_AddNumberToObject(item, "line", mutant->line);
    json_add_text(item, "kind", mutant->kind);
    json_add_text(item, "before", mutant->before);
    json_add_text(item, "after", mutant->after);
    json_add_text(item, "code", mutant->code);
    json_add_text(item, "verdict", verdict_code(mutant->verdict));
    json_add_text(item, "fate", STATUSES[mutant->status].name);
    json_add_text(item, "evidence", mutant->evidence);
    json_add_text(item, "input", mutant->input);
}

cJSON *verification_to_json(const Verification *verification) {
    SCOPED_ARENA scratch = {0};
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", VERIFICATION_FORMAT);
    json_add_text(json, "problem", verification->problem);
    json_add_text(json, "seed", arena_printf(&scratch, "%" PRIu64, verification->seed));
    cJSON_AddBoolToObject(json, "verified", verification_count(verification, SEVERITY_FAILED) == 0);

    cJSON *list = cJSON_AddArrayToObject(json, "checks");
    for (size_t i = 0; i < verification->remark_count; i++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "check", verification->remarks[i].check);
        json_add_text(item, "status", STANDINGS[verification->remarks[i].severity].name);
        json_add_text(item, "message", verification->remarks[i].message);
    }
    list = cJSON_AddArrayToObject(json, "solutions");
    for (size_t i = 0; i < verification->solution_count; i++) {
        const CheckedSolution *solution = &verification->solutions[i];
        cJSON *item = json_push_object(list);
        json_add_text(item, "file", solution->name);
        json_add_text(item, "expected", verdict_code(solution->expected));
        json_add_text(item, "verdict", verdict_code(solution->verdict));
        cJSON_AddNumberToObject(item, "cpu_ms", round(solution->cpu_ms * 10) / 10);
    }
    list = verification->mutant_count > 0 ? cJSON_AddArrayToObject(json, "mutants") : NULL;
    for (size_t i = 0; i < verification->mutant_count; i++)
        add_mutant(list, &verification->mutants[i]);
    return json;
}
