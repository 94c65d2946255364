/* What a C file declares, and where its statements are, as far as its tokens show. Macros are not expanded, so an
 * outline may be wrong; whatever is made from one is checked by the compiler. Any bytes can be outlined. */
#pragma once

#include "analysis/edits/token_list.h"

typedef enum { BASE_OTHER, BASE_INTEGER, BASE_CHAR, BASE_REAL } BaseType;

typedef struct {
    BaseType base;
    Bytes name; /* the telling word of the type, as "long" or "ListNode" */
    int depth;  /* of pointers and arrays around it */
} DeclaredType;

typedef enum { DECLARED_VARIABLE, DECLARED_FUNCTION, DECLARED_MEMBER, DECLARED_TYPE, DECLARED_MACRO } DeclaredKind;

/* Positions here and below are tokens, and an `end` is left out. */
typedef struct {
    DeclaredKind kind;
    Bytes name;
    DeclaredType type; /* of a function, its result's */
    size_t at;
    size_t type_first, type_end;
    size_t scope_end; /* of a member, its struct's end */
    Bytes value;      /* of a macro that is one number */
    bool is_array;
    bool is_constant;
} DeclaredName;

/* A place at which one build can hold several variants. */
typedef enum {
    SITE_STATEMENT, /* an expression or a jump, with its semicolon */
    SITE_GAP,       /* empty, in a block */
    SITE_CONDITION,
    SITE_CLAUSE,      /* the first or last of a for */
    SITE_INITIALISER, /* of a local scalar */
    SITE_UNSET,       /* empty, after the declaration of a local without an initialiser */
} EditSiteKind;

typedef struct {
    EditSiteKind kind;
    size_t first, end;
    size_t function; /* among the declared */
    size_t variable; /* among the declared, for the last two kinds */
    bool is_body;    /* of an if, an else or a loop, without braces */
    bool in_loop;
} EditSite;

/* An if, a for or a while. */
typedef struct {
    size_t keyword;
    size_t body_first, body_end;
    size_t end;       /* past any else */
    size_t condition; /* among the sites */
    bool is_body;
} ControlStatement;

typedef struct {
    TokenList list;
    DeclaredName *declared;
    size_t declared_count;
    EditSite *sites; /* in the file's order */
    size_t site_count;
    ControlStatement *controls;
    size_t control_count;
} SourceOutline;

#define TYPE_WORDS                                                                                                     \
    "void char short int long float double signed unsigned bool _Bool size_t ssize_t int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t __int128"

SourceOutline outline_source(Bytes text, Arena *arena);
/* What `name` means at a token, members aside; or NULL. */
const DeclaredName *outline_lookup(const SourceOutline *outline, Bytes name, size_t at);
const DeclaredName *outline_member(const SourceOutline *outline, Bytes name);
bool outline_starts_type(const SourceOutline *outline, size_t at);
