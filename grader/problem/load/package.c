#include "problem/load/package.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "problem/folder.h"
#include "problem/load/constants.h"
#include "problem/load/plain.h"
#include "problem/load/yaml_file.h"
#include "problem/markdown.h"
#include "problem/tokens.h"

#include <string.h>

/* What the format tells authors to expect when they state no limit. */
enum { TYPICAL_MEMORY_MIB = 2048 };

typedef struct {
    YamlFile *metadata;
    bool is_legacy;
    TokenRules rules; /* from problem.yaml */
} Package;

bool is_package(const char *folder) {
    SCOPED_ARENA scratch = {0};
    return file_exists(path_join(&scratch, folder, "problem.yaml")) ||
           folder_exists(path_join(&scratch, folder, "data/secret")) ||
           (folder_exists(path_join(&scratch, folder, "data/sample")) && !is_plain_folder(folder));
}

static bool refuse(const PlainLoader *loader, const char *feature) {
    loader->problem->is_unsupported = true;
    return fail_input(loader->error,
                      "the package \"%s\" needs %s, which this grader does not support; it judges pass-fail problems "
                      "with the default output validator",
                      loader->problem->id, feature);
}

/* As folder_read_text, with the package's constants filled in. */
static bool read_text(const PlainLoader *loader, const char *name, Arena *arena, Bytes *text) {
    const Package *package = loader->context;
    if (!folder_read_text(loader->folder, name, arena, text, loader->error))
        return false;
    if (text->data && !package->is_legacy)
        *text = constants_apply(package->metadata, *text, arena);
    return true;
}

static bool read_yaml(const PlainLoader *loader, const char *name, Arena *arena, YamlFile *file) {
    Bytes text;
    return read_text(loader, name, arena, &text) &&
           yaml_file_parse(path_join(arena, loader->folder, name), text, arena, file, loader->error);
}

static const char *words_of(const PlainLoader *loader, const YamlFile *file, const char *key) {
    return yaml_file_words(file, yaml_file_get(file, file->root, key), loader->arena);
}

static bool has_word(const PlainLoader *loader, const char *words, const char *word) {
    return strstr(arena_printf(loader->arena, " %s ", words), arena_printf(loader->arena, " %s ", word)) != NULL;
}

static bool has_files(const PlainLoader *loader, const char *subfolder) {
    SCOPED_ARENA scratch = {0};
    const char **names;
    size_t count;
    Error absent;
    if (!folder_list(path_join(&scratch, loader->folder, subfolder), &scratch, &names, &count, &absent))
        return false;
    for (size_t i = 0; i < count; i++)
        if (names[i][0] != '.')
            return true;
    return false;
}

static bool read_version(const PlainLoader *loader, Package *package) {
    const char *version = words_of(loader, package->metadata, "problem_format_version");
    package->is_legacy = !version[0] || has_word(loader, "legacy legacy-icpc", version);
    if (package->metadata->is_present && !package->metadata->root)
        plain_warn(loader, "its problem.yaml is empty, so it has the default limits and no tolerance");
    loader->problem->is_unsupported =
        !package->is_legacy && !has_word(loader, "2023-07-draft 2023-07 2025-09-draft 2025-09 draft", version);
    return !loader->problem->is_unsupported ||
           fail_input(loader->error, "%s: problem_format_version is \"%s\"; this grader reads legacy and 2025-09",
                      package->metadata->path, version);
}

