#include "practice/big_o.h"

#include "base/buffer.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Also bounds the depth of the recursion. */
enum { MAX_CLAIM_BYTES = 200 };
enum { MAX_EXPONENT = 100, LARGEST_CONSTANT = 128 };

/* Words and signs, in the notation that the parser reads: digits, n, l for a logarithm, r for a square root,
 * o for big O, and + * / ^ ! ( ). The longest match is taken. */
static const struct {
    const char *spelt;
    const char *meant;
} SPELLINGS[] = {
    {"constant", "(1)"},
    {"logarithmic", "(ln)"},
    {"linear", "(n)"},
    {"linearithmic", "(nln)"},
    {"quasilinear", "(nln)"},
    {"loglinear", "(nln)"},
    {"log-linear", "(nln)"},
    {"log linear", "(nln)"},
    {"quadratic", "(nn)"},
    {"cubic", "(nnn)"},
    {"exponential", "(2^n)"},
    {"factorial", "(n!)"},
    {"squared", "^2 "},
    {"square", "^2 "},
    {"cubed", "^3 "},
    {"to the", "^"},
    {"²", "^2 "},
    {"³", "^3 "},
    {"ⁿ", "^n"},
    {"**", "^"},
    {"log", "l"},
    {"log2", "l"},
    {"log_2", "l"},
    {"log₂", "l"},
    {"lg", "l"},
    {"ln", "l"},
    {"sqrt", "r"},
    {"√", "r"},
    {"x", "*"},
    {"×", "*"},
    {"·", "*"},
    {"⋅", "*"},
    {"times", "*"},
    {"-", "+"},
    {"{", "("},
    {"}", ")"},
    {"o", "o"},
    {"big o", "o"},
    {"big-o", "o"},
    {"order", "o"},
    {"theta", "o"},
    {"Θ", "o"},
    {"θ", "o"},
    {"0(", "o("},
    {"n", "n"},
    {"to the power", "^"},
    {"cdot", "*"},
    {"[", "("},
    {"]", ")"},
    {"none", "(1)"},
    {"in place", "(1)"},
    {"in-place", "(1)"},
};

static const char *const FILLERS[] = {"of",         "time",    "space", "memory", "extra",    "auxiliary",
                                      "complexity", "it's",    "it’s",  "it",     "is",       "i think",
                                      "about",      "roughly", "in",    "the",    "at worst", "worst case",
                                      "worst-case", ":",       "=",     "`",      "$",        "\\"};

/* constant * n^power * (log n)^logs, or anything that outgrows those. */
typedef struct {
    double constant;
    double power;
    double logs;
    bool exponential;
} GrowthOrder;

typedef struct {
    const char *next;
    bool failed;
} ClaimParser;

static size_t match_spelling(const char *text, const char *size_name, const char **meant) {
    size_t longest = 0;
    if (size_name && strncasecmp(text, size_name, strlen(size_name)) == 0) {
        longest = strlen(size_name);
        *meant = "n";
    }
    for (size_t i = 0; i < COUNT_OF(SPELLINGS); i++) {
        size_t length = strlen(SPELLINGS[i].spelt);
        if (length > longest && strncasecmp(text, SPELLINGS[i].spelt, length) == 0) {
            longest = length;
            *meant = SPELLINGS[i].meant;
        }
    }
    for (size_t i = 0; i < COUNT_OF(FILLERS); i++) {
        if (strlen(FILLERS[i]) > longest && strncasecmp(text, FILLERS[i], strlen(FILLERS[i])) == 0) {
            longest = strlen(FILLERS[i]);
            *meant = " ";
        }
    }
    return longest;
}

/* Only a logarithm or a product may touch its neighbour, as in "nlogn" and "nxn": else "noon" would be O(n^2). */
static bool runs_together(const char *before, const char *meant) {
    return !strchr("l*", *before) && !strchr("l*", *meant);
}

