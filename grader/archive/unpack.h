/* Unpacking a zip that nobody trusts. A small shipped program does it, confined like the compiler.
 * Only plain files and folders come out, and only inside the new folder. */
#pragma once

#include "base/hash.h"
#include "sandbox/sandbox.h"

/* Past any of these the whole zip is refused. */
#define UNPACK_ZIP_LIMIT_BYTES (512LL * 1024 * 1024)
#define UNPACK_TOTAL_LIMIT_BYTES (2048LL * 1024 * 1024)
enum { UNPACK_ENTRY_LIMIT = 100000 };

typedef struct {
    const char *name;   /* as in the zip, made printable */
    const char *reason; /* such as "it is a link" */
} SkippedEntry;

typedef struct {
    const char *folder; /* from sandbox_folder, so it goes with the sandbox */
    SkippedEntry *skipped;
    size_t skipped_count;
    Digest digest; /* of the zip */
} Unpacked;

/* Whether `path` is a file whose name ends in .zip or .kpp (a Kattis package), in any case. */
bool is_zip_file(const char *path);
/* Skips and lists links, paths that lead out, repeated names, encrypted or damaged entries, and files of more
 * than `file_limit_bytes`. Leaves out __MACOSX/ in silence. A file that is no zip is an input error. */
bool unpack_zip(Sandbox *sandbox, const char *path, int64_t file_limit_bytes, Arena *arena, Unpacked *unpacked,
                Error *error);
