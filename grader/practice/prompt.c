#include "practice/prompt.h"

#include "base/file.h"
#include "base/spelling.h"
#include "base/text.h"
#include "judge/custom_run.h"
#include "judge/debug_file.h"
#include "practice/code_step.h"
#include "practice/editor.h"
#include "practice/question_step.h"
#include "practice/short_explanation.h"
#include "practice/step.h"
#include "report/fix.h"
#include "report/paint.h"
#include "report/text.h"
#include "value/literal.h"

#include <string.h>
#include <strings.h>

enum { INPUT_FILE_LIMIT_BYTES = 64 * 1024 * 1024 };

/* `operand` is the rest of the line. */
typedef bool (*PromptAction)(Session *session, const char *operand, Arena *scratch, Error *error);

typedef struct {
    const char *name;
    const char *alias;
    const char *operand; /* NULL if it takes none */
    const char *help;
    PromptAction action;
} PromptCommand;

static bool is_coding(const Session *session) { return session->step.stage->kind == STAGE_CODE; }

static bool do_judge(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch;
    if (is_coding(session))
        return code_step_judge(session, false, error);
    console_say(&session->console, "This step has no code to judge. Answer the question, or `skip` it.");
    return true;
}

static bool do_edit(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch;
    if (!is_coding(session))
        console_say(&session->console, "This step has no code to edit. Answer the question, or `skip` it.");
    else if (!session->console.editor)
        console_say(&session->console, "An editor needs a terminal.");
    else if (!editor_run(session->step.record->file, error))
        session_warn(session, error);
    else if (watch_saved(&session->step.watch))
        return code_step_judge(session, true, error);
    return true;
}

/* The whole of the input on which the last attempt failed; empty if there is none. */
static bool read_failing_input(const PracticeStep *step, Arena *scratch, Bytes *input, Error *error) {
    const Report *report = &step->judged.report;
    TestData data = {.input = report->whole_input};
    size_t count;
    const TestCase *tests = suite_tests(step->suite, &count);
    /* A report from the history has only the test's name. */
    for (size_t i = 0; i < count && !data.input.data && report->failure && report->failure->test; i++)
        if (strcmp(tests[i].name, report->failure->test) == 0 && !suite_read(step->suite, i, scratch, &data, error))
            return false;
    Buffer text = {0};
    bool is_read = !data.input.data || input_write_whole(step->problem, STYLE_FUNCTION, data.input, &text, error);
    *input = buffer_finish(&text, scratch);
    return is_read;
}

/* What was typed; else the input that failed last, or the first example. */
static bool choose_input(const PracticeStep *step, const char *operand, Arena *scratch, Bytes *input, Error *error) {
    if (operand[0] == '@')
        return file_read_text(operand + 1, INPUT_FILE_LIMIT_BYTES, scratch, input, error);
    const Counterexample *counterexample = step->judged.report.counterexample;
    Bytes failing;
    if (!read_failing_input(step, scratch, &failing, error))
        return false;
    if (*operand) {
        *input = bytes_of(operand);
    } else if (counterexample && counterexample->input_text) {
        *input = bytes_of(counterexample->input_text);
    } else if (failing.size > 0) {
        *input = failing;
    } else if (step->problem->example_count > 0) {
        Buffer text = {0};
        literal_write_arguments(&step->problem->signature, step->problem->examples[0].arguments, &text);
        *input = buffer_finish(&text, scratch);
    } else {
        return fail_input(error, "give an input after the command, or @FILE");
    }
    return true;
}

static bool do_run(Session *session, const char *operand, Arena *scratch, Error *error) {
    PracticeStep *step = &session->step;
    const char *file = is_coding(session) ? step->record->file : session_stage_record(session, FIRST_STAGE_ID)->file;
    Bytes input;
    Source source;
    CustomRun custom;
    if (!choose_input(step, operand, scratch, &input, error) || !source_load(file, scratch, &source, error))
        return session_warn(session, error);
    source.name = path_name(file);
    if (!judge_custom_run(step->suite, &source, input, &session->options->judge, scratch, &custom, error))
        return session_warn(session, error);
    SCOPED_BUFFER text = {0};
    custom_run_to_text(&custom, session->console.colour, &text);
    console_write(&session->console, buffer_view(&text));
    return true;
}

