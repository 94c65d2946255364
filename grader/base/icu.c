#include "base/icu.h"

#include <dlfcn.h>
#include <stdio.h>
#include <unicode/uvernum.h>
#include <unistd.h>

enum { EXIT_GRADER_FAILED = 3 };

void *icu_symbol(const char *name) {
    void *library = dlopen("libicui18n.so." U_ICU_VERSION_SHORT, RTLD_LAZY);
    void *symbol = library ? dlsym(library, name) : NULL;
    if (symbol)
        return symbol;
    fprintf(stderr, "grader: cannot load ICU " U_ICU_VERSION_SHORT ": %s; install it, or build the grader again\n",
            dlerror());
    _exit(EXIT_GRADER_FAILED);
}
