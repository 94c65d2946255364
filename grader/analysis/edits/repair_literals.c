/* String literals and formats. A printed one is aligned with the expected output, which gives its wording and its
 * precision. So that no test's answer is written into the program, an edit brings in no digit, and no word that
 * belongs to one test alone. */
#include "analysis/edits/repair_finder.h"

#include "base/spelling.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_TEXT = 240, MOST_LINES = 3, MOST_SAMPLES = 8, MOST_OTHER_LITERALS = 8, IMPOSSIBLE = 10000 };

Bytes format_conversion(Bytes format, size_t at) {
    size_t end = at + 1;
    if (format.data[at] != '%')
        return (Bytes){format.data + at, 0};
    while (end < format.size && format.data[end] && strchr("-+ #*.0123456789hlLz", format.data[end]))
        end++;
    const char *close =
        end < format.size && format.data[end] == '[' ? memchr(format.data + end, ']', format.size - end) : NULL;
    if (close)
        return (Bytes){format.data + at, (size_t)(close + 1 - format.data) - at};
    bool is_valid = end < format.size && (isalpha((unsigned char)format.data[end]) || format.data[end] == '%');
    return (Bytes){format.data + at, is_valid ? end + 1 - at : 0};
}

/* A character of a literal, or a conversion. */
typedef struct {
    Bytes spelling;
    char character; /* 0 for a conversion */
} FormatPiece;

typedef struct {
    FormatPiece pieces[LONGEST_TEXT];
    size_t count;
    Bytes text; /* between the quotes */
    bool is_format;
} ParsedLiteral;

static void parse_literal(ParsedLiteral *literal) {
    Bytes text = literal->text;
    for (size_t at = 0; at < text.size;) {
        Bytes conversion = literal->is_format ? format_conversion(text, at) : (Bytes){0};
        FormatPiece piece = {{text.data + at, 1}, text.data[at]};
        if (conversion.size > 0)
            piece = (FormatPiece){conversion, conversion.data[1] == '%' ? '%' : '\0'};
        else if (text.data[at] == '\\' && at + 1 < text.size)
            piece = (FormatPiece){{text.data + at, 2},
                                  text.data[at + 1] == 'n'   ? '\n'
                                  : text.data[at + 1] == 't' ? '\t'
                                                             : text.data[at + 1]};
        literal->pieces[literal->count++] = piece;
        at += piece.spelling.size;
    }
}

static char conversion_letter(FormatPiece piece) { return piece.spelling.data[piece.spelling.size - 1]; }

static bool is_digit_at(Bytes text, size_t at) { return at < text.size && isdigit((unsigned char)text.data[at]); }

/* How much of `text` from `at` on the conversion could have printed; 0 if none. */
static size_t printed_size(FormatPiece conversion, Bytes text, size_t at) {
    size_t end = at;
    if (conversion_letter(conversion) == 'c')
        return 1;
    if (conversion_letter(conversion) == 's') {
        while (end < text.size && isalnum((unsigned char)text.data[end]))
            end++;
        return end - at;
    }
    end += text.data[at] == '-';
    if (!is_digit_at(text, end))
        return 0;
    while (is_digit_at(text, end) || (end < text.size && text.data[end] == '.' && is_digit_at(text, end + 1)))
        end++;
    return end - at;
}

/* The cheapest way to turn the pieces from i on into the text from j on. */
typedef struct {
    short cost;
    unsigned char pieces, bytes; /* taken by the first step */
} AlignmentStep;

typedef struct {
    const ParsedLiteral *literal;
    Bytes text;
    AlignmentStep *steps;
} Alignment;

static AlignmentStep *step_at(const Alignment *alignment, size_t piece, size_t at) {
    return &alignment->steps[piece * (alignment->text.size + 1) + at];
}

static void consider_step(const Alignment *alignment, size_t piece, size_t at, size_t pieces, size_t bytes, int cost) {
    cost += step_at(alignment, piece + pieces, at + bytes)->cost;
    if (cost < step_at(alignment, piece, at)->cost)
        *step_at(alignment, piece, at) = (AlignmentStep){(short)cost, (unsigned char)pieces, (unsigned char)bytes};
}

