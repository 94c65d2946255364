#include "practice/big_o.h"

#include "base/buffer.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Also bounds the depth of the recursion. */
enum { MAX_CLAIM_BYTES = 200 };
enum { MAX_EXPONENT = 100 };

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
} Order;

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

static bool is_constant(Order order) { return !order.exponential && order.power == 0 && order.logs == 0; }

static Order raised(Order base, double exponent) {
    return (Order){pow(base.constant, exponent), base.power * exponent, base.logs * exponent, base.exponential};
}

static Order parse_sum(ClaimParser *parser);
static Order parse_power(ClaimParser *parser);

static Order logarithm(Order of) {
    if (of.exponential)
        return (Order){.constant = 1, .power = 1};
    return (Order){.constant = 1, .logs = is_constant(of) ? 0 : 1};
}

static Order parse_atom(ClaimParser *parser) {
    if (isdigit((unsigned char)peek(parser))) {
        char *end;
        double number = strtod(parser->next, &end);
        parser->next = end;
        return (Order){.constant = number};
    }
    if (take(parser, 'n'))
        return (Order){.constant = 1, .power = 1};
    if (take(parser, 'o'))
        return parse_atom(parser);
    if (take(parser, 'l')) {
        double exponent = take(parser, '^') ? parse_atom(parser).constant : 1;
        return raised(logarithm(parse_power(parser)), exponent);
    }
    if (take(parser, 'r'))
        return raised(parse_atom(parser), 0.5);
    if (take(parser, '(')) {
        Order inner = parse_sum(parser);
        parser->failed |= !take(parser, ')');
        return inner;
    }
    parser->failed = true;
    return (Order){0};
}

static Order parse_power(ClaimParser *parser) {
    Order base = parse_atom(parser);
    if (take(parser, '!'))
        base.exponential = !is_constant(base);
    if (!take(parser, '^'))
        return base;
    Order exponent = parse_atom(parser);
    return is_constant(exponent) ? raised(base, exponent.constant) : (Order){.constant = 1, .exponential = true};
}

static Order parse_product(ClaimParser *parser) {
    Order product = parse_power(parser);
    while (!parser->failed && peek(parser) != '\0' && !strchr("+)", peek(parser))) {
        bool divides = !take(parser, '*') && take(parser, '/');
        Order factor = raised(parse_power(parser), divides ? -1 : 1);
        product = (Order){product.constant * factor.constant, product.power + factor.power, product.logs + factor.logs,
                          product.exponential || factor.exponential};
    }
    return product;
}

static Order parse_sum(ClaimParser *parser) {
    Order largest = parse_product(parser);
    while (!parser->failed && take(parser, '+')) {
        Order term = parse_product(parser);
        bool outgrows = term.power > largest.power || (term.power == largest.power && term.logs > largest.logs);
        if (term.exponential || (outgrows && !largest.exponential))
            largest = term;
    }
    return largest;
}

static const char *order_name(Order order, Arena *arena) {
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
    Order order = parse_sum(&parser);
    if (parser.failed || peek(&parser) != '\0')
        return NULL;
    if (!order.exponential && !(is_plain_exponent(order.power) && is_plain_exponent(order.logs)))
        return NULL;
    /* A bare number other than 1 is more likely a typo than a claim. */
    if (is_constant(order) && order.constant != 1 && !strchr(written, 'o'))
        return NULL;
    return order_name(order, arena);
}
