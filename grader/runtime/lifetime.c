/* The submission is linked apart from the C library, whose start-up code therefore knows nothing of it. */
#include "runtime/driver.h"

#include <sys/auxv.h>
#include <unistd.h>

typedef uintptr_t (*IfuncResolver)(unsigned long hwcap);

static void run_all(FunctionArray functions) {
    for (void (**next)(void) = functions.start; next < functions.end; next++)
        (*next)();
}

void grader_submission_load(void) {
    for (const Elf64_Rela *relocation = SUBMISSION->ifunc_relocations.start;
         relocation < SUBMISSION->ifunc_relocations.end; relocation++)
        *(uintptr_t *)relocation->r_offset = ((IfuncResolver)relocation->r_addend)(getauxval(AT_HWCAP));
    run_all(SUBMISSION->preinit);
}

void grader_submission_construct(void) { run_all(SUBMISSION->constructors); }

int grader_submission_main(int count, char **arguments) {
    int status = SUBMISSION->main->start(count, arguments, environ);
    return SUBMISSION->main->returns_status ? status : 0;
}

void grader_submission_destruct(void) {
    for (void (**next)(void) = SUBMISSION->destructors.end; next > SUBMISSION->destructors.start;)
        (*--next)();
}
