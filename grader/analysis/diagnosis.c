#include "analysis/diagnosis.h"

#include "analysis/fault.h"
#include "analysis/line_clues.h"
#include "base/text.h"
#include "toolchain/lines.h"
#include "toolchain/source/storage.h"
#include "toolchain/source/tokenize.h"

#include <string.h>

enum { SLOWDOWN = 5, SPARE_KIB = 128 * 1024, QUOTED_BYTES = 200, LOADER_FAILED = 127 };

Limits diagnosis_limits(Limits plain) {
    return (Limits){.cpu_ms = SLOWDOWN * plain.cpu_ms,
                    .wall_ms = SLOWDOWN * plain.wall_ms,
                    .memory_kib = 2 * plain.memory_kib + SPARE_KIB,
                    .output_bytes = 2 * plain.output_bytes};
}

/* The user's lines in a fault's frames. */
typedef struct {
    SourcePlace access; /* nowhere if the driver made it, in reading the function's result */
    SourcePlace freed;
    SourcePlace allocated; /* nowhere for the input */
    bool is_in_library;    /* which the user called */
} FaultPlaces;

static SourcePlace first_place(const SourcePlace *places, size_t from, size_t end) {
    while (from < end && places[from].line <= 0)
        from++;
    return from < end ? places[from] : (SourcePlace){0};
}

static bool find_places(const Program *sanitized, Fault *fault, FaultPlaces *found, Error *error) {
    SourcePlace places[FAULT_MOST_FRAMES];
    if (!program_lines(sanitized, fault->frames, fault->frame_count, places, error))
        return false;
    /* Where the stack happened to end is chance; the call that fills it is not. */
    size_t first = strcmp(fault->kind, "stack-overflow") == 0 && fault->frame_count > 8 && places[8].line > 0 ? 8 : 0;
    *found = (FaultPlaces){fault->line > 0 ? (SourcePlace){fault->file, fault->line}
                                           : first_place(places, first, fault->freed_from),
                           first_place(places, fault->freed_from, fault->allocated_from),
                           first_place(places, fault->allocated_from, fault->frame_count), false};
    found->is_in_library = found->access.line > 0 && fault->frame_count > 0 && places[0].line == 0;
    SourcePlace place = found->access.line > 0 ? found->access : first_place(places, first, fault->frame_count);
    fault->line = place.line;
    fault->file = place.file;
    return true;
}

/* An index far outside an array lands where AddressSanitizer sees nothing, so the source says which kind it left. */
static const char *refine_kind(const Fault *fault, const Source *source) {
    static const char *const KINDS[] = {
        [STORAGE_STATIC] = "global-buffer-overflow", [STORAGE_STACK] = "stack-buffer-overflow"};
    bool is_bad_index = strcmp(fault->kind, "index-out-of-bounds") == 0;
    Storage storage = is_bad_index ? storage_on_line(source->text, fault->line) : STORAGE_UNKNOWN;
    return storage == STORAGE_UNKNOWN ? fault->kind : KINDS[storage];
}

Diagnosis *diagnosis_new(const char *kind, const char *message, const Source *source, SourcePlace place, Arena *arena) {
    Diagnosis *diagnosis = ARENA_NEW(arena, Diagnosis, 1);
    Bytes quoted = place.line > 0 ? text_trim(source_line(source_file(source, place.file), place.line)) : (Bytes){0};
    *diagnosis = (Diagnosis){.kind = kind, .message = message};
    if (quoted.size > 0) {
        diagnosis->line = place.line;
        diagnosis->file = source_file_name(source, place.file, arena);
        diagnosis->source_line = text_printable(quoted, QUOTED_BYTES, arena);
    }
    return diagnosis;
}

Diagnosis *diagnosis_reworded(const Diagnosis *diagnosis, const char *message, Arena *arena) {
    Diagnosis *copy = (Diagnosis *)arena_copy(arena, diagnosis, sizeof *diagnosis);
    copy->message = message;
    return copy;
}

const char *diagnosis_line_name(const Diagnosis *diagnosis, Arena *arena) {
    return arena_printf(arena, "line %d%s%s", diagnosis->line, diagnosis->file ? " of " : "", diagnosis->file ?: "");
}

const Diagnosis *diagnosis_with_second(const Diagnosis *first, const Diagnosis *second, Arena *arena) {
    if (second->line == 0 || second->line == first->line || strcmp(first->kind, second->kind) == 0)
        return first;
    Diagnosis *both =
        diagnosis_reworded(first,
                           arena_printf(arena, "%s There is a second fault on %s, which may follow from the first: %s",
                                        first->message, diagnosis_line_name(second, arena), second->message),
                           arena);
    both->own_message = first->message;
    return both;
}

static const char *count_bytes(long long bytes, Arena *arena) {
    return arena_printf(arena, "%lld byte%s", bytes, bytes == 1 ? "" : "s");
}

