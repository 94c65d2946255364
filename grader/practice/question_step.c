#include "practice/question_step.h"

#include "base/text.h"
#include "practice/code_step.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <string.h>

static bool prepare_complexity(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    Report report = {0};
    if (!step->stage->time && !step->stage->space) {
        AttemptFilter filter = {
            .interview = session->record.id, .stage = FIRST_STAGE_ID, .verdict = verdict_code(VERDICT_AC)};
        Attempt accepted;
        if (!history_last_attempt(session->history, filter, &step->arena, &accepted, error))
            return false;
        if (accepted.id == 0)
            return fail_input(error, "it is about your accepted code");
        if (!code_step_read_report(&accepted, &step->arena, &report, error))
            return false;
    }
    const Growth *measured = report.complexity ? &report.complexity->measured : NULL;
    step->quiz = quiz_of_complexity(step->stage, step->problem, measured, &step->arena);
    return true;
}

static bool prepare_quiz(Session *session, Error *error) {
    PracticeStep *step = &session->step;
    switch (step->stage->kind) {
    case STAGE_TABLE:
        return quiz_of_table(step->stage, step->problem, suite_oracle(step->suite), session->record.seed + step->number,
                             session->console.colour, &step->arena, &step->quiz, error);
    case STAGE_COMPLEXITY: return prepare_complexity(session, error);
    default: step->quiz = quiz_of_choice(step->stage, &step->arena); return true;
    }
}

bool question_step_prepare(Session *session, Error *error) {
    if (!prepare_quiz(session, error))
        return false;
    /* The problem's file may have changed while the interview was paused. */
    if (!question_step_current(session))
        session->step.record->next_question = 0;
    return true;
}

void question_step_present(Session *session) {
    if (session->step.quiz.exhibit)
        console_write(&session->console, bytes_of(session->step.quiz.exhibit));
}

const Question *question_step_current(const Session *session) {
    const PracticeStep *step = &session->step;
    size_t next = (size_t)step->record->next_question;
    return next < step->quiz.question_count ? &step->quiz.questions[next] : NULL;
}

static void say_marked(Session *session, Paint paint, const char *mark, const char *rest) {
    SCOPED_BUFFER line = {0};
    SCOPED_BUFFER text = {0};
    paint_printf(&line, session->console.colour, paint, "%s", mark);
    buffer_printf(&line, "%s%s", *rest ? " " : "", rest);
    wrap_paragraph(&text, "", line.data);
    console_write(&session->console, buffer_view(&text));
}

static const char *right_answer(const Question *question, Arena *arena) {
    const char *right = text_printable_name(question->right, arena);
    if (question->kind == ANSWER_CHOICE)
        return arena_printf(arena, "The answer is: %s.", right);
    return arena_printf(arena, "%s%s is %s.", question->kind == ANSWER_GROWTH ? "The " : "Cell ", question->label,
                        right);
}

static void show_model_answer(Session *session) {
    if (!session->step.stage->answer)
        return;
    console_write(&session->console, bytes_of("\n"));
    console_show(&session->console, session->step.stage->answer);
}

void question_step_reveal(Session *session) {
    PracticeStep *step = &session->step;
    for (size_t i = (size_t)step->record->next_question; i < step->quiz.question_count; i++)
        if (step->quiz.questions[i].right)
            console_say(&session->console, "%s", right_answer(&step->quiz.questions[i], &step->arena));
    show_model_answer(session);
}

static const char *describe_mistake(const Question *question, const char *answer, Arena *arena) {
    switch (question->kind) {
    case ANSWER_CELL: return "a wrong cell";
    case ANSWER_GROWTH:
        return arena_printf(arena, "said %s, where the %s is %s", answer, question->label, question->right);
    default: return arena_printf(arena, "answered \"%s\"", answer);
    }
}

static void pass_question(PracticeStep *step) {
    step->record->wrong_answers = 0;
    if ((size_t)++step->record->next_question < step->quiz.question_count)
        return;
    step->record->outcome = step->record->missed_any ? OUTCOME_MISSED : OUTCOME_UNCHECKED;
    for (size_t i = 0; i < step->quiz.question_count; i++)
        if (step->quiz.questions[i].right && !step->record->missed_any)
            step->record->outcome = OUTCOME_PASSED;
}

