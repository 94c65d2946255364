/* Markdown as the page gets it. */
#pragma once

#include "base/json.h"
#include "report/markup.h"

/* Adds nothing for NULL. */
static inline void json_add_html(cJSON *object, const char *key, const char *markdown) {
    if (!markdown)
        return;
    SCOPED_BUFFER html = {0};
    markdown_to_html(markdown, &html);
    json_add_text(object, key, buffer_view(&html).data);
}