static bool to_notation(const char *text, const char *size_name, Buffer *out) {
    const char *word_before = NULL; /* the meaning of letters that end right here */
    int class_names = 0;
    while (*text) {
        const char *meant = NULL;
        size_t length = match_spelling(text, size_name, &meant);
        if (length > 0 && word_before && isalpha((unsigned char)*text) && runs_together(word_before, meant))
            return false;
        word_before = length > 0 && isalpha((unsigned char)text[length - 1]) ? meant : NULL;
        if (length > 0) {
            class_names += meant[0] == '(' && meant[1] != '\0';
            buffer_puts(out, meant);
            text += length;
            /* "n2" is n² with its superscript lost. */
            if (strcmp(meant, "n") == 0 && isdigit((unsigned char)*text))
                buffer_putc(out, '^');
        } else if (strchr("0123456789+*/^!() ", *text) || (*text == '.' && isdigit((unsigned char)text[1]))) {
            buffer_putc(out, *text++);
        } else if (strchr(".?\t", *text)) {
            text++;
        } else {
            return false;
        }
    }
    return class_names <= 1;
}

static char peek(ClaimParser *parser) {
    parser->next += strspn(parser->next, " ");
    return *parser->next;
}

static bool take(ClaimParser *parser, char sign) {
    if (peek(parser) != sign)
        return false;
    parser->next++;
    return true;
}

static bool is_constant(GrowthOrder order) { return !order.exponential && order.power == 0 && order.logs == 0; }

static GrowthOrder raised(GrowthOrder base, double exponent) {
    return (GrowthOrder){pow(base.constant, exponent), base.power * exponent, base.logs * exponent, base.exponential};
}

static GrowthOrder parse_sum(ClaimParser *parser);
static GrowthOrder parse_power(ClaimParser *parser);

static GrowthOrder logarithm(GrowthOrder of) {
    if (of.exponential)
        return (GrowthOrder){.constant = 1, .power = 1};
    return (GrowthOrder){.constant = 1, .logs = is_constant(of) ? 0 : 1};
}

static GrowthOrder parse_atom(ClaimParser *parser) {
    if (isdigit((unsigned char)peek(parser))) {
        char *end;
        double number = strtod(parser->next, &end);
        parser->next = end;
        return (GrowthOrder){.constant = number};
    }
    if (take(parser, 'n'))
        return (GrowthOrder){.constant = 1, .power = 1};
    if (take(parser, 'o'))
        return parse_atom(parser);
    if (take(parser, 'l')) {
        double exponent = take(parser, '^') ? parse_atom(parser).constant : 1;
        return raised(logarithm(parse_power(parser)), exponent);
    }
    if (take(parser, 'r'))
        return raised(parse_atom(parser), 0.5);
    if (take(parser, '(')) {
        GrowthOrder inner = parse_sum(parser);
        parser->failed |= !take(parser, ')');
        return inner;
    }
    parser->failed = true;
    return (GrowthOrder){0};
}

static GrowthOrder parse_power(ClaimParser *parser) {
    GrowthOrder base = parse_atom(parser);
    if (take(parser, '!'))
        base.exponential = !is_constant(base);
    if (!take(parser, '^'))
        return base;
    GrowthOrder exponent = parse_atom(parser);
    return is_constant(exponent) ? raised(base, exponent.constant) : (GrowthOrder){.constant = 1, .exponential = true};
}

static GrowthOrder parse_product(ClaimParser *parser) {
    GrowthOrder product = parse_power(parser);
    while (!parser->failed && peek(parser) != '\0' && !strchr("+)", peek(parser))) {
        bool divides = !take(parser, '*') && take(parser, '/');
        GrowthOrder factor = raised(parse_power(parser), divides ? -1 : 1);
        product = (GrowthOrder){product.constant * factor.constant, product.power + factor.power,
                                product.logs + factor.logs, product.exponential || factor.exponential};
    }
    return product;
}

static GrowthOrder parse_sum(ClaimParser *parser) {
    GrowthOrder largest = parse_product(parser);
    while (!parser->failed && take(parser, '+')) {
        GrowthOrder term = parse_product(parser);
        bool outgrows = term.power > largest.power || (term.power == largest.power && term.logs > largest.logs);
        if (term.exponential || (outgrows && !largest.exponential))
            largest = term;
    }
    return largest;
}

static const char *order_name(GrowthOrder order, Arena *arena) {
    if (order.exponential)
        return "exponential";
    if (is_constant(order))
        return "O(1)";
    const char *power = order.power == 0 ? "" : order.power == 1 ? "n" : arena_printf(arena, "n^%g", order.power);
    const char *logs = order.logs == 0 ? "" : order.logs == 1 ? "log n" : arena_printf(arena, "log^%g n", order.logs);
    return arena_printf(arena, "O(%s%s%s)", power, *power && *logs ? " " : "", logs);
}