static bool mark(Session *session, const Question *question, const char *answer, Arena *scratch, Error *error) {
    StageRecord *record = session->step.record;
    bool is_wrong = question->right && strcmp(answer, question->right) != 0;
    bool gives_up = is_wrong && ++record->wrong_answers >= question->chances;
    record->tries++;
    record->missed_any = record->missed_any || gives_up;
    if (!is_wrong || gives_up)
        pass_question(&session->step);
    if (!session_save(session, NULL, is_wrong ? describe_mistake(question, answer, scratch) : NULL, error))
        return false;

    if (!question->right)
        say_marked(session, PAINT_WARN, "Noted,",
                   arena_printf(scratch, "%s. Your code was not measured, so I cannot check that.", answer));
    else if (gives_up)
        say_marked(session, PAINT_BAD, "No.", right_answer(question, scratch));
    else if (is_wrong)
        say_marked(
            session, PAINT_BAD, "Not quite.",
            arena_printf(scratch, "%s%sTry once more.", question->evidence ?: "", question->evidence ? " " : ""));
    else
        say_marked(session, PAINT_GOOD, "Right.",
                   question->kind == ANSWER_GROWTH ? right_answer(question, scratch) : "");
    if (record->outcome != OUTCOME_OPEN)
        show_model_answer(session);
    return true;
}

/* Splits "O(n^2) time, O(n) space", in either order. */
static bool split_claims(const char *typed, Arena *arena, const char **time, const char **space) {
    static const char *const separators[] = {", and ", " and ", ",", ";"};
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        const char *found = strcasestr(typed, separators[i]);
        if (!found)
            continue;
        const char *first = arena_copy(arena, typed, (size_t)(found - typed));
        const char *second = found + strlen(separators[i]);
        bool space_first = strcasestr(first, "space") || strcasestr(second, "time");
        *time = space_first ? second : first;
        *space = space_first ? first : second;
        return true;
    }
    return false;
}

/* A formula or a sentence, rather than a value. */
static bool is_rule(const char *typed) {
    const char *space = strchr(typed, ' ');
    return strchr(typed, '[') || strchr(typed + 1, '(') || (space && strchr(space + 1, ' '));
}

static const char *without_spaces(const char *text, Arena *arena) {
    char *kept = arena_strdup(arena, text), *end = kept;
    for (; *text; text++)
        if (*text != ' ' && *text != ';')
            *end++ = *text;
    *end = '\0';
    return kept;
}

/* A rule can be put in too many ways to be marked wrong, so it is the cells that test it. */
static void acknowledge_rule(Session *session, const Question *question, const char *typed, Arena *scratch) {
    const char *model = without_spaces(session->step.stage->answer ?: "", scratch),
               *rule = without_spaces(typed, scratch);
    const char *found = strstr(model, rule);
    bool is_model = found && found > model && strchr("\n=", found[-1]) && strchr("\n", found[strlen(rule)]);
    say_marked(session, is_model ? PAINT_GOOD : PAINT_WARN, is_model ? "Right." : "Noted.",
               arena_printf(scratch, "%s what does it give for cell %s?",
                            is_model ? "Now use it:" : "The table will test your rule:", question->label));
}

bool question_step_answer(Session *session, const char *typed, bool *understood, Error *error) {
    SCOPED_ARENA scratch = {0};
    const Quiz *quiz = &session->step.quiz;
    const Question *question = question_step_current(session);
    const Question *following = question + 1 < quiz->questions + quiz->question_count ? question + 1 : NULL;
    const char *typed_next = NULL;
    if (question->kind == ANSWER_CELL && is_rule(typed) && !quiz_read_answer(quiz, question, typed, &scratch)) {
        acknowledge_rule(session, question, typed, &scratch);
        return *understood = true;
    }
    if (question->kind == ANSWER_GROWTH && following)
        split_claims(typed, &scratch, &typed, &typed_next);
    const char *answer = quiz_read_answer(quiz, question, typed, &scratch);
    const char *next_answer = typed_next ? quiz_read_answer(quiz, following, typed_next, &scratch) : NULL;
    *understood = answer && (!typed_next || next_answer);
    if (!*understood)
        return true;
    if (quiz_restate(quiz, typed, &scratch))
        console_say(&session->console, "In terms of n alone, on the worst inputs, that is `%s`.", answer);
    return mark(session, question, answer, &scratch, error) &&
           (!next_answer || question_step_current(session) != following ||
            mark(session, following, next_answer, &scratch, error));
}