/* Real packages carry keys of other tools, so only a typo in a key that changes verdicts is an error. */
static bool check_spelling(const PlainLoader *loader, const YamlFile *file, const yaml_node_t *mapping) {
    static const char *const KEYS[] = {"type",       "limits",          "validation",       "validator_flags",
                                       "time_limit", "time_multiplier", "time_multipliers", "time_resolution",
                                       "memory",     "output"};
    enum { FIRST_LIMIT = 4 };
    for (size_t i = 0; yaml_file_key(file, mapping, i); i++) {
        const char *key = yaml_file_words(file, yaml_file_key(file, mapping, i), loader->arena);
        const char *nearest = spelling_nearest(key, KEYS, COUNT_OF(KEYS));
        if (!nearest || strlen(key) > strlen(nearest) + 2 || strlen(nearest) > strlen(key) + 2)
            continue;
        if (mapping == file->root &&
            spelling_nearest(nearest, KEYS + FIRST_LIMIT, COUNT_OF(KEYS) - FIRST_LIMIT) == nearest)
            return fail_input(loader->error, "%s: no key \"%s\" at the top; indent \"%s\" under `limits:`", file->path,
                              key, nearest);
        if (strcmp(key, nearest) != 0)
            return fail_unknown(loader->error, "no key", key, &nearest, 1, NULL) ||
                   fail_within(loader->error, "%s", file->path);
    }
    return true;
}

static bool check_features(const PlainLoader *loader, const Package *package) {
    static const struct {
        const char *key, *word, *feature;
    } UNSUPPORTED[] = {
        {"type", "interactive", "interactive judging"},        {"validation", "interactive", "interactive judging"},
        {"type", "multi-pass", "multi-pass judging"},          {"validation", "multi-pass", "multi-pass judging"},
        {"type", "submit-answer", "submit-answer judging"},    {"type", "scoring", "scoring"},
        {"validation", "custom", "a custom output validator"},
    };
    const YamlFile *file = package->metadata;
    for (size_t i = 0; i < COUNT_OF(UNSUPPORTED); i++)
        if (has_word(loader, words_of(loader, file, UNSUPPORTED[i].key), UNSUPPORTED[i].word))
            return refuse(loader, UNSUPPORTED[i].feature);
    const char *type = words_of(loader, file, "type"), *validation = words_of(loader, file, "validation");
    if (type[0] && strcmp(type, "pass-fail") != 0)
        return refuse(loader, arena_printf(loader->arena, "the type \"%s\"", type));
    if (validation[0] && strcmp(validation, "default") != 0)
        return refuse(loader, arena_printf(loader->arena, "the validation \"%s\"", validation));
    if (has_files(loader, "output_validator") || (!package->is_legacy && has_files(loader, "output_validators")))
        return refuse(loader, "a custom output validator");
    const char *writes = words_of(loader, file, "allow_file_writing");
    if (writes[0] && has_word(loader, "true True TRUE yes Yes YES on On ON", writes))
        return refuse(loader, "file writing");
    if (has_files(loader, "static_validator"))
        return refuse(loader, "a static validator");
    if (has_files(loader, "include/c") || has_files(loader, "include/default"))
        return refuse(loader, "included files");
    const char *languages = words_of(loader, file, "languages");
    return !languages[0] || has_word(loader, languages, "all") || has_word(loader, languages, "c") ||
           refuse(loader, arena_printf(loader->arena, "another language than C (%s)", languages));
}

static bool read_limits(const PlainLoader *loader, const Package *package) {
    const YamlFile *file = package->metadata;
    const yaml_node_t *limits = yaml_file_get(file, file->root, "limits");
    Problem *problem = loader->problem;
    Error *error = loader->error;
    double memory_mib = TYPICAL_MEMORY_MIB, output_mib = 0, seconds = 0, resolution_s = 1;
    problem->time_multiplier = package->is_legacy ? 5 : 2;
    if (limits && limits->type != YAML_MAPPING_NODE)
        return fail_input(error, "%s: \"limits\" must hold indented lines such as `memory: 512`", file->path);
    if (!check_spelling(loader, file, limits) ||
        !yaml_file_number(file, limits, "memory", 1, 1024 * 1024, &memory_mib, error) ||
        !yaml_file_number(file, limits, "output", 0.001, 1024, &output_mib, error) ||
        !yaml_file_number(file, limits, "time_limit", 0.001, LONGEST_TIME_LIMIT_S, &seconds, error) ||
        !yaml_file_number(file, limits, "time_resolution", 0.001, LONGEST_TIME_LIMIT_S, &resolution_s, error) ||
        !yaml_file_number(file, limits, "time_multiplier", 1, 1000, &problem->time_multiplier, error) ||
        !yaml_file_number(file, yaml_file_get(file, limits, "time_multipliers"), "ac_to_time_limit", 1, 1000,
                          &problem->time_multiplier, error))
        return false;
    problem->memory_limit_kib = (int64_t)(memory_mib * 1024);
    problem->output_limit_bytes = (int64_t)(output_mib * 1024 * 1024);
    problem->time_resolution_ms = resolution_s * 1000;
    if (problem->time_limit_ms == 0 && seconds > 0) {
        problem->time_limit_ms = seconds * 1000;
        problem->time_limit_origin = "from time_limit in problem.yaml";
    }
    return true;
}

