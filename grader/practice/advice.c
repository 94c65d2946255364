#include "practice/advice.h"

#include "base/text.h"
#include "interview/facts.h"
#include "practice/memo.h"

#include <ctype.h>
#include <strings.h>

/* A longer input cannot be traced on paper, or quoted in a hint. */
enum { SHORT_INPUT_BYTES = 72 };

/* The value of each fact: NULL if it does not hold, "" if it holds and has no value. */
typedef struct {
    const char *of[FACT_COUNT];
    const char *input;
    const char *memo;
} Facts;

#define WHEN(...)                                                                                                      \
    { (const char *[]){__VA_ARGS__}, sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *) }

static const FailureHint GENERAL_HINTS[] = {
    {WHEN("overflow"), "integer overflow",
     "The idea may well be right, but a number does not fit its type. Work out the largest total that the bounds "
     "allow, and check every variable, table and return type that it passes through."},
    {WHEN("memo-never-written"), "a memo that is never written",
     "Your recursion looks in `{memo}` but never stores a result there, so every call still does all its work."},
    {WHEN("memo-never-read"), "a memo that is never read",
     "Your recursion stores results in `{memo}` but does not look there before it starts to work."},
    {WHEN("diagnosis=stack-overflow"), "a stack overflow",
     "The stack ran out. Does every call move towards a base case? Is there a large array among the locals?"},
    {WHEN("diagnosis=use-after-free"), "using freed memory",
     "Copy what you still need into a variable before you free its block."},
    {WHEN("diagnosis=uninitialised-memory"), "reading memory that was never set",
     "Locals and blocks from `malloc` start with whatever was there. Give each a value before its first use."},
    {WHEN("diagnosis=missing-return"), "a function that ends without a return",
     "Follow each path through the function to its closing brace: does every one meet a `return` with a value?"},
    {WHEN("diagnosis=endless-loop"), "a loop that never ends",
     "What does the loop's condition depend on, and does every turn bring that closer to the end?"},
    {WHEN("diagnosis=too-heavy"), "too much work in each step",
     "Keep the algorithm. Look at what one step costs: hashing, allocating or copying, where an array would do."},
    {WHEN("diagnosis=use-after-return"), "returning a local array",
     "A local array ends with its function. Allocate the result with `malloc`."},
    {WHEN("diagnosis=truncated-pointer"), "calling an undeclared function",
     "Declare or define each function before its first call."},
    {WHEN("diagnosis=division-by-zero"), "a division by zero",
     "On which input is the divisor zero, and what should happen then?"},
    {WHEN("diagnosis"), "a memory error or undefined behaviour",
     "What are the indices and pointers on the smallest input, and on "
     "the last turn of each loop?"},
    {WHEN("verdict=TLE", "recursive"), "recursion that is too slow",
     "How many different arguments can your recursion be called with, and how much work does each one take? "
     "If it makes more calls than that, it is repeating itself."},
    {WHEN("verdict=TLE"), "too slow",
     "Count the turns of your innermost loop at the largest n: about 10^8 fit in a second. Does every loop end?"},
    {WHEN("verdict=MLE"), "too much memory",
     "Multiply out the size of your table at the largest n. How much of it does each step really read?"},
    {WHEN("misprinted"), "output in the wrong form",
     "Print the answer alone, spelt as in the statement: no prompt, and no words around it."},
    {WHEN("long-counterexample"), "a wrong answer on large inputs",
     "No short input was found that breaks it. Look for a fixed size, a cut-off, a shortcut for long inputs, or a "
     "stand-in for infinity that the bounds can exceed."},
    {WHEN("verdict=WA", "counterexample"), "a wrong answer",
     "Trace your code on `{input}`: it gives {got}, and the answer is {expected}. Type `explain` to see why."},
    {WHEN("verdict=WA"), "a wrong answer", "Compare your answer with the right one. What is special about that input?"},
    {WHEN("verdict=RE"), "a crash", "Check the first and last index of every loop, and the size of every allocation."},
    {WHEN("verdict=OLE"), "too much output", "Take out the prints that you added for debugging."},
    {WHEN("verdict=SV"), "a forbidden system call",
     "A solution only computes: it needs no files, processes, threads or network."},
    {WHEN("verdict=CE"), "code that did not compile",
     "Start with the compiler's first error: the later ones often follow from it."},
};

