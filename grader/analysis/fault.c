#include "analysis/fault.h"

#include "analysis/diagnosis.h"
#include "base/text.h"
#include "toolchain/messages.h"

#include <stdlib.h>
#include <string.h>

#define ASAN_MARK "==ERROR: AddressSanitizer: "
#define UBSAN_MARK ": runtime error: "

enum { NAME_BYTES = sizeof "submission-00.c", DETAIL_BYTES = 200, REPORT_BYTES = 64 * 1024, ORIGIN_FRAMES = 10 };

typedef struct {
    const char *clue; /* in the report */
    const char *kind;
    const char *words;
} Meaning;

/* AddressSanitizer's reports start with their clue. The words follow "It reads", "It writes" or "It uses". */
static const Meaning BAD_ACCESSES[] = {
    {"heap-buffer-overflow", "heap-buffer-overflow", "outside the input or a block from malloc"},
    {"stack-buffer-", "stack-buffer-overflow", "outside a local array"},
    {"dynamic-stack-buffer-overflow", "stack-buffer-overflow", "outside a local array"},
    {"global-buffer-overflow", "global-buffer-overflow", "outside a global or static array"},
    {"heap-use-after-free", "use-after-free", "memory that was already freed"},
    {"stack-use-after-", "use-after-scope", "a local variable after its block or function ended"},
};

static const Meaning OTHER_ERRORS[] = {
    {"attempting double-free", "double-free", "It frees the same memory twice."},
    {"memory-leak", "memory-leak",
     "It never frees the memory that it allocates here, which the course's rule \"leaks\" forbids."},
    {"attempting free", "invalid-free", "It frees a pointer that malloc did not return."},
    {"negative-size-param", "negative-size", "It passes a negative size to a memory function."},
    {"memcpy-param-overlap", "overlapping-copy", "It calls memcpy on ranges that overlap; use memmove."},
    {"str", "overlapping-copy", "It copies a string onto itself; use memmove."},
};

static const char WILD_ADDRESS[] = "memory that is not its own: a wild pointer, or an index far off.";

static const Meaning SIGNALS[] = {
    {"stack-overflow", "stack-overflow", OUT_OF_STACK},
    {"SEGV", "invalid-address", WILD_ADDRESS},
    {"BUS", "invalid-address", WILD_ADDRESS},
    {"FPE", "division-by-zero", "It divides by zero."},
    {"ABRT", "abort", "It stopped itself: an assertion failed, or it called abort."},
    {"ILL", "undefined-behaviour", "It reached code that it had marked as unreachable."},
};

static const Meaning NULL_POINTER = {"null pointer", "null-dereference", "It follows a null pointer."};

/* UBSan's reports have their clue anywhere. Its own words follow ours. */
static const Meaning UNDEFINED[] = {
    {"signed integer overflow", "signed-overflow", "A result does not fit its type"},
    {"negation of", "signed-overflow", "A result does not fit its type"},
    {"by -1 cannot", "signed-overflow", "A result does not fit its type"},
    {"out of bounds", "index-out-of-bounds", "An index is outside its array"},
    {"shift", "invalid-shift", "A shift goes past the bits of its type"},
    {"variable length array", "invalid-array-size", "A local array has no elements"},
    {"not a valid value", UNSET_MEMORY, "It reads a value that was never properly set"},
    {"misaligned", "misaligned-access", "It uses a pointer that is not aligned for its type"},
    {"", "undefined-behaviour", "It does what C leaves undefined"},
};

static const Meaning *starting(const Meaning *table, size_t count, const char *report) {
    for (size_t i = 0; i < count; i++)
        if (text_starts_with(report, table[i].clue))
            return &table[i];
    return NULL;
}

static const char *rest_of_line(const char *text, Arena *arena) {
    return text_printable((Bytes){text, strcspn(text, "\n")}, DETAIL_BYTES, arena);
}