static bool apply_flags(const PlainLoader *loader, const YamlFile *file, const char *key, TokenRules *rules) {
    const yaml_node_t *flags = yaml_file_get(file, file->root, key);
    if (flags && flags->type == YAML_MAPPING_NODE)
        flags = yaml_file_get(file, flags, "flags");
    return token_rules_parse(yaml_file_words(file, flags, loader->arena), rules, loader->error) ||
           fail_within(loader->error, "%s: \"%s\"", file->path, key);
}

/* The nearest file that states flags replaces those of the folders above it; problem.yaml's always apply. */
static bool read_test_settings(PlainLoader *loader, const char *name, TokenRules *rules) {
    static const char *const FLAG_KEYS[] = {"output_validator_flags", "output_validator_args"};
    const Package *package = loader->context;
    SCOPED_ARENA scratch = {0};
    SCOPED_YAML file = {0};
    if (!read_yaml(loader, name, &scratch, &file))
        return false;
    if (!file.root)
        return true;
    if (words_of(loader, &file, "args")[0])
        return refuse(loader, "command-line arguments for its tests");
    const char *grader_flags = words_of(loader, &file, "grader_flags");
    if (strcmp(words_of(loader, &file, "grading"), "custom") == 0 || has_word(loader, grader_flags, "always_accept") ||
        has_word(loader, grader_flags, "accept_if_any_accepted") || has_word(loader, grader_flags, "ignore_sample"))
        return refuse(loader, "a custom grader, or grader flags that excuse failed tests");
    for (size_t i = 0; i < COUNT_OF(FLAG_KEYS); i++) {
        if (yaml_file_get(&file, file.root, FLAG_KEYS[i])) {
            *rules = package->rules;
            return apply_flags(loader, &file, FLAG_KEYS[i], rules);
        }
    }
    return true;
}

static bool adjust_rules(PlainLoader *loader, const char *name, bool is_test, TokenRules *rules) {
    SCOPED_ARENA scratch = {0};
    if (!is_test)
        return read_test_settings(loader, path_join(&scratch, name, "testdata.yaml"), rules) &&
               read_test_settings(loader, path_join(&scratch, name, "test_group.yaml"), rules);
    if (has_files(loader, arena_printf(&scratch, "%s.files", name)))
        return refuse(loader, "input files for its tests");
    return read_test_settings(loader, arena_printf(&scratch, "%s.yaml", name), rules);
}

static bool read_tests(PlainLoader *loader, Package *package) {
    package->rules = DEFAULT_TOKEN_RULES;
    if (!apply_flags(loader, package->metadata, "validator_flags", &package->rules))
        return false;
    TokenRules rules = package->rules;
    Problem *problem = loader->problem;
    if (!adjust_rules(loader, "data", false, &rules) ||
        (has_files(loader, "data/sample") && !plain_add_tests(loader, "data/sample", GROUP_OF_SAMPLES, rules)))
        return false;
    size_t samples = problem->test_file_count;
    if (has_files(loader, "data/secret") && !plain_add_tests(loader, "data/secret", GROUP_OF_TESTS, rules))
        return false;
    if (samples > 0 && problem->test_file_count == samples) {
        problem->groups[GROUP_OF_SAMPLES].weight = problem->groups[GROUP_OF_TESTS].weight;
        problem->group_count = 1;
        plain_warn(loader, "it has no tests under data/secret, so its samples alone decide the score");
    }
    return problem->test_file_count > 0 ||
           fail_input(loader->error, "the package \"%s\" has no NAME.in with NAME.ans under data/sample or data/secret",
                      problem->id);
}