static void note(Facts *facts, Fact fact, bool holds) { facts->of[fact] = holds ? "" : NULL; }

static bool read_answers(const char *expected_text, const char *got_text, int64_t *expected, int64_t *got) {
    return expected_text && got_text && text_to_integer(expected_text, expected) && text_to_integer(got_text, got);
}

/* Wrong, yet right in its low 32 bits. */
static bool wraps_around(const char *expected_text, const char *got_text) {
    int64_t expected, got;
    return read_answers(expected_text, got_text, &expected, &got) && expected != got &&
           (uint32_t)expected == (uint32_t)got;
}

static bool shows_overflow(const Report *report) {
    if (report->diagnosis)
        return strcmp(report->diagnosis->kind, "signed-overflow") == 0;
    const Counterexample *example = report->counterexample;
    if (example)
        return wraps_around(example->expected, example->got);
    return report->failure && wraps_around(report->failure->expected, report->failure->got);
}

static void note_list(Facts *facts, const cJSON *list, Arena *arena) {
    if (!cJSON_IsArray(list) || !cJSON_IsNumber(list->child))
        return;
    double first = list->child->valuedouble;
    double last = first, lowest = first, highest = first;
    for (const cJSON *item = list->child; item; item = item->next) {
        last = item->valuedouble;
        lowest = last < lowest ? last : lowest;
        highest = last > highest ? last : highest;
        if (last == 0)
            note(facts, FACT_HAS_ZERO, true);
    }
    facts->of[FACT_LENGTH] = arena_printf(arena, "%d", cJSON_GetArraySize(list));
    facts->of[FACT_FIRST] = arena_printf(arena, "%.15g", first);
    facts->of[FACT_LAST] = arena_printf(arena, "%.15g", last);
    note(facts, FACT_HAS_NEGATIVE, lowest < 0);
    note(facts, FACT_ALL_EQUAL, lowest == highest);
    note(facts, FACT_LARGEST_INSIDE, highest > first && highest > last);
}

static bool are_opposites(const char *expected_text, const char *got_text) {
    int64_t expected, got;
    return read_answers(expected_text, got_text, &expected, &got) && got != 0 && got != INT64_MIN && -got == expected;
}

static void note_counterexample(Facts *facts, const Report *report, Arena *arena) {
    const Counterexample *example = report->counterexample;
    /* Shrinking often ends at 1 for -1 by chance, so the test that failed has to show it too. */
    note(facts, FACT_OPPOSITE_SIGN,
         are_opposites(example->expected, example->got) && report->failure &&
             are_opposites(report->failure->expected, report->failure->got));
    note(facts, FACT_COUNTEREXAMPLE, true);
    facts->of[FACT_EXPECTED] = example->expected;
    facts->of[FACT_GOT] = example->got;
    int64_t expected, got;
    if (read_answers(example->expected, example->got, &expected, &got)) {
        note(facts, FACT_TOO_HIGH, got > expected);
        note(facts, FACT_TOO_LOW, got < expected);
    }
    SCOPED_JSON input = NULL;
    Error ignored;
    if (example->input_json && json_parse(bytes_of(example->input_json), &input, &ignored))
        note_list(facts, input->child, arena);
}

/* Several words for one, or a word for a number and the reverse. */
static bool is_misprinted(const Report *report) {
    const char *expected = report->counterexample->expected, *got = report->counterexample->got;
    if (report->style != STYLE_STDIN || !expected || !got || strpbrk(expected, " \n"))
        return false;
    return strpbrk(got, " \n") || !isalpha((unsigned char)*expected) != !isalpha((unsigned char)*got);
}

