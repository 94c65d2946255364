#include "practice/quiz.h"

#include "base/random.h"
#include "base/text.h"
#include "practice/big_o.h"
#include "report/explanation.h"
#include "report/wrap.h"
#include "value/literal.h"
#include "value/mutate.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MAX_DRAWS = 40 };

static int64_t clamp(int64_t number, Range range) {
    return number < range.min ? range.min : number > range.max ? range.max : number;
}

static Value draw_value(const Stage *stage, const Parameter *parameter, int depth, Random *random, Arena *arena) {
    if (parameter->type.kind == TYPE_CALLS) {
        Value calls = {0};
        while ((int64_t)calls.count < clamp(stage->length, parameter->lengths[0]))
            value_mutate(parameter, &calls, random, arena);
        return calls;
    }
    if (depth < type_depth(parameter->type)) {
        Value list = {.count = (size_t)clamp(stage->length, parameter->lengths[depth])};
        list.items = ARENA_NEW(arena, Value, list.count);
        for (size_t i = 0; i < list.count; i++)
            list.items[i] = draw_value(stage, parameter, depth + 1, random, arena);
        return list;
    }
    int64_t drawn = random_range(random, stage->values.min, stage->values.max);
    if (parameter->type.scalar == SCALAR_DOUBLE)
        return (Value){.real = (double)drawn};
    if (parameter->type.scalar == SCALAR_CHAR)
        return (Value){.integer = parameter->alphabet[(uint64_t)drawn % strlen(parameter->alphabet)]};
    return (Value){.integer = clamp(drawn, parameter->values)};
}

static Bytes draw_input(const Stage *stage, const Signature *signature, Random *random, Arena *arena) {
    Value *arguments = ARENA_NEW(arena, Value, signature->parameter_count);
    for (size_t i = 0; i < signature->parameter_count; i++)
        arguments[i] = draw_value(stage, &signature->parameters[i], 0, random, arena);
    arguments_repair(signature, arguments);
    Buffer text = {0};
    literal_write_arguments(signature, arguments, &text);
    return buffer_finish(&text, arena);
}

static void keep_rows(cJSON *table, int count) {
    static const char *const lists[] = {"rows", "cells"};
    /* It may speak of the rows that go. */
    cJSON_DeleteItemFromObjectCaseSensitive(table, "title");
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        cJSON *list = cJSON_GetObjectItemCaseSensitive(table, lists[i]);
        while (cJSON_GetArraySize(list) > count)
            cJSON_DeleteItemFromArray(list, count);
    }
}

