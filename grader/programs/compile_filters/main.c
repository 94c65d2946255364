/* Compiles the policy with libseccomp while the grader is built, and prints the filters as C for the launcher.
 * Every answer that needs the launcher comes out as SECCOMP_RET_TRACE with the Answer as its data. */
#include "sandbox/policy.h"

#include <errno.h>
#include <linux/filter.h>
#include <seccomp.h>
#include <stdio.h>
#include <string.h>

enum { API_WITH_ALL_ACTIONS = 3, SEARCH_AS_TREE = 2 };

static uint32_t action_of(const Rule *rule) {
    if (rule->answer == ANSWER_ALLOW)
        return SCMP_ACT_ALLOW;
    return rule->answer == ANSWER_FAIL ? SCMP_ACT_ERRNO((uint32_t)rule->detail) : SCMP_ACT_TRACE(rule->answer);
}

static struct scmp_arg_cmp comparison_of(const Condition *condition) {
    static const enum scmp_compare OPERATORS[] = {
        [TEST_NOT] = SCMP_CMP_NE, [TEST_BELOW] = SCMP_CMP_LT, [TEST_FROM] = SCMP_CMP_GE};
    if (condition->test == TEST_BITS)
        return SCMP_CMP(condition->argument, SCMP_CMP_MASKED_EQ, condition->mask, condition->value);
    return SCMP_CMP(condition->argument, OPERATORS[condition->test], condition->value, 0);
}

static int add_rule(scmp_filter_ctx filter, const Rule *rule) {
    struct scmp_arg_cmp comparisons[2];
    unsigned count = 0;
    for (; count < 2 && rule->conditions[count].test != TEST_NONE; count++)
        comparisons[count] = comparison_of(&rule->conditions[count]);
    return seccomp_rule_add_exact_array(filter, action_of(rule), rule->call, count, comparisons);
}

/* Returns 0 or a negative errno, as libseccomp does. */
static int export_filter(Profile profile, int fd) {
    uint32_t unlisted = action_of(policy_default(profile));
    scmp_filter_ctx filter = seccomp_init(unlisted);
    if (!filter)
        return -ENOMEM;
    int status = seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_TRACE(ANSWER_STOP));
    if (status == 0)
        status = seccomp_attr_set(filter, SCMP_FLTATR_CTL_OPTIMIZE, SEARCH_AS_TREE);
    const Rule *rule;
    for (size_t index = 0; status == 0 && (rule = policy_rule(profile, index)); index++)
        if (rule->call >= 0 && action_of(rule) != unlisted)
            status = add_rule(filter, rule);
    if (status == 0)
        status = seccomp_export_bpf(filter, fd);
    seccomp_release(filter);
    return status;
}

static int print_filter(Profile profile) {
    FILE *exported = tmpfile();
    if (!exported)
        return -errno;
    int status = export_filter(profile, fileno(exported));
    rewind(exported);
    printf("    {(const struct sock_filter[]){\n");
    size_t length = 0;
    for (struct sock_filter step; fread(&step, sizeof step, 1, exported) == 1; length++)
        printf("        {%#x, %u, %u, %#x},\n", step.code, step.jt, step.jf, step.k);
    printf("    }, %zu},\n", length);
    fclose(exported);
    return status;
}

int main(void) {
    /* The machine that builds need not have seccomp. */
    int status = seccomp_api_set(API_WITH_ALL_ACTIONS);
    printf("#include \"sandbox/launcher/filter.h\"\n\nconst CompiledFilter COMPILED_FILTERS[PROFILE_COUNT] = {\n");
    for (Profile profile = 0; status == 0 && profile < PROFILE_COUNT; profile++)
        status = print_filter(profile);
    printf("};\n");
    if (status != 0)
        fprintf(stderr, "libseccomp cannot compile the policy: %s\n", strerror(-status));
    return status != 0 || fflush(stdout) != 0;
}
