#include "targets.h"

#include "base/text.h"

#include <string.h>

static const FuzzTarget TARGETS[] = {
    {"channel", fuzz_channel, "tests/fuzz/seeds/channel/*"},
    {"claim", fuzz_claim, "tests/fuzz/seeds/claim/*"},
    {"fault", fuzz_fault, "tests/fuzz/seeds/fault/*"},
    {"object", fuzz_object, "build/fuzz/seed.o"},
    {"package", fuzz_package, "tests/fuzz/seeds/package/*"},
    {"problem", fuzz_problem, "{{tests/problems,problems}/*/problem.json,tests/fuzz/seeds/problem/*}"},
    {"report", fuzz_report, "tests/fuzz/seeds/report/*"},
    {"sheet", fuzz_sheet, "tests/fuzz/seeds/sheet/*"},
    {"source", fuzz_source, "{tests/problems/*/submissions/*,submissions/*/CE}/*.c"},
    {"tokens", fuzz_tokens, "tests/fuzz/seeds/tokens/*"},
    {"trace", fuzz_trace, "tests/fuzz/seeds/trace/*"},
    {"values", fuzz_values, "tests/fuzz/seeds/values/*"},
};

const FuzzTarget *fuzz_target_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(TARGETS); i++)
        if (strcmp(TARGETS[i].name, name) == 0)
            return &TARGETS[i];
    return NULL;
}

bool fuzz_find_seeds(const FuzzTarget *target, glob_t *files) {
    return glob(target->seeds, GLOB_BRACE, NULL, files) == 0;
}

Bytes fuzz_take(Bytes *data, char separator, Arena *arena) {
    const char *end = memchr(data->data, separator, data->size);
    Bytes part = {data->data, end ? (size_t)(end - data->data) : data->size};
    size_t used = part.size + (end != NULL);
    *data = (Bytes){data->data + used, data->size - used};
    return bytes_copy(arena, part);
}

bool fuzz_is_utf8(const char *text) { return text_valid_prefix(bytes_of(text)) == strlen(text); }

bool fuzz_is_refusal(const Error *error) { return error->kind == ERROR_INPUT && error->message[0] != '\0'; }
