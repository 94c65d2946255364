#include "analysis/edits/schema.h"

#include "runtime/candidates.h"

#include <string.h>

/* A local that was never set holds these bytes, so that reading it shows, and always in the same way. */
enum { UNSET_BYTE = 0xfe, MOST_UNSET_BYTES = 4096, LIBRARY_CALL_STEPS = 20 };

typedef struct {
    const SourceOutline *outline;
    Repairs repairs;
    size_t *first; /* by site: the number of its first variant, or 0 */
    size_t *next;  /* by repair: that of the next at its site */
    Buffer out;
} SchemaWriter;

static int site_steps(const SourceOutline *outline, const EditSite *site) {
    const TokenList *list = &outline->list;
    int steps = 1;
    for (size_t at = site->first; at < site->end; at++)
        if (is_name(list, at) && is_at(list, at + 1, "(") && !outline_lookup(outline, list->tokens[at].text, at))
            steps += LIBRARY_CALL_STEPS;
    return steps;
}

static void write_variant(SchemaWriter *writer, const EditSite *site, Bytes text) {
    static const char *const FORMS[] = {
        [SITE_STATEMENT] = "{ %.*s\n}",
        [SITE_GAP] = "{ %.*s\n}",
        [SITE_CONDITION] = "__value = !!(%.*s\n);",
        [SITE_CLAUSE] = "{ %.*s\n; }",
        [SITE_INITIALISER] = "__value = (%.*s\n);",
        [SITE_UNSET] = "{ %.*s\n}",
    };
    if (site->kind == SITE_CONDITION && text.size == 0)
        text = bytes_of("1");
    buffer_printf(&writer->out, FORMS[site->kind], (int)text.size, text.data);
}

/* A `break` must not be caught by the switch. */
static bool needs_own_branch(Bytes text) { return memmem(text.data, text.size, "break", strlen("break")) != NULL; }

static void write_choice(SchemaWriter *writer, size_t index, Bytes original) {
    const EditSite *site = &writer->outline->sites[index];
    Buffer *out = &writer->out;
    buffer_printf(out, "int __variant = " CHOOSE_VARIANT "(%zu, %d); if (!__variant) ", index,
                  site_steps(writer->outline, site));
    write_variant(writer, site, original);
    for (int in_switch = 0; in_switch <= 1 && writer->first[index]; in_switch++) {
        buffer_puts(out, in_switch ? " else switch (__variant) {" : "");
        for (size_t number = writer->first[index]; number > 0; number = writer->next[number - 1]) {
            Bytes variant = bytes_of(writer->repairs.items[number - 1].variant);
            if (needs_own_branch(variant) == in_switch)
                continue;
            buffer_printf(out, in_switch ? "\n#line %zu\ncase %zu: " : "\n#line %zu\nelse if (__variant == %zu) ",
                          SCHEMA_FIRST_LINE + LINES_PER_VARIANT * (number - 1), number);
            write_variant(writer, site, variant);
            buffer_puts(out, in_switch ? " break;" : "");
        }
        buffer_puts(out, in_switch ? "}\n#line 1\n" : "");
    }
}

/* Unoptimised, a function that forgets to return often gives the right value by luck. */
static bool falls_off_function(const SourceOutline *outline, const EditSite *site) {
    const DeclaredName *function = &outline->declared[site->function];
    return site->kind == SITE_GAP && outline->list.tokens[site->first].braces == 0 && function->type.depth == 0 &&
           function->type.base != BASE_OTHER && !is_at(&outline->list, function->at, "main");
}

static void write_site(SchemaWriter *writer, size_t index, Bytes original) {
    SCOPED_ARENA scratch = {0};
    const EditSite *site = &writer->outline->sites[index];
    bool is_expression = site->kind == SITE_CONDITION || site->kind == SITE_CLAUSE || site->kind == SITE_INITIALISER;
    const char *name = bytes_copy(&scratch, writer->outline->declared[site->variable].name).data;
    buffer_puts(&writer->out, is_expression ? " ({ " : " { ");
    if (site->kind == SITE_INITIALISER)
        buffer_printf(&writer->out, "__typeof__((void)0, %s) __value; ", name);
    else if (is_expression)
        buffer_puts(&writer->out, "int __value; ");
    if (site->kind == SITE_UNSET)
        original = bytes_of(
            arena_printf(&scratch, "__builtin_memset((void *)&%1$s, %2$d, sizeof %1$s < %3$d ? sizeof %1$s : %3$d);",
                         name, UNSET_BYTE, MOST_UNSET_BYTES));
    if (falls_off_function(writer->outline, site))
        original = bytes_of("return -0x1010102;");
    write_choice(writer, index, original);
    buffer_puts(&writer->out, site->kind == SITE_CLAUSE ? " }) " : is_expression ? " __value; }) " : " } ");
}

Source schema_write(const Source *source, const SourceOutline *outline, Repairs repairs, const bool *is_included,
                    Arena *arena) {
    SCOPED_ARENA scratch = {0};
    SchemaWriter writer = {outline,
                           repairs,
                           ARENA_NEW(&scratch, size_t, outline->site_count),
                           ARENA_NEW(&scratch, size_t, repairs.count),
                           {0}};
    for (size_t i = repairs.count; i-- > 0;) {
        if (!is_included[i])
            continue;
        writer.next[i] = writer.first[repairs.items[i].site];
        writer.first[repairs.items[i].site] = i + 1;
    }
    buffer_puts(&writer.out, "int " CHOOSE_VARIANT "(int, int);\n");
    const char *at = source->text.data;
    for (size_t i = 0; i < outline->site_count && i < MOST_SCHEMA_SITES; i++) {
        const EditSite *site = &outline->sites[i];
        Bytes text = token_span(&outline->list, site->first, site->end);
        /* An empty site stays with the token before it, clear of any directive that follows. */
        if (text.size == 0) {
            Bytes previous = outline->list.tokens[site->first - 1].text;
            text.data = previous.data + previous.size;
        }
        if (text.data < at || memmem(text.data, text.size, "\n#", 2))
            continue;
        buffer_append(&writer.out, at, (size_t)(text.data - at));
        write_site(&writer, i, text);
        at = text.data + text.size;
    }
    buffer_append(&writer.out, at, (size_t)(source->text.data + source->text.size - at));
    Source schema = *source;
    schema.text = buffer_finish(&writer.out, arena);
    return schema;
}