static bool read_accepted(const PlainLoader *loader, const Package *package) {
    static const char FOLDER[] = "submissions/accepted";
    Problem *problem = loader->problem;
    const char **names;
    size_t count = 0;
    if (problem->time_limit_ms == 0 && has_files(loader, FOLDER) &&
        !folder_list(path_join(loader->arena, loader->folder, FOLDER), loader->arena, &names, &count, loader->error))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (names[i][0] == '.' || !text_ends_with(names[i], ".c"))
            continue;
        Source *source = ARENA_PUSH(loader->arena, problem->accepted, problem->accepted_count);
        if (!folder_read_source(loader->folder, path_join(loader->arena, FOLDER, names[i]), loader->arena, source,
                                loader->error))
            return false;
        if (!package->is_legacy)
            source->text = constants_apply(package->metadata, source->text, loader->arena);
    }
    return true;
}

/* LaTeX is shown as it is written. */
static void use_latex(const PlainLoader *loader, Bytes latex) {
    static const char COMMAND[] = "\\problemname{";
    Problem *problem = loader->problem;
    Buffer statement = {0};
    markdown_code_block(&statement, "latex", latex);
    problem->statement = buffer_finish(&statement, loader->arena).data;
    const char *name = strstr(latex.data, COMMAND);
    size_t size = name ? strcspn(name + strlen(COMMAND), "}\n") : 0;
    if (size > 0 && problem->title == problem->id)
        problem->title = text_printable((Bytes){name + strlen(COMMAND), size}, SIZE_MAX, loader->arena);
}

static bool read_statement(const PlainLoader *loader, const Package *package) {
    static const char *const FILES[] = {
        "statement/problem.en.md",  "problem_statement/problem.en.md",  "problem_statement/problem.md",
        "statement/problem.en.tex", "problem_statement/problem.en.tex", "problem_statement/problem.tex",
    };
    const YamlFile *file = package->metadata;
    const yaml_node_t *name = yaml_file_get(file, file->root, "name");
    const yaml_node_t *english = yaml_file_get(file, name, "en");
    const char *title = yaml_file_words(file, english ? english : name, loader->arena);
    if (title[0])
        loader->problem->title = title;
    for (size_t i = 0; i < COUNT_OF(FILES) && !loader->problem->statement[0]; i++) {
        Bytes text;
        if (!read_text(loader, FILES[i], loader->arena, &text))
            return false;
        if (text.data && text_ends_with(FILES[i], ".tex"))
            use_latex(loader, text);
        else if (text.data)
            loader->problem->statement = text.data;
    }
    return true;
}

bool package_load(const char *folder, const char *flags, Arena *arena, Problem *problem, Error *error) {
    SCOPED_YAML metadata = {0};
    Package package = {.metadata = &metadata, .is_legacy = true};
    PlainLoader loader = {.folder = folder,
                          .adjust_rules = adjust_rules,
                          .context = &package,
                          .problem = problem,
                          .arena = arena,
                          .error = error};
    return read_yaml(&loader, "problem.yaml", arena, &metadata) && read_version(&loader, &package) &&
           check_features(&loader, &package) && check_spelling(&loader, &metadata, metadata.root) &&
           plain_start(&loader, "sample", "secret") && read_limits(&loader, &package) &&
           read_tests(&loader, &package) && read_accepted(&loader, &package) && read_statement(&loader, &package) &&
           plain_finish(&loader, flags);
}