/* 1 or 0 for a way of saying true or false; else -1. */
static int read_truth(const char *text) {
    static const char *const words[] = {"false", "true", "f", "t", "no", "yes", "n", "y", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return (int)(i % 2);
    return -1;
}

/* Turns the stage's cells into questions, and leaves a letter in the place of each. NULL if one is empty. */
static Question *blank_cells(const Stage *stage, cJSON *table, Arena *arena) {
    Question *questions = ARENA_NEW(arena, Question, stage->cell_count);
    for (size_t i = 0; i < stage->cell_count; i++) {
        Cell cell = stage->cells[i];
        cJSON *row = cJSON_GetArrayItem(json_get(table, "cells"), cell.row);
        const char *right = cJSON_GetStringValue(cJSON_GetArrayItem(row, cell.column));
        if (!right)
            return NULL;
        const char *label = arena_printf(arena, "(%c)", 'a' + (int)i);
        bool is_yes_or_no = isalpha((unsigned char)*right) && read_truth(right) >= 0;
        questions[i] = (Question){.kind = ANSWER_CELL,
                                  .label = label,
                                  .right = text_printable_name(right, arena),
                                  .chances = is_yes_or_no ? 1 : 2};
        cJSON_ReplaceItemInArray(row, cell.column, cJSON_CreateString(label));
    }
    return questions;
}

/* Leaves the quiz as it is if the explanation lacks one of the cells. */
static void ask_about_table(cJSON *explanation, const char *input, bool colour, Arena *arena, Quiz *quiz) {
    SCOPED_JSON shown = cJSON_CreateObject();
    cJSON *table = cJSON_DetachItemFromObjectCaseSensitive(explanation, "table");
    cJSON_AddItemToObject(shown, "table", table);
    if (quiz->stage->rows > 0)
        keep_rows(table, quiz->stage->rows);
    Question *questions = blank_cells(quiz->stage, table, arena);
    if (!questions)
        return;
    Buffer exhibit = {0};
    wrap_paragraph(&exhibit, "", arena_printf(arena, "Answer by filling in the lettered cells, for %s.", input));
    buffer_puts(&exhibit, json_text(table, "title") ? "\n" : "");
    explanation_to_text(shown, colour, &exhibit);
    quiz->exhibit = buffer_finish(&exhibit, arena).data;
    quiz->questions = questions;
    quiz->question_count = quiz->stage->cell_count;
}

/* A table whose blanks all have one answer teaches little. */
static bool is_worth_asking(const Quiz *quiz) {
    for (size_t i = 1; i < quiz->question_count; i++)
        if (strcmp(quiz->questions[i].right, quiz->questions[0].right) != 0)
            return true;
    return quiz->question_count == 1;
}

bool quiz_of_table(const Stage *stage, const Problem *problem, Oracle *oracle, uint64_t seed, bool colour, Arena *arena,
                   Quiz *quiz, Error *error) {
    *quiz = (Quiz){.stage = stage};
    if (!problem->explainer)
        return fail_input(error, "%s has no explainer to draw a table with", problem->id);
    const Signature *signature = &problem->signature;
    Random random = {seed};
    for (int draw = 0; draw < MAX_DRAWS && !is_worth_asking(quiz); draw++) {
        Bytes text = draw_input(stage, signature, &random, arena);
        Bytes input;
        if (!oracle_read_input(oracle, text, arena, &input, error))
            continue;
        SCOPED_JSON explanation = NULL;
        if (!oracle_explain(oracle, input, &explanation, error))
            return false;
        const char *named = signature->parameter_count > 1
                                ? text.data
                                : arena_printf(arena, "%s = %s", signature->parameters[0].name, text.data);
        ask_about_table(explanation, named, colour, arena, quiz);
    }
    return quiz->exhibit ||
           fail_input(error, "none of %d inputs drawn was valid and had a table with the cells asked for", MAX_DRAWS);
}

static const char *growth_evidence(const Growth *growth, bool of_time, Arena *arena) {
    if (growth->point_count < 2)
        return NULL;
    GrowthPoint before = growth->points[growth->point_count - 2];
    GrowthPoint after = growth->points[growth->point_count - 1];
    return arena_printf(arena, "Your code %s %lld %s at n = %lld, and %lld at n = %lld.", of_time ? "took" : "used",
                        (long long)(of_time ? before.steps : before.bytes), of_time ? "steps" : "bytes",
                        (long long)before.size, (long long)(of_time ? after.steps : after.bytes),
                        (long long)after.size);
}

static void ask_growth(Quiz *quiz, const char *label, const char *right, const char *evidence, Arena *arena) {
    bool is_known = right && growth_rank(right) >= 0;
    *ARENA_PUSH(arena, quiz->questions, quiz->question_count) = (Question){
        .kind = ANSWER_GROWTH, .label = label, .right = is_known ? right : NULL, .evidence = evidence, .chances = 2};
}

Quiz quiz_of_complexity(const Stage *stage, const Problem *problem, const Growth *measured, Arena *arena) {
    Quiz quiz = {.stage = stage, .signature = &problem->signature};
    if (problem->signature.parameter_count > 0)
        quiz.size_name = problem->signature.parameters[0].size_name;
    if (stage->time)
        ask_growth(&quiz, "time", stage->time, NULL, arena);
    if (stage->space)
        ask_growth(&quiz, "space", stage->space, NULL, arena);
    if (quiz.question_count == 0) {
        Growth growth = measured ? *measured : (Growth){0};
        ask_growth(&quiz, "time", growth.time, growth_evidence(&growth, true, arena), arena);
        ask_growth(&quiz, "space", growth.space, growth_evidence(&growth, false, arena), arena);
    }
    return quiz;
}

Quiz quiz_of_choice(const Stage *stage, Arena *arena) {
    Quiz quiz = {.stage = stage};
    Buffer exhibit = {0};
    for (size_t i = 0; i < stage->choices.count; i++)
        buffer_printf(&exhibit, "  %c) %s\n", 'a' + (int)i, text_printable_name(stage->choices.items[i], arena));
    buffer_putc(&exhibit, '\n');
    quiz.exhibit = buffer_finish(&exhibit, arena).data;
    *ARENA_PUSH(arena, quiz.questions, quiz.question_count) = (Question){
        .kind = ANSWER_CHOICE, .label = "answer", .right = stage->choices.items[stage->correct], .chances = 1};
    return quiz;
}

/* "(a) 3" and "a = 3" mean 3. */
static const char *without_label(const Question *question, const char *typed) {
    const char *letter = typed + (*typed == '(');
    if (tolower((unsigned char)*letter) != question->label[1])
        return typed;
    size_t signs = strspn(letter + 1, ")=: ");
    return signs > 0 ? letter + 1 + signs : typed;
}

static const char *read_cell(const char *right, const char *typed, Arena *arena) {
    int64_t number;
    if (text_to_integer(right, &number)) {
        const char *minus_sign = "−";
        if (text_starts_with(typed, minus_sign))
            typed = arena_printf(arena, "-%s", typed + strlen(minus_sign));
        return text_to_integer(typed + (*typed == '+'), &number) ? arena_printf(arena, "%lld", (long long)number)
                                                                 : NULL;
    }
    if (read_truth(right) < 0)
        return strcasecmp(typed, right) == 0 ? right : "something else";
    if (read_truth(typed) < 0)
        return NULL;
    return read_truth(typed) == read_truth(right) ? right : "the opposite";
}

/* By its text, which a remark may follow ("no, since ..."), by its letter, or by a beginning that no other choice has.
 */
static const char *read_choice(Texts choices, const char *typed) {
    const char *begun = NULL;
    size_t begun_count = 0;
    for (size_t i = 0; i < choices.count; i++) {
        if (strcasecmp(choices.items[i], typed) == 0)
            return choices.items[i];
        size_t length = strlen(choices.items[i]);
        bool has_remark = strncasecmp(choices.items[i], typed, length) == 0 && strchr(",.;:!", typed[length]);
        if (has_remark || strncasecmp(choices.items[i], typed, strlen(typed)) == 0) {
            begun = choices.items[i];
            begun_count++;
        }
    }
    const char *mark = typed + (typed[0] == '(');
    size_t letter = (size_t)(tolower((unsigned char)mark[0]) - 'a');
    if (letter < choices.count && (mark[1] == '\0' || mark[1] == ')' || strcmp(mark + 1, ".") == 0))
        return choices.items[letter];
    return begun_count == 1 ? begun : NULL;
}

const char *quiz_restate(const Quiz *quiz, const char *typed, Arena *arena) {
    return quiz->signature && !big_o_parse(typed, quiz->size_name, arena)
               ? big_o_in_terms_of_n(typed, quiz->signature, arena)
               : NULL;
}

const char *quiz_read_answer(const Quiz *quiz, const Question *question, const char *typed, Arena *arena) {
    switch (question->kind) {
    case ANSWER_CELL: return read_cell(question->right, without_label(question, typed), arena);
    case ANSWER_GROWTH: return big_o_parse(quiz_restate(quiz, typed, arena) ?: typed, quiz->size_name, arena);
    default: return read_choice(quiz->stage->choices, typed);
    }
}

const char *quiz_answer_form(const Question *question) {
    int64_t number;
    switch (question->kind) {
    case ANSWER_CELL: return text_to_integer(question->right, &number) ? "a whole number" : "yes or no";
    case ANSWER_GROWTH: return "a growth class, such as `n log n` or `cubic`";
    default: return "the letter of a choice";
    }
}
