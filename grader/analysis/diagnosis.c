#include "analysis/diagnosis.h"

#include "analysis/fault.h"
#include "base/text.h"
#include "toolchain/lines.h"
#include "toolchain/source/storage.h"

#include <string.h>

enum { SLOWDOWN = 5, SPARE_KIB = 128 * 1024, QUOTED_BYTES = 200, LOADER_FAILED = 127 };

Limits diagnosis_limits(Limits plain) {
    return (Limits){.cpu_ms = SLOWDOWN * plain.cpu_ms,
                    .wall_ms = SLOWDOWN * plain.wall_ms,
                    .memory_kib = 2 * plain.memory_kib + SPARE_KIB,
                    .output_bytes = 2 * plain.output_bytes};
}

static bool find_line(const Program *sanitized, Fault *fault, Error *error) {
    SourcePlace places[FAULT_MOST_FRAMES];
    if (!program_lines(sanitized, fault->frames, fault->frame_count, places, error))
        return false;
    /* Where the stack happened to end is chance; the call that fills it is not. */
    size_t first = strcmp(fault->kind, "stack-overflow") == 0 && fault->frame_count > 8 && places[8].line > 0 ? 8 : 0;
    for (size_t i = first; i < fault->frame_count && fault->line <= 0; i++) {
        fault->line = places[i].line;
        fault->file = places[i].file;
    }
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

static const Diagnosis *describe(const Fault *fault, const Source *source, Arena *arena) {
    Diagnosis *diagnosis = ARENA_NEW(arena, Diagnosis, 1);
    const Source *file = source_file(source, fault->file);
    Bytes quoted = fault->line > 0 ? text_trim(source_line(file, fault->line)) : (Bytes){0};
    *diagnosis = (Diagnosis){.kind = refine_kind(fault, file), .message = fault->message};
    if (quoted.size > 0) {
        diagnosis->line = fault->line;
        diagnosis->source_line = text_printable(quoted, QUOTED_BYTES, arena);
    }
    return diagnosis;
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
        *findings = (Findings){.ran = true, .answered = call.answered, .answer = bytes_copy(arena, call.answer)};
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
    if (!find_line(sanitized, &fault, error))
        return false;
    /* A death outside the user's code, of a program that otherwise works, is the sanitizers' own. */
    findings->ran = has_died || !fault.is_signal || fault.line > 0;
    findings->diagnosis = findings->ran ? describe(&fault, source, arena) : NULL;
    return true;
}