static bool is_word_edge(Bytes text, size_t at) {
    return at == 0 || at == text.size || isspace((unsigned char)text.data[at]) ||
           isspace((unsigned char)text.data[at - 1]);
}

static void align(const Alignment *alignment, bool is_whole) {
    const ParsedLiteral *literal = alignment->literal;
    Bytes text = alignment->text;
    for (size_t piece = literal->count + 1; piece-- > 0;) {
        for (size_t at = text.size + 1; at-- > 0;) {
            bool may_end = piece == literal->count && (is_whole ? at == text.size : is_word_edge(text, at));
            *step_at(alignment, piece, at) = (AlignmentStep){.cost = may_end ? 0 : IMPOSSIBLE};
            const FormatPiece *own = piece < literal->count ? &literal->pieces[piece] : NULL;
            bool may_add = at < text.size && !is_digit_at(text, at);
            size_t printed = own && !own->character && at < text.size ? printed_size(*own, text, at) : 0;
            if (printed > 0)
                consider_step(alignment, piece, at, 1, printed, 0);
            if (own && own->character && at < text.size && (may_add || own->character == text.data[at]))
                consider_step(alignment, piece, at, 1, 1, own->character != text.data[at]);
            if (own && own->character)
                consider_step(alignment, piece, at, 1, 0, 1);
            if (may_add)
                consider_step(alignment, piece, at, 0, 1, 1);
        }
    }
}

static void append_conversion(FormatPiece conversion, Bytes printed, Buffer *out) {
    const char *point = memchr(printed.data, '.', printed.size);
    if (strchr("fge", conversion_letter(conversion)))
        buffer_printf(out, "%%.%d%sf", point ? (int)(printed.data + printed.size - point - 1) : 0,
                      memchr(conversion.spelling.data, 'L', conversion.spelling.size) ? "L" : "");
    else
        buffer_append(out, conversion.spelling.data, conversion.spelling.size);
}

static void append_aligned(const Alignment *alignment, size_t at, Buffer *out) {
    for (size_t piece = 0;;) {
        AlignmentStep step = *step_at(alignment, piece, at);
        Bytes taken = {alignment->text.data + at, step.bytes};
        if (step.pieces + step.bytes == 0)
            return;
        if (step.pieces > 0 && !alignment->literal->pieces[piece].character)
            append_conversion(alignment->literal->pieces[piece], taken, out);
        else if (step.bytes > 0 && (*taken.data == '\n' || *taken.data == '\t'))
            buffer_puts(out, *taken.data == '\n' ? "\\n" : "\\t");
        else if (step.bytes > 0 && *taken.data != '\r')
            buffer_printf(out, "%s%c",
                          strchr("\"\\", *taken.data)                           ? "\\"
                          : *taken.data == '%' && alignment->literal->is_format ? "%"
                                                                                : "",
                          *taken.data);
        piece += step.pieces;
        at += step.bytes;
    }
}

static bool holds_word(Bytes text, const char *word) {
    size_t size = strlen(word);
    for (size_t at = 0; at + size <= text.size; at++)
        if (strncasecmp(text.data + at, word, size) == 0 && (at == 0 || !isalpha((unsigned char)text.data[at - 1])) &&
            (at + size == text.size || !isalpha((unsigned char)text.data[at + size])))
            return true;
    return false;
}

static const char **literal_words(Bytes text, bool is_format, Arena *arena, size_t *count) {
    ParsedLiteral literal = {.text = text, .is_format = is_format};
    const char **words = NULL;
    *count = 0;
    parse_literal(&literal);
    for (size_t first = 0, end; first < literal.count; first = end + 1) {
        for (end = first; end < literal.count && isalpha((unsigned char)literal.pieces[end].character);)
            end++;
        if (end > first)
            *ARENA_PUSH(arena, words, *count) = arena_copy(arena, literal.pieces[first].spelling.data, end - first);
    }
    return words;
}