static const char *explain_block(const Fault *fault, const FaultPlaces *places, const Source *source, Arena *arena) {
    const char *size = count_bytes(fault->object_bytes, arena);
    SourcePlace origin = places->allocated;
    if (places->freed.line > 0)
        return arena_printf(arena, "It %s a block of %s that was freed on line %d.", fault->verb, size,
                            places->freed.line);
    if (strcmp(fault->kind, "heap-buffer-overflow") != 0)
        return fault->message;
    if (origin.line == 0)
        return arena_printf(arena, "It %s outside the input, or a block from the C library, which has %s%s.",
                            fault->verb, size, fault->distance);
    Bytes line = source_line(source_file(source, origin.file), origin.line);
    if (line_allocates_pointer_size(line))
        return arena_printf(arena, "It %s outside the block of %s that was allocated on line %d. " POINTER_SIZED_BLOCK,
                            fault->verb, size, origin.line);
    bool is_item = fault->access_bytes == 2 || fault->access_bytes == 4 || fault->access_bytes == 8;
    bool lacks_sizeof = is_item && !scan_find(line, "sizeof", NULL) &&
                        (scan_find(line, "malloc", "(") || scan_find(line, "realloc", "("));
    return arena_printf(
        arena, "It %s outside the block of %s that was allocated on line %d%s.%s", fault->verb, size, origin.line,
        fault->distance,
        lacks_sizeof
            ? arena_printf(arena, " Each item takes %lld bytes, and malloc counts bytes: is a sizeof missing there?",
                           fault->access_bytes)
            : "");
}

/* The C library went on past the end, on a line that hands it a string. */
static bool overruns_string(const Fault *fault, const FaultPlaces *places, const Source *source) {
    Bytes line = source_line(source_file(source, places->access.file), places->access.line ?: 1);
    bool takes_string = memmem(line.data, line.size, "%s", 2) != NULL;
    for (Scanner scanner = scan_start(line); scan_next(&scanner);)
        takes_string |=
            token_is_among(scanner.token, "puts fputs strlen strcmp strcpy strcat strdup strchr strstr atoi");
    return places->is_in_library && takes_string && fault->verb && text_ends_with(fault->kind, "buffer-overflow");
}

static const char *explain_access(const Fault *fault, const FaultPlaces *places, const Source *source, Arena *arena) {
    if (fault->is_member_access)
        return arena_printf(
            arena, "%s%s", fault->message,
            line_name_followed_pointers(source_line(source_file(source, fault->file), fault->line), arena));
    if (!fault->verb || fault->object_bytes < 0)
        return fault->message;
    if (fault->variable)
        return arena_printf(arena, "%s That is `%s`, which has %s.", fault->message, fault->variable,
                            count_bytes(fault->object_bytes, arena));
    return explain_block(fault, places, source, arena);
}

static const char *explain(const Fault *fault, const FaultPlaces *places, const Source *source, Arena *arena) {
    const char *message = explain_access(fault, places, source, arena);
    if (fault->bad_index && fault->verb)
        message = arena_printf(arena, "%s The index is %s.", message, fault->bad_index);
    if (!overruns_string(fault, places, source))
        return message;
    return arena_printf(arena, "%s %s", message,
                        strcmp(fault->verb, "reads") == 0
                            ? "The string has no terminating '\\0'."
                            : "A string takes its length and one byte more, for its terminating '\\0'.");
}

bool diagnose(const Program *sanitized, const Source *source, Bytes input, Limits limits, bool has_died, Arena *arena,
              Findings *findings, Error *error) {
    SCOPED_ARENA scratch = {0};
    Call call;
    Fault fault;
    Error ignored;
    *findings = (Findings){0};
    if (!program_call(sanitized, input, diagnosis_limits(limits), NULL, &scratch, &call, &ignored))
        return true;
    const RunResult *run = &call.run;
    if (run->end == END_EXITED && run->exit_status == 0) {
        *findings = (Findings){.ran = true,
                               .has_unreadable_result = call.complaint != NULL,
                               .answered = call.answered,
                               .answer = bytes_copy(arena, call.answer)};
        return true;
    }
    if (!fault_read(run->errors, arena, &fault)) {
        /* They ran if it passed a limit, or ended in its own way: their own failures speak. */
        findings->ran = (run->end != END_EXITED && run->end != END_SIGNALLED && run->end != END_FORBIDDEN_CALL) ||
                        run->allocation_refused ||
                        (has_died && !memmem(run->errors.data, run->errors.size, "Sanitizer", strlen("Sanitizer")) &&
                         run->exit_status != LOADER_FAILED);
        return true;
    }
    findings->ran = true;
    if (run->allocation_refused || (!has_died && strcmp(fault.kind, "stack-overflow") == 0))
        return true;
    FaultPlaces places;
    if (!find_places(sanitized, &fault, &places, error))
        return false;
    /* A death outside the user's code, of a program that otherwise works, is the sanitizers' own. */
    findings->ran = has_died || !fault.is_signal || fault.line > 0;
    findings->is_in_result =
        sanitized->style == STYLE_FUNCTION && fault.verb && places.access.line == 0 && fault.line > 0;
    if (findings->ran)
        findings->diagnosis =
            diagnosis_new(refine_kind(&fault, source_file(source, fault.file)), explain(&fault, &places, source, arena),
                          source, (SourcePlace){fault.file, fault.line}, arena);
    return true;
}
