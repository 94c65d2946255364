#include "toolchain/recipe.h"

#include "base/cache.h"
#include "base/text.h"

#include <string.h>

#define PLACEHOLDER "placeholder.o"

/* Words are apart by spaces, and may be in double quotes with backslash escapes. NULL at the end of the line. */
static const char *next_word(const char **at, Arena *arena) {
    *at += strspn(*at, " ");
    if (**at == '\0' || **at == '\n')
        return NULL;
    Buffer word = {0};
    for (bool is_quoted = false; **at && **at != '\n' && (is_quoted || **at != ' '); ++*at) {
        if (**at == '"')
            is_quoted = !is_quoted;
        else
            buffer_putc(&word, **at == '\\' && (*at)[1] ? *++*at : **at);
    }
    return buffer_finish(&word, arena).data;
}

/* The link command is the one line that starts with a space. */
static bool parse(const char *answer, Arena *arena, Recipe *recipe) {
    const char *at = strstr(answer, "\n ");
    if (!at)
        return false;
    at++;
    next_word(&at, arena);
    Command kept = {0};
    size_t objects_at = 0;
    for (const char *word; (word = next_word(&at, arena));) {
        if (strcmp(word, "-plugin") == 0 || strcmp(word, "-o") == 0)
            next_word(&at, arena);
        else if (strcmp(word, PLACEHOLDER) == 0)
            objects_at = kept.count;
        else if (!text_starts_with(word, "-plugin-opt") && !text_starts_with(word, "--build-id"))
            command_add(&kept, arena, word);
    }
    if (objects_at > 0)
        *recipe = (Recipe){kept.words, kept.count, objects_at, .is_clang = strstr(answer, "clang version") != NULL};
    return objects_at > 0;
}

static bool learn(const Workshop *workshop, const char *flags, Recipe *recipe, Error *error) {
    Toolchain *toolchain = workshop->toolchain;
    Digest key = hash_of(bytes_of(arena_printf(workshop->arena, "%s %s", toolchain->digest.hex, flags)));
    Bytes answer;
    if (cache_get("recipes", key, workshop->arena, &answer) && parse(answer.data, &toolchain->arena, recipe))
        return true;

    Command command = {0};
    command_add(&command, workshop->arena, toolchain->compiler);
    command_add_all(&command, workshop->arena, flags);
    command_add_all(&command, workshop->arena, "-### -no-pie " PLACEHOLDER " -lm");
    RunResult run;
    if (!workshop_write(workshop, PLACEHOLDER, bytes_of(""), error) || !workshop_run(workshop, command, &run, error))
        return false;
    answer = bytes_copy(workshop->arena, run.errors);
    if (!tool_succeeded(&run) || !parse(answer.data, &toolchain->arena, recipe))
        return tool_fail(toolchain->compiler, "serve as the C compiler", &run, error);
    cache_put("recipes", key, answer);
    return true;
}

bool recipe_for(const Workshop *workshop, Flavor flavor, const Recipe **recipe, Error *error) {
    Toolchain *toolchain = workshop->toolchain;
    bool is_sanitized = flavor == FLAVOR_SANITIZED;
    Recipe *wanted = is_sanitized ? &toolchain->sanitized_recipe : &toolchain->static_recipe;
    pthread_mutex_lock(&toolchain->lock);
    bool is_known =
        wanted->words || learn(workshop, is_sanitized ? "-fsanitize=address,undefined" : "-static", wanted, error);
    pthread_mutex_unlock(&toolchain->lock);
    *recipe = wanted;
    return is_known;
}
