#include "practice/claim.h"

#include "base/buffer.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Also bounds the depth of the recursion. */
enum { MAX_CLAIM_BYTES = 200 };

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
    {"of", ""},
    {"time", ""},
    {"space", ""},
    {"memory", ""},
    {"extra", ""},
    {"it's", ""},
    {"it is", ""},
    {"is", ""},
    {"worst case", ""},
    {":", ""},
    {"`", ""},
};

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
} Parser;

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
    return longest;
}

static bool to_notation(const char *text, const char *size_name, Buffer *out) {
    while (*text) {
        const char *meant = NULL;
        size_t length = match_spelling(text, size_name, &meant);
        if (length > 0) {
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
    return true;
}

static char peek(Parser *parser) {
    parser->next += strspn(parser->next, " ");
    return *parser->next;
}

static bool take(Parser *parser, char sign) {
    if (peek(parser) != sign)
        return false;
    parser->next++;
    return true;
}

static bool is_constant(Order order) { return !order.exponential && order.power == 0 && order.logs == 0; }

static Order raised(Order base, double exponent) {
    return (Order){pow(base.constant, exponent), base.power * exponent, base.logs * exponent, base.exponential};
}

static Order parse_sum(Parser *parser);
static Order parse_power(Parser *parser);

static Order logarithm(Order of) {
    if (of.exponential)
        return (Order){.constant = 1, .power = 1};
    return (Order){.constant = 1, .logs = is_constant(of) ? 0 : 1};
}

static Order parse_atom(Parser *parser) {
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
    if (take(parser, 'l'))
        return logarithm(parse_power(parser));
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

static Order parse_power(Parser *parser) {
    Order base = parse_atom(parser);
    if (take(parser, '!'))
        base.exponential = !is_constant(base);
    if (!take(parser, '^'))
        return base;
    Order exponent = parse_atom(parser);
    return is_constant(exponent) ? raised(base, exponent.constant) : (Order){.constant = 1, .exponential = true};
}

static Order parse_product(Parser *parser) {
    Order product = parse_power(parser);
    while (!parser->failed && peek(parser) != '\0' && !strchr("+)", peek(parser))) {
        bool divides = !take(parser, '*') && take(parser, '/');
        Order factor = raised(parse_power(parser), divides ? -1 : 1);
        product = (Order){product.constant * factor.constant, product.power + factor.power, product.logs + factor.logs,
                          product.exponential || factor.exponential};
    }
    return product;
}

static Order parse_sum(Parser *parser) {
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

const char *claim_read(const char *text, const char *size_name, Arena *arena) {
    SCOPED_BUFFER notation = {0};
    if (strlen(text) > MAX_CLAIM_BYTES || !to_notation(text, size_name, &notation))
        return NULL;
    const char *written = buffer_view(&notation).data;
    Parser parser = {.next = written};
    Order order = parse_sum(&parser);
    if (parser.failed || peek(&parser) != '\0')
        return NULL;
    /* A bare number other than 1 is more likely a slip than a claim. */
    if (is_constant(order) && order.constant != 1 && !strchr(written, 'o'))
        return NULL;
    return order_name(order, arena);
}