static void read_frames(const char *report, Fault *fault) {
    const char *freed = strstr(report, "freed by thread"), *allocated = strstr(report, "allocated by thread");
    for (const char *at = report; fault->frame_count < FAULT_MOST_FRAMES && (at = strstr(at, "\n    #"));) {
        at += strlen("\n    #");
        bool is_past_access = (freed && at > freed) || (allocated && at > allocated);
        /* A deep recursion must leave room for the other two. */
        if (!is_past_access && fault->frame_count >= FAULT_MOST_FRAMES - ORIGIN_FRAMES)
            continue;
        fault->freed_from += !is_past_access;
        fault->allocated_from += !allocated || at < allocated;
        fault->frames[fault->frame_count++] = strtoull(at + strspn(at, "0123456789"), NULL, 16);
    }
}

static long long number_after(const char *text, const char *words) {
    const char *found = text ? strstr(text, words) : NULL;
    return found ? strtoll(found + strlen(words), NULL, 10) : -1;
}

static const char *quoted_name(const char *quote, Arena *arena) {
    size_t size = quote ? strspn(quote + 1, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") : 0;
    return size > 0 && size < DETAIL_BYTES && quote[size + 1] == '\'' ? arena_copy(arena, quote + 1, size) : NULL;
}

/* From "of 16-byte region", "global variable 'a' defined in ... of size 40" or "[32, 72) 'a' (line 3) <== Memory". */
static void read_object(const char *report, Arena *arena, Fault *fault) {
    const char *region = strstr(report, "-byte region"), *global = strstr(report, "global variable '");
    const char *local = strstr(report, "<== Memory access");
    if (region) {
        while (region > report && region[-1] >= '0' && region[-1] <= '9')
            region--;
        fault->object_bytes = strtoll(region, NULL, 10);
    } else if (global) {
        fault->variable = quoted_name(strchr(global, '\''), arena);
        fault->object_bytes = number_after(global, ") of size ");
    } else if (local && (local = memrchr(report, '[', (size_t)(local - report)))) {
        long long start = number_after(local, "["), end = number_after(local, ", ");
        fault->variable = quoted_name(strchr(local, '\''), arena);
        fault->object_bytes = start >= 0 && end >= start ? end - start : -1;
    }
}

static const char *verb_in(const char *text, const char *read, const char *write) {
    return strstr(text, read) ? "reads" : strstr(text, write) ? "writes" : "uses";
}

static const char *describe_null(const char *verb, Arena *arena) {
    return strcmp(verb, "uses") == 0 ? NULL_POINTER.words : arena_printf(arena, "It %s through a null pointer.", verb);
}

/* From "is located 4 bytes to the left of 16-byte region", which newer versions spell "before". */
static const char *describe_distance(const char *report, Arena *arena) {
    const char *place = strstr(report, " is located ");
    char *after;
    if (!place)
        return "";
    long long distance = strtoll(place + strlen(" is located "), &after, 10);
    if (text_starts_with(after, " bytes to the left") || text_starts_with(after, " bytes before"))
        return arena_printf(arena, ", %lld bytes before its start", distance);
    if (!text_starts_with(after, " bytes to the right") && !text_starts_with(after, " bytes after"))
        return "";
    return distance == 0 ? ", just past its end" : arena_printf(arena, ", %lld bytes past its end", distance);
}

static void read_memory_error(const char *report, Arena *arena, Fault *fault) {
    const Meaning *access = starting(BAD_ACCESSES, COUNT_OF(BAD_ACCESSES), report);
    const Meaning *signal = starting(SIGNALS, COUNT_OF(SIGNALS), report);
    const Meaning *meaning = signal ? signal : starting(OTHER_ERRORS, COUNT_OF(OTHER_ERRORS), report);
    if (signal && strstr(report, "points to the zero page"))
        meaning = &NULL_POINTER;
    if (access) {
        *fault = (Fault){.kind = access->kind,
                         .verb = verb_in(report, "\nREAD of", "\nWRITE of"),
                         .distance = describe_distance(report, arena),
                         .access_bytes =
                             number_after(strstr(report, "\nREAD of") ?: strstr(report, "\nWRITE of"), "of size "),
                         .object_bytes = -1};
        fault->message = arena_printf(arena, "It %s %s%s.", fault->verb, access->words, fault->distance);
        read_object(report, arena, fault);
    } else if (meaning) {
        const char *verb = verb_in(report, "a READ memory access", "a WRITE memory access");
        *fault = (Fault){.kind = meaning->kind, .message = meaning->words, .is_signal = signal != NULL};
        if (meaning == &NULL_POINTER)
            fault->message = describe_null(verb, arena);
        else if (meaning->words == WILD_ADDRESS)
            fault->message = arena_printf(arena, "It %s %s", verb, WILD_ADDRESS);
    } else {
        *fault = (Fault){.kind = "memory-error", .message = "It misuses memory."};
    }
    read_frames(report, fault);
}

/* New blocks and the stack are filled with 0xbe. */
static bool shows_unset_memory(const char *detail) {
    return strstr(detail, "-1094795586") || strstr(detail, "-4702111234474983746") || strstr(detail, "0xbebebebe");
}

static void read_undefined(const char *detail, Arena *arena, Fault *fault) {
    const Meaning *meaning = UNDEFINED;
    while (!strstr(detail, meaning->clue))
        meaning++;
    const char *colon = strstr(detail, "overflow: ");
    const char *index = text_starts_with(detail, "index ") ? detail + strlen("index ") : NULL;
    *fault = (Fault){.kind = meaning->kind, .bad_index = index ? arena_copy(arena, index, strcspn(index, " ")) : NULL};
    fault->message = arena_printf(arena, "%s: %s.", meaning->words, colon ? colon + strlen("overflow: ") : detail);
    if (strstr(detail, NULL_POINTER.clue))
        *fault = (Fault){.kind = NULL_POINTER.kind,
                         .message = describe_null(verb_in(detail, "load of", "store to"), arena),
                         .is_member_access = text_starts_with(detail, "member access")};
    else if (strstr(detail, "division by zero"))
        *fault = (Fault){.kind = "division-by-zero", .message = "It divides by zero."};
    else if (shows_unset_memory(detail))
        *fault =
            (Fault){.kind = UNSET_MEMORY, .message = "It reads a variable, or memory from malloc, before setting it."};
}

/* From "submission.c:12:5", which ends at `mark`. The line is 0 in a system header, and -1 if it is no place at all. */
static SourcePlace place_before(const char *text, const char *mark) {
    const char *start = mark;
    for (int numbers = 0; numbers < 2; numbers++) {
        const char *end = start;
        while (start > text && start[-1] >= '0' && start[-1] <= '9')
            start--;
        if (start == end || start == text || *--start != ':')
            return (SourcePlace){.line = -1};
    }
    /* What the program printed may come just before, on the same line. */
    for (const char *name = start; name > text && start - name < NAME_BYTES;)
        if (compiled_place(--name).line > 0)
            return compiled_place(name);
    return (SourcePlace){0};
}

static bool find_undefined(const char *text, Arena *arena, Fault *fault) {
    for (const char *mark = text; (mark = strstr(mark, UBSAN_MARK)); mark++) {
        SourcePlace place = place_before(text, mark);
        if (place.line >= 0) {
            read_undefined(rest_of_line(mark + strlen(UBSAN_MARK), arena), arena, fault);
            fault->line = place.line;
            fault->file = place.file;
            return true;
        }
    }
    return false;
}

bool fault_read(Bytes errors, Arena *arena, Fault *fault) {
    SCOPED_ARENA scratch = {0};
    char *text = arena_copy(&scratch, errors.data, errors.size);
    for (size_t i = 0; i < errors.size; i++)
        text[i] = text[i] ? text[i] : ' ';
    Fault undefined = {0};
    bool is_undefined = find_undefined(text, arena, &undefined);
    const char *report = strstr(text, ASAN_MARK);
    if (!report) {
        *fault = undefined;
        return is_undefined;
    }
    report += strlen(ASAN_MARK);
    read_memory_error(arena_copy(&scratch, report, strnlen(report, REPORT_BYTES)), arena, fault);
    /* A bad index comes first. It is the better account, unless the access shows what kind of array it left. */
    if (is_undefined && !text_ends_with(fault->kind, "buffer-overflow"))
        *fault = undefined;
    else
        fault->bad_index = undefined.bad_index;
    return true;
}