/* Whether each word is the literal's own, respells one of them, or is expected whatever the input. */
static bool is_general(const RepairFinder *finder, const ParsedLiteral *literal, Bytes text,
                       const OutputSample *sample) {
    SCOPED_ARENA scratch = {0};
    size_t old_count, new_count;
    const char **old = literal_words(literal->text, literal->is_format, &scratch, &old_count);
    const char **new = literal_words(text, literal->is_format, &scratch, &new_count);
    for (size_t i = 0; i < new_count; i++) {
        size_t expecting = 0;
        bool is_own = false;
        for (size_t k = 0; k < old_count; k++)
            is_own |= strcasecmp(old[k], new[i]) == 0;
        for (size_t k = 0; k < finder->request->sample_count; k++)
            expecting += holds_word(finder->request->samples[k].expected, new[i]);
        if (!is_own &&
            (holds_word(sample->input, new[i]) || (expecting < 2 && !spelling_nearest(new[i], old, old_count))))
            return false;
    }
    return true;
}

static void add_fitted(RepairFinder *finder, size_t token, const ParsedLiteral *literal, const char *ending, Bytes text,
                       const OutputSample *sample) {
    SCOPED_ARENA scratch = {0};
    Alignment alignment = {literal, text, ARENA_NEW(&scratch, AlignmentStep, (literal->count + 1) * (text.size + 1))};
    for (int is_whole = 1; is_whole >= 0; is_whole--) {
        SCOPED_BUFFER fitted = {0};
        size_t start = 0;
        align(&alignment, is_whole);
        for (size_t at = 1; at < text.size && !is_whole; at++)
            if (is_word_edge(text, at) && step_at(&alignment, 0, at)->cost < step_at(&alignment, 0, start)->cost)
                start = at;
        int distance = step_at(&alignment, 0, start)->cost;
        if (distance < IMPOSSIBLE)
            append_aligned(&alignment, start, &fitted);
        if (fitted.size > 0 && fitted.size < LONGEST_TEXT && is_general(finder, literal, buffer_view(&fitted), sample))
            add_repair(finder, "literal", 3 * distance <= (int)literal->count + 2 ? COST_TINY : COST_MEDIUM,
                       (TokenRange){token, token + 1}, "\"%s%s\"", fitted.data, ending);
    }
}

static void find_fitted(RepairFinder *finder, size_t token, ParsedLiteral *literal) {
    bool ends_line = literal->count > 0 && literal->pieces[literal->count - 1].character == '\n';
    literal->count -= ends_line;
    for (size_t i = 0; i < finder->request->sample_count && i < MOST_SAMPLES; i++) {
        const OutputSample *sample = &finder->request->samples[i];
        Bytes rest = sample->expected;
        for (size_t line = 0; line < MOST_LINES && rest.size > 0; line++) {
            const char *newline = memchr(rest.data, '\n', rest.size);
            Bytes text = {rest.data, newline ? (size_t)(newline - rest.data) : rest.size};
            if (text.size > 0 && text.size < LONGEST_TEXT && !memchr(text.data, '\0', text.size))
                add_fitted(finder, token, literal, ends_line ? "\\n" : "", text, sample);
            rest = newline ? (Bytes){newline + 1, rest.size - text.size - 1} : (Bytes){0};
        }
    }
    literal->count += ends_line;
}

static void add_replacing(RepairFinder *finder, int cost, size_t token, Bytes part, const char *after) {
    Bytes whole = finder->list->tokens[token].text;
    add_repair(finder, "format", cost, (TokenRange){token, token + 1}, "%.*s%s%.*s", (int)(part.data - whole.data),
               whole.data, after, (int)(whole.data + whole.size - (part.data + part.size)), part.data + part.size);
}

