#include "report/markup.h"

#include "base/text.h"
#include "report/paint.h"
#include "report/wrap.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NESTING = 16, MAX_COLUMNS = 16 };

typedef struct {
    cmark_parser *parser;
    cmark_node *root;
} Document;

/* Replaces raw HTML, which cmark-gfm would drop, with its own text. */
static void demote_html(cmark_node *root) {
    cmark_iter *iterator = cmark_iter_new(root);
    while (cmark_iter_next(iterator) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(iterator);
        cmark_node_type type = cmark_node_get_type(node);
        if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_HTML_INLINE)
            continue;
        cmark_node *text = cmark_node_new(type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_TEXT);
        cmark_node_set_literal(text, cmark_node_get_literal(node));
        cmark_node_free(cmark_node_replace(node, text) ? node : text);
    }
    cmark_iter_free(iterator);
}

/* cmark-gfm keeps the special characters of its extensions in a global table. */
static Document parse(const char *markdown) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    SCOPED_ARENA scratch = {0};
    const char *text = text_printable(bytes_of(markdown), SIZE_MAX, &scratch);
    pthread_mutex_lock(&lock);
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *root = cmark_parser_finish(parser);
    pthread_mutex_unlock(&lock);
    demote_html(root);
    return (Document){parser, root};
}

static void free_document(Document *document) {
    cmark_node_free(document->root);
    cmark_parser_free(document->parser);
}

#define SCOPED_DOCUMENT __attribute__((cleanup(free_document))) Document
#define FOR_EACH_CHILD(child, node)                                                                                    \
    for (cmark_node * (child) = cmark_node_first_child(node); (child); (child) = cmark_node_next(child))

void markdown_to_html(const char *markdown, Buffer *out) {
    SCOPED_DOCUMENT document = parse(markdown);
    char *html =
        cmark_render_html(document.root, CMARK_OPT_DEFAULT, cmark_parser_get_syntax_extensions(document.parser));
    buffer_puts(out, html);
    free(html);
}

/* Once more, because an entity such as &#27; has become a character by now. */
static const char *literal(cmark_node *node, Arena *arena) {
    return text_printable(bytes_of(cmark_node_get_literal(node)), SIZE_MAX, arena);
}

static const char *inline_text(cmark_node *parent, bool colour, int depth, Arena *arena) {
    SCOPED_BUFFER text = {0};
    FOR_EACH_CHILD(node, depth < MAX_NESTING ? parent : NULL) {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_TEXT: buffer_puts(&text, literal(node, arena)); break;
        case CMARK_NODE_CODE: paint_printf(&text, colour, PAINT_CODE, "%s", literal(node, arena)); break;
        case CMARK_NODE_SOFTBREAK: buffer_putc(&text, ' '); break;
        case CMARK_NODE_LINEBREAK: buffer_putc(&text, '\n'); break;
        case CMARK_NODE_STRONG:
            paint_printf(&text, colour, PAINT_BOLD, "%s", inline_text(node, false, depth + 1, arena));
            break;
        case CMARK_NODE_LINK:
            buffer_printf(&text, "%s (%s)", inline_text(node, colour, depth + 1, arena),
                          text_printable_name(cmark_node_get_url(node), arena));
            break;
        default: buffer_puts(&text, inline_text(node, colour, depth + 1, arena));
        }
    }
    return buffer_finish(&text, arena).data;
}

static void put_table(cmark_node *table, bool colour, Arena *arena, Buffer *out) {
    size_t widths[MAX_COLUMNS] = {0};
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_CHILD(row, table) {
            size_t column = 0, padding = 2;
            FOR_EACH_CHILD(cell, row) {
                const char *text = inline_text(cell, colour, 0, arena);
                size_t width = wrap_width(bytes_of(text)), *widest = &widths[column++ % MAX_COLUMNS];
                *widest = width > *widest ? width : *widest;
                if (pass == 1)
                    paint_printf(out, colour && !cmark_node_previous(row), PAINT_BOLD, "%*s%s", (int)padding, "", text);
                padding = *widest - width + 2;
            }
            buffer_puts(out, pass == 1 ? "\n" : "");
        }
    }
}

/* `first` starts the first line; the others get as many spaces. */
static void put_blocks(cmark_node *parent, const char *first, bool colour, int depth, Buffer *out) {
    SCOPED_ARENA scratch = {0};
    const char *indent = arena_printf(&scratch, "%*s", (int)strlen(first), "");
    int number = cmark_node_get_list_type(parent) == CMARK_ORDERED_LIST ? cmark_node_get_list_start(parent) : -1;
    FOR_EACH_CHILD(node, depth < MAX_NESTING ? parent : NULL) {
        cmark_node_type type = cmark_node_get_type(node);
        const char *start = cmark_node_previous(node) ? indent : first;
        if (cmark_node_previous(node) && type != CMARK_NODE_ITEM)
            buffer_putc(out, '\n');
        if (type == CMARK_NODE_PARAGRAPH) {
            wrap_paragraph(out, start, inline_text(node, colour, 0, &scratch));
        } else if (type == CMARK_NODE_HEADING) {
            paint_printf(out, colour, PAINT_BOLD, "%s%s", start, inline_text(node, false, 0, &scratch));
            buffer_putc(out, '\n');
        } else if (type == CMARK_NODE_CODE_BLOCK) {
            wrap_block(out, arena_printf(&scratch, "%s    ", start), literal(node, &scratch));
        } else if (strcmp(cmark_node_get_type_string(node), "table") == 0) {
            put_table(node, colour, &scratch, out);
        } else {
            const char *mark = type == CMARK_NODE_BLOCK_QUOTE ? "  "
                               : type != CMARK_NODE_ITEM      ? ""
                               : number < 0                   ? "- "
                                                              : arena_printf(&scratch, "%d. ", number++);
            put_blocks(node, arena_printf(&scratch, "%s%s", start, mark), colour, depth + 1, out);
        }
    }
}

void markdown_to_terminal(const char *markdown, bool colour, Buffer *out) {
    SCOPED_DOCUMENT document = parse(markdown);
    put_blocks(document.root, "", colour, 0, out);
}