static Facts gather_facts(const Report *report, Bytes source, Arena *arena) {
    const char *input = report->counterexample ? report->counterexample->input_text : NULL;
    Facts facts = {.input = input && strlen(input) <= SHORT_INPUT_BYTES ? input : NULL};
    facts.of[FACT_VERDICT] = verdict_code(report->verdict);
    facts.of[FACT_DIAGNOSIS] = report->diagnosis ? report->diagnosis->kind : NULL;
    note(&facts, FACT_OVERFLOW, shows_overflow(report));
    MemoUse memo = memo_find_use(source, arena);
    note(&facts, FACT_RECURSIVE, memo.recursive);
    if (report->verdict == VERDICT_TLE) {
        note(&facts, FACT_MEMO_NEVER_WRITTEN, memo.never_written);
        note(&facts, FACT_MEMO_NEVER_READ, memo.never_read);
        facts.memo = memo.never_written ? memo.never_written : memo.never_read;
    }
    /* When the cause is known, the input's shape would only mislead. */
    if (report->verdict != VERDICT_WA || !report->counterexample || report->diagnosis || facts.of[FACT_OVERFLOW])
        return facts;
    if (is_misprinted(report))
        note(&facts, FACT_MISPRINTED, true);
    else if (!facts.input)
        note(&facts, FACT_LONG_COUNTEREXAMPLE, true);
    else
        note_counterexample(&facts, report, arena);
    return facts;
}

static bool fits(const FailureHint *hint, const Facts *facts) {
    for (size_t i = 0; i < hint->when.count; i++) {
        const char *value = facts->of[fact_of_condition(hint->when.items[i])];
        const char *wanted = strchr(hint->when.items[i], '=');
        if (!value || (wanted && strcasecmp(value, wanted + 1) != 0))
            return false;
    }
    return true;
}

/* Once the cause is known, a hint that ignores it would blame the algorithm. */
static bool heeds_diagnosis(const FailureHint *hint, const Facts *facts) {
    for (size_t i = 0; i < hint->when.count; i++) {
        Fact fact = fact_of_condition(hint->when.items[i]);
        if (fact == FACT_DIAGNOSIS || fact == FACT_OVERFLOW || fact == FACT_MEMO_NEVER_WRITTEN ||
            fact == FACT_MEMO_NEVER_READ)
            return true;
    }
    return !facts->of[FACT_DIAGNOSIS];
}

static const FailureHint *first_fitting(const FailureHint *hints, size_t count, const Facts *facts) {
    for (size_t i = 0; i < count; i++)
        if (fits(&hints[i], facts) && heeds_diagnosis(&hints[i], facts))
            return &hints[i];
    return NULL;
}

static const char *fill_in(const char *hint, const Facts *facts, Arena *arena) {
    const struct {
        const char *name;
        const char *value;
    } blanks[] = {{"{input}", facts->input},
                  {"{expected}", facts->of[FACT_EXPECTED]},
                  {"{got}", facts->of[FACT_GOT]},
                  {"{memo}", facts->memo}};
    Buffer out = {0};
    while (*hint) {
        size_t i = 0;
        while (i < COUNT_OF(blanks) && !text_starts_with(hint, blanks[i].name))
            i++;
        if (i == COUNT_OF(blanks)) {
            buffer_putc(&out, *hint++);
            continue;
        }
        buffer_puts(&out, blanks[i].value && *blanks[i].value ? blanks[i].value : "nothing");
        hint += strlen(blanks[i].name);
    }
    return buffer_finish(&out, arena).data;
}

Advice advice_for_failure(const Interview *interview, const Report *report, Bytes source, Arena *arena) {
    Facts facts = gather_facts(report, source, arena);
    const FailureHint *found = first_fitting(interview->failure_hints, interview->failure_hint_count, &facts);
    if (!found)
        found = first_fitting(GENERAL_HINTS, COUNT_OF(GENERAL_HINTS), &facts);
    if (!found)
        return (Advice){.mistake = verdict_title(report->verdict)};
    const char *hint = fill_in(found->hint, &facts, arena);
    if (report->diagnosis && report->diagnosis->line > 0)
        hint = arena_printf(arena, "Start at line %d. %s", report->diagnosis->line, hint);
    return (Advice){found->mistake, hint};
}
