/* The plain fields of each part of a report, as tables that both write and read its JSON. */
#pragma once

#include "base/json.h"

#include <stddef.h>

typedef enum {
    FIELD_TEXT, /* printable; left out when NULL */
    FIELD_NAME, /* any text */
    FIELD_JSON, /* held as text, written as the value itself */
    FIELD_INT,
    FIELD_ORDINAL, /* an int that counts from 1; left out when 0 */
    FIELD_INT64,
    FIELD_MILLISECONDS,
    FIELD_BOOL,
    FIELD_FLAG, /* a bool that is left out when false */
    FIELD_VERDICT,
    FIELD_STYLE,
} FieldKind;

/* A table ends with a NULL key. */
typedef struct {
    const char *key;
    FieldKind kind;
    size_t offset;
    bool is_required;
} Field;

void fields_write(const Field *fields, const void *part, cJSON *object);
/* Adds nothing for a NULL part or an empty list. */
cJSON *fields_write_part(const Field *fields, const void *part, cJSON *parent, const char *key);
void fields_write_list(const Field *fields, const void *parts, size_t count, size_t size, cJSON *parent,
                       const char *key);

/* A field that is mistyped, or required and missing, is an input error. */
bool fields_read(const Field *fields, const cJSON *object, Arena *arena, void *part, Error *error);
/* These give NULL for an absent part or list, and clear `valid` on an error. */
void *fields_read_part(const Field *fields, const cJSON *object, size_t size, Arena *arena, bool *valid, Error *error);
void *fields_read_list(const Field *fields, const cJSON *list, size_t size, Arena *arena, size_t *count, bool *valid,
                       Error *error);