static bool do_explain(Session *session, const char *operand, Arena *scratch, Error *error) {
    PracticeStep *step = &session->step;
    if (step->problem->kind != PROBLEM_TYPED) {
        console_say(&session->console, "This problem has only its tests, and nothing to explain them with.");
        return true;
    }
    Oracle *oracle = suite_oracle(step->suite);
    Bytes typed, input;
    SCOPED_JSON explanation = NULL;
    if (!choose_input(step, operand, scratch, &typed, error) ||
        !oracle_read_input(oracle, typed, scratch, &input, error) ||
        !oracle_explain(oracle, input, &explanation, error))
        return session_warn(session, error);
    /* It may show the very cells that are asked for. */
    if (step->stage->kind == STAGE_TABLE) {
        step->record->hints++;
        if (!session_save(session, NULL, NULL, error))
            return false;
    }
    SCOPED_BUFFER text = {0};
    short_explanation_to_text(explanation, session->console.colour, &text);
    console_write(&session->console, buffer_view(&text));
    return true;
}

/* Seeing the solution of a stage that is still open counts as help. */
static bool reveal_solution(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    if (!step->interview.solution && !step->interview.editorial) {
        console_say(&session->console, "This problem comes without a solution.");
        return true;
    }
    step->record->saw_solution = step->record->saw_solution || is_coding(session);
    if (!session_save(session, NULL, NULL, error))
        return false;
    session_show_solution(session, &step->interview);
    return true;
}

static bool do_solution(Session *session, const char *operand, Arena *scratch, Error *error) {
    if (*operand == '\0' || strcmp(operand, session->step.problem->id) == 0)
        return reveal_solution(session, error);
    for (size_t i = 0; i < session->record.stage_count; i++) {
        const char *id = session->record.stages[i].problem;
        if (!id || strcmp(id, operand) != 0)
            continue;
        const Problem *problem;
        Interview interview;
        if (!session_find_problem(session, id, scratch, &problem, error) ||
            !interview_load(problem, scratch, &interview, error))
            return session_warn(session, error);
        session_show_solution(session, &interview);
        return true;
    }
    console_say(&session->console, "No step so far was about that problem. Type `solution` alone for this step's.");
    return true;
}

/* The hint for the last failure, unless the last such hint was about the same mistake. */
static const char *take_failure_hint(Session *session, Arena *scratch) {
    PracticeStep *step = &session->step;
    const LastAttempt *judged = &step->judged;
    if (!judged->source.data || judged->report.verdict == VERDICT_AC)
        return NULL;
    Advice advice = advice_for_failure(&step->interview, &judged->report, judged->source, scratch);
    if (!advice.hint || (step->record->hinted_mistake && strcmp(step->record->hinted_mistake, advice.mistake) == 0))
        return NULL;
    step->record->hinted_mistake = arena_strdup(session->arena, advice.mistake);
    return arena_printf(scratch, "**About your last attempt:** %s", advice.hint);
}

/* For a last attempt that a small edit mends: first where, then what. */
static const char *take_fix_hint(Session *session, Arena *scratch) {
    PracticeStep *step = &session->step;
    LastAttempt *judged = &step->judged;
    if (!judged->source.data || judged->report.verdict == VERDICT_AC)
        return NULL;
    if (!judged->was_searched) {
        Source source = {.name = path_name(step->record->file), .text = judged->source};
        Error error;
        console_set_status(&session->console, "Looking for a small fix ...");
        if (!fix_find(step->suite, &source, &judged->report, &session->options->judge, &judged->arena, &judged->fix,
                      &error))
            session_warn(session, &error);
        judged->was_searched = true;
    }
    if (judged->fix.edit_count == 0 || judged->fix_hints_given == 2)
        return NULL;
    if (judged->fix_hints_given++ == 0)
        return arena_printf(scratch, "**You are close.** %s The next `hint` shows it.",
                            fix_hint_lines(&judged->fix, scratch));
    return fix_hint_change(&judged->fix, scratch);
}

static const char *take_next_hint(Session *session, Arena *scratch) {
    PracticeStep *step = &session->step;
    Texts hints = step->stage->hints.count > 0 || !is_coding(session) ? step->stage->hints : step->interview.hints;
    size_t next = (size_t)step->record->next_hint;
    if (next >= hints.count)
        return NULL;
    step->record->next_hint++;
    bool solution_follows = next + 1 == hints.count && is_coding(session) && step->interview.solution;
    return arena_printf(scratch, "**Hint %zu of %zu:** %s%s", next + 1, hints.count, hints.items[next],
                        solution_follows ? "\n\nThe next `hint` shows the whole solution." : "");
}

