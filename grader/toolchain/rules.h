/* What a course asks of a submission beyond right answers. Zero means no rule, for every field. */
#pragma once

#include "base/hash.h"

typedef enum {
    WARNINGS_IGNORE, /* they are only in the compiler's output */
    WARNINGS_REMARK, /* each is one of the report's warnings too */
    WARNINGS_ERROR,
} WarningRule;

typedef struct {
    const char *std; /* one of RULE_STANDARDS */
    WarningRule warnings;
    const char *const *banned; /* functions, each a C identifier */
    size_t banned_count;
    bool leaks_fail;
} CourseRules;

/* NULL-terminated. The second is by WarningRule. */
extern const char *const RULE_STANDARDS[];
extern const char *const RULE_WARNINGS[];

void rules_hash(Hasher *hasher, const CourseRules *rules);
