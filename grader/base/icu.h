/* ICU, loaded on first use: loading it at start would add 2 ms to every command, and plain UTF-8 never needs it. */
#pragma once

/* `ICU(ucnv_convert)(...)` calls that function, whose header the caller includes. The header's macro adds the version
 * to the name. Without the library the process ends with the grader's own failure status. */
#define ICU(function) ICU_VERSIONED(function)
#define ICU_VERSIONED(function) ((__typeof__(&(function)))icu_symbol(#function))

void *icu_symbol(const char *name) __attribute__((returns_nonnull));