static void find_conversion_repairs(RepairFinder *finder, size_t token, FormatPiece piece, bool is_scanned) {
    static const char *const NUMBERS[] = {"%d", "%lld", "%f", "%c"};
    if (conversion_letter(piece) == 's' || conversion_letter(piece) == ']') {
        add_replacing(finder, COST_SMALL, token, piece.spelling, is_scanned ? " %[^\\n]" : "%c");
        add_replacing(finder, COST_SMALL, token, piece.spelling, "%s");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(NUMBERS) && !is_scanned; i++)
        add_replacing(finder, COST_SMALL, token, piece.spelling, NUMBERS[i]);
    if (is_scanned && conversion_letter(piece) == 'c')
        add_replacing(finder, COST_TINY, token, piece.spelling, " %c");
}

/* The conversions alone, each for its argument's type. */
static void add_plain_scan(RepairFinder *finder, size_t token, const ParsedLiteral *literal) {
    static const char *const SCANNED[][2] = {{"int", "%d"}, {"long", "%lld"}, {"float", "%f"}, {"double", "%lf"}};
    const TokenList *list = finder->list;
    SCOPED_BUFFER text = {0};
    size_t close = list->partners[token - 1], comma = token + 1;
    for (const FormatPiece *piece = literal->pieces; piece < literal->pieces + literal->count && comma < close;
         piece++) {
        if (piece->character)
            continue;
        TokenRange argument = {comma + 1, token_find(list, comma + 1, close, ",")};
        Token type = {.text = range_type(finder->outline, argument).name};
        Bytes spelling = piece->spelling;
        for (size_t i = 0; i < COUNT_OF(SCANNED); i++)
            spelling = token_is(type, SCANNED[i][0]) ? bytes_of(SCANNED[i][1]) : spelling;
        buffer_printf(&text, "%s%.*s", text.size > 0 ? " " : "", (int)spelling.size, spelling.data);
        comma = argument.end;
    }
    if (text.size > 0)
        add_repair(finder, "format", COST_TINY, (TokenRange){token, token + 1}, "\"%s\"", text.data);
}

static void find_other_literals(RepairFinder *finder, size_t token) {
    const TokenList *list = finder->list;
    for (size_t at = 0, taken = 0; at < list->count && taken < MOST_OTHER_LITERALS; at++) {
        Bytes text = list->tokens[at].text;
        if (*text.data != '"' || memchr(text.data, '%', text.size))
            continue;
        add_repair(finder, "literal", COST_MEDIUM, (TokenRange){token, token + 1}, "%.*s", (int)text.size, text.data);
        taken++;
    }
}

void find_literal_repairs(RepairFinder *finder, size_t at) {
    Bytes quoted = finder->list->tokens[at].text;
    if (quoted.size < 2 || quoted.size > LONGEST_TEXT)
        return;
    size_t call = enclosing_call(finder, at);
    bool is_scanned = is_at(finder->list, call, "scanf"), has_conversions = false;
    ParsedLiteral literal = {.text = {quoted.data + 1, quoted.size - 2},
                             .is_format = call + 2 == at && is_at(finder->list, call, "printf scanf")};
    parse_literal(&literal);
    for (size_t i = 0; i < literal.count; i++) {
        FormatPiece piece = literal.pieces[i];
        has_conversions |= !piece.character;
        if (!piece.character)
            find_conversion_repairs(finder, at, piece, is_scanned);
        else if (!isalnum((unsigned char)piece.character) &&
                 (i == 0 || i + 1 == literal.count || !literal.pieces[i - 1].character))
            add_replacing(finder, COST_SMALL, at, piece.spelling, "");
    }
    if (is_scanned) {
        add_plain_scan(finder, at, &literal);
        return;
    }
    static const char *const SPACES[] = {" ", "\\n"};
    for (size_t i = 0; i < COUNT_OF(SPACES); i++) {
        add_replacing(finder, COST_SMALL, at, (Bytes){literal.text.data + literal.text.size, 0}, SPACES[i]);
        add_replacing(finder, COST_MEDIUM, at, (Bytes){literal.text.data, 0}, SPACES[i]);
    }
    if (!has_conversions)
        find_other_literals(finder, at);
    find_fitted(finder, at, &literal);
}