static bool is_plain_exponent(double exponent) { return exponent >= 0 && exponent <= MAX_EXPONENT; }

const char *big_o_parse(const char *text, const char *size_name, Arena *arena) {
    SCOPED_BUFFER notation = {0};
    if (strlen(text) > MAX_CLAIM_BYTES || !to_notation(text, size_name, &notation))
        return NULL;
    const char *written = buffer_view(&notation).data;
    ClaimParser parser = {.next = written};
    GrowthOrder order = parse_sum(&parser);
    if (parser.failed || peek(&parser) != '\0')
        return NULL;
    if (!order.exponential && !(is_plain_exponent(order.power) && is_plain_exponent(order.logs)))
        return NULL;
    /* A bare number other than 1 is more likely a typo than a claim. */
    if (is_constant(order) && order.constant != 1 && !strchr(written, 'o'))
        return NULL;
    return order_name(order, arena);
}

static bool is_word(Bytes word, const char *name) {
    return name && strlen(name) == word.size && strncasecmp(word.data, name, word.size) == 0;
}

/* Growth is measured against that length, however low its bound. */
static bool is_longest(const Parameter *parameter, const Signature *signature) {
    for (const Parameter *other = signature->parameters; other < signature->parameters + signature->parameter_count;
         other++)
        if (type_depth(other->type) > 0 && other->lengths[0].max > parameter->lengths[0].max)
            return false;
    return true;
}

/* "n" or "1" for a parameter's size, or for its values if `of_values` or it has no size; NULL for any other word. */
static const char *parameter_growth(Bytes word, bool of_values, const Signature *signature) {
    for (size_t i = 0; i < signature->parameter_count; i++) {
        const Parameter *parameter = &signature->parameters[i];
        bool is_size = is_word(word, parameter->size_name) || (!of_values && type_depth(parameter->type) > 0);
        bool is_n = is_size && is_longest(parameter, signature);
        if (is_word(word, parameter->name) || is_word(word, parameter->size_name))
            return is_n || (is_size ? parameter->lengths[0] : parameter->values).max > LARGEST_CONSTANT ? "n" : "1";
    }
    return NULL;
}

static Bytes word_at(const char *text) {
    size_t size = 0;
    while (isalpha((unsigned char)text[size]) || text[size] == '_')
        size++;
    return (Bytes){text, size};
}

/* What the quantity that starts `text` stands for, and how many bytes it takes; NULL if none starts there. */
static const char *quantity_at(const char *text, const Signature *signature, size_t *size) {
    static const char USUAL_LETTERS[] = "cdehkmsvwCDEHKLMRSVW";
    Bytes word = word_at(text);
    bool is_extreme = is_word(word, "max") || is_word(word, "min");
    if (text[word.size] == '(' && (is_extreme || is_word(word, "len"))) {
        Bytes inner = word_at(text + word.size + 1);
        *size = word.size + inner.size + 2;
        if (inner.size > 0 && inner.data[inner.size] == ')')
            return parameter_growth(inner, is_extreme, signature) ?: "n";
    }
    *size = word.size;
    if (is_word(word, "n"))
        return NULL;
    if (word.size == 1 && strchr(USUAL_LETTERS, *text))
        return parameter_growth(word, true, signature) ?: "n";
    if (is_word(word, "nk") || is_word(word, "kn") || is_word(word, "nm") || is_word(word, "mn"))
        return "n*n";
    return parameter_growth(word, false, signature);
}

const char *big_o_in_terms_of_n(const char *text, const Signature *signature, Arena *arena) {
    SCOPED_BUFFER rewritten = {0};
    bool has_quantity = false;
    if (!strpbrk(text, "(*+^"))
        return NULL;
    for (size_t size; *text; text += size) {
        const char *meant = quantity_at(text, signature, &size);
        size = size > 0 ? size : 1;
        has_quantity |= meant != NULL;
        if (meant)
            buffer_printf(&rewritten, "(%s)", meant);
        else
            buffer_append(&rewritten, text, size);
    }
    return has_quantity ? arena_strdup(arena, rewritten.data) : NULL;
}
