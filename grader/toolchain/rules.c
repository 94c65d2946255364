#include "toolchain/rules.h"

const char *const RULE_STANDARDS[] = {"c89",   "c90",   "c99",   "c11",   "c17",   "c23", "gnu89",
                                      "gnu90", "gnu99", "gnu11", "gnu17", "gnu23", NULL};
const char *const RULE_WARNINGS[] = {"ignore", "remark", "error", NULL};

void rules_hash(Hasher *hasher, const CourseRules *rules) {
    hash_text(hasher, rules->std);
    hash_number(hasher, rules->warnings);
    hash_number(hasher, rules->leaks_fail);
    hash_number(hasher, (int64_t)rules->banned_count);
    for (size_t i = 0; i < rules->banned_count; i++)
        hash_text(hasher, rules->banned[i]);
}