static bool do_hint(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand;
    const char *hint = take_failure_hint(session, scratch) ?: take_fix_hint(session, scratch) ?: take_next_hint(session, scratch);
    if (!hint && is_coding(session))
        return reveal_solution(session, error);
    if (!hint) {
        console_say(&session->console, "There is no hint left for this one. Type `skip` to see the answer.");
        return true;
    }
    session->step.record->hints++;
    if (!session_save(session, NULL, NULL, error))
        return false;
    console_show(&session->console, hint);
    return true;
}

static bool do_skip(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch;
    session->step.record->outcome = OUTCOME_SKIPPED;
    if (!session_save(session, NULL, NULL, error))
        return false;
    /* Code that is skipped comes back for review, and is not spoilt. */
    if (!is_coding(session))
        question_step_reveal(session);
    return true;
}

static bool do_show(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch, (void)error;
    step_present(session, is_coding(session));
    return true;
}

static bool do_pause(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch, (void)error;
    session->state = SESSION_PAUSED;
    return true;
}

static bool do_quit(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)scratch, (void)error;
    session->state = SESSION_OVER;
    return true;
}

static bool do_help(Session *session, const char *operand, Arena *scratch, Error *error);

static const PromptCommand COMMANDS[] = {
    {"judge", "submit", NULL, "judge your file now, as a save does", do_judge},
    {"edit", NULL, NULL, "open your file in $EDITOR, in this terminal", do_edit},
    {"run", NULL, "[INPUT]", "run your code on an input, or on the last that failed", do_run},
    {"hint", NULL, NULL, "one that fits your last failure, or else the next one", do_hint},
    {"explain", NULL, "[INPUT]", "the table and the best play for an input", do_explain},
    {"solution", NULL, "[PROBLEM]", "the editorial and the reference solution", do_solution},
    {"show", NULL, NULL, "the task again", do_show},
    {"skip", NULL, NULL, "go on to the next step", do_skip},
    {"pause", NULL, NULL, "leave, and resume another time; Ctrl-C does the same", do_pause},
    {"quit", "exit", NULL, "end the interview, and see the debrief", do_quit},
    {"help", "?", NULL, "this list; an empty line shows the time left", do_help},
};

static bool do_help(Session *session, const char *operand, Arena *scratch, Error *error) {
    (void)operand, (void)error;
    SCOPED_BUFFER text = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const char *usage = arena_printf(scratch, "%s %s", COMMANDS[i].name, COMMANDS[i].operand ?: "");
        paint_printf(&text, session->console.colour, PAINT_CODE, "  %-20s", usage);
        buffer_printf(&text, "%s\n", COMMANDS[i].help);
    }
    console_write(&session->console, buffer_view(&text));
    return true;
}

static const PromptCommand *find_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcasecmp(word, COMMANDS[i].name) == 0 || (COMMANDS[i].alias && strcasecmp(word, COMMANDS[i].alias) == 0))
            return &COMMANDS[i];
    return NULL;
}

static void ask_again(Session *session, const char *word) {
    const char *names[COUNT_OF(COMMANDS)];
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        names[i] = COMMANDS[i].name;
    const char *nearest = strlen(word) > 2 ? spelling_nearest(word, names, COUNT_OF(names)) : NULL;
    const Question *question = question_step_current(session);
    if (question)
        console_say(&session->console, "I could not read that. Give %s, or type `%s`.", quiz_answer_form(question),
                    nearest ?: "help");
    else if (nearest)
        console_say(&session->console, "That is no command; did you mean \"`%s`\"?", nearest);
    else
        console_say(&session->console, "That is no command. Type `help` for the list.");
}

bool prompt_run_command(Session *session, const char *line, Error *error) {
    if (*line == '\0')
        return true;
    SCOPED_ARENA scratch = {0};
    size_t word_size = strcspn(line, " \t[");
    const char *word = arena_copy(&scratch, line, word_size);
    const char *operand = line + word_size + strspn(line + word_size, " \t");
    const PromptCommand *command = find_command(word);
    if (command && (command->operand || *operand == '\0'))
        return command->action(session, operand, &scratch, error);
    bool understood = false;
    if (question_step_current(session) && !question_step_answer(session, line, &understood, error))
        return false;
    if (!understood)
        ask_again(session, word);
    return true;
}
