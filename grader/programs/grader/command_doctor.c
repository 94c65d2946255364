#include "base/machine.h"
#include "judge/doctor.h"
#include "programs/grader/handlers.h"
#include "programs/options/setup.h"
#include "report/paint.h"

enum { HEALTH_WIDTH = 9, NAME_WIDTH = 16 };

static const struct {
    const char *word;
    Paint paint;
} HEALTHS[] = {
    [HEALTH_OK] = {"ok", PAINT_GOOD},
    [HEALTH_LIMITED] = {"limited", PAINT_WARN},
    [HEALTH_FAILED] = {"failed", PAINT_BAD},
};

static bool print_text(const Invocation *invocation, const DoctorReport *report, Error *error) {
    SCOPED_BUFFER text = {0};
    bool colour = output_has_colour(invocation);
    for (const Observation *seen = report->observations; seen < report->observations + report->count; seen++) {
        paint_printf(&text, colour, HEALTHS[seen->health].paint, "%-*s", HEALTH_WIDTH, HEALTHS[seen->health].word);
        buffer_printf(&text, "%-*s%s\n", NAME_WIDTH, seen->name, seen->detail);
        if (seen->advice)
            buffer_printf(&text, "%*s%s\n", HEALTH_WIDTH + NAME_WIDTH, "", seen->advice);
    }
    int cores = machine_cores();
    if (report->is_ready)
        buffer_printf(&text, "\nThis machine can judge, on %d core%s.\n", cores, cores == 1 ? "" : "s");
    else
        buffer_puts(&text, "\nThis machine cannot judge until what failed is mended.\n");
    return write_output(invocation, buffer_view(&text), error);
}

static bool print_json(const Invocation *invocation, const DoctorReport *report, Error *error) {
    SCOPED_JSON json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "format", 1);
    cJSON_AddBoolToObject(json, "ready", report->is_ready);
    cJSON_AddNumberToObject(json, "cores", machine_cores());
    json_add_text(json, "compiler", report->compiler);
    json_add_text(json, "confinement", report->confinement);
    json_add_text(json, "listening", report->listening);
    if (report->landlock_abi > 0)
        cJSON_AddNumberToObject(json, "landlock_abi", report->landlock_abi);
    cJSON *list = cJSON_AddArrayToObject(json, "checks");
    for (const Observation *seen = report->observations; seen < report->observations + report->count; seen++) {
        cJSON *item = json_push_object(list);
        json_add_text(item, "name", seen->name);
        json_add_text(item, "state", HEALTHS[seen->health].word);
        json_add_text(item, "detail", seen->detail);
        json_add_text(item, "advice", seen->advice);
    }
    return write_json_output(invocation, json, error);
}

bool command_doctor(const Invocation *invocation, ExitStatus *status, Error *error) {
    enum { TEXT, JSON };
    static const char *const FORMATS[] = {[TEXT] = "text", [JSON] = "json", NULL};
    size_t format;
    if (!option_choice(invocation, OPTION_FORMAT, FORMATS, &format, error))
        return false;
    SandboxOptions options = {.allow_unconfined_tools = option_given(invocation, OPTION_UNCONFINED_COMPILER)};
    DoctorReport report = doctor_run(options, invocation->arena);
    *status = report.is_ready ? STATUS_ACCEPTED : STATUS_FAILED;
    return format == JSON ? print_json(invocation, &report, error) : print_text(invocation, &report, error);
}
