#include "analysis/endless.h"

#include "toolchain/lines.h"
#include "toolchain/source/tokenize.h"

enum { ENDLESS_DEPTH = 10000, ENDLESS_OUTPUT_BYTES = 64 * 1024 };

/* A loop's first block may start below its head, as in `while (1)`. 0 if the function has no loop so far. */
static int head_of_loop(Bytes text, int line) {
    int head = 0;
    for (Scanner scanner = scan_start(text); scan_next(&scanner) && scanner.token.line <= line;)
        if (scanner.token.braces == 0)
            head = 0;
        else if (token_is_among(scanner.token, "for while do"))
            head = scanner.token.line;
    return head;
}

static bool reads_input(Bytes text, int first_line, int last_line) {
    for (Scanner scanner = scan_start(text); scan_next(&scanner) && scanner.token.line <= last_line;)
        if (scanner.token.line >= first_line &&
            token_is_among(scanner.token, "scanf fscanf getchar getchar_unlocked getc fgetc gets fgets getline read"))
            return true;
    return false;
}

bool endless_find(const Recorder *recorder, Bytes input, Arena *arena, EndlessLoop *found, Error *error) {
    SCOPED_ARENA scratch = {0};
    RecordedRun run;
    SourcePlace ends[2];
    *found = (EndlessLoop){0};
    if (!recorder_run(recorder, input, (Fill){0}, &scratch, &run, error))
        return false;
    const Recording *record = &run.recording;
    bool prints = run.call.run.end == END_OUTPUT_LIMIT || run.call.run.output.size > ENDLESS_OUTPUT_BYTES;
    if (!record->was_stopped && !prints)
        return true;
    if (!program_lines(recorder->program, (uint64_t[]){record->lowest_block, record->highest_block}, 2, ends, error))
        return false;
    bool is_reversed = ends[1].line > 0 && (ends[0].line == 0 || ends[1].line < ends[0].line);
    SourcePlace place = ends[is_reversed];
    Bytes text = source_file(recorder->source, place.file)->text;
    if (record->is_periodic && record->call_depth > ENDLESS_DEPTH) {
        found->proven = diagnosis_new(ENDLESS_LOOP, "This recursion never ends: it makes the same calls over and over.",
                                      recorder->source, place, arena);
        return true;
    }
    int head = head_of_loop(text, place.line);
    if (!record->is_periodic && (head == 0 || record->lowest_block == record->highest_block))
        return true;
    place.line = head ?: place.line;
    const char *printing = prints ? ", printing as it goes" : "";
    if (!record->is_periodic) {
        const char *message = arena_printf(
            arena,
            "This loop was still going long after it should have ended%s: it never ends, or takes far too many rounds.",
            printing);
        found->likely = diagnosis_new(ENDLESS_LOOP, message, recorder->source, place, arena);
        return true;
    }
    const char *cure =
        reads_input(text, place.line, ends[!is_reversed].line)
            ? "It goes on reading when there is nothing more to read: test for EOF, and for what scanf returns."
            : "Look for what should bring it nearer to its end, and does not.";
    const char *message = arena_printf(
        arena, "This loop never ends: it repeats the same steps with the same values%s. %s", printing, cure);
    found->proven = diagnosis_new(ENDLESS_LOOP, message, recorder->source, place, arena);
    return true;
}
