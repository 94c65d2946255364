/* `unpack FILE_LIMIT_BYTES < ZIP` unpacks into the working folder, which starts empty. It never makes a link, so no
 * path can be led astray. For each entry skipped it prints the name and the reason, each ending in a NUL. */
#include "archive/unpack.h"
#include "archive/unpack_status.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_BYTES = 128 * 1024, MAX_DEPTH = 32, MAX_PATH_BYTES = 1024 };

typedef struct {
    struct archive *zip;
    int64_t file_limit_bytes;
    int64_t total_bytes;
    int64_t made; /* files and folders */
    int status;
} Unpacking;

/* Each step returns NULL, or why the entry is skipped. */

/* Turns backslashes into slashes, and drops "." and empty parts. */
static const char *clean_path(const char *name, char path[MAX_PATH_BYTES]) {
    if (strlen(name) >= MAX_PATH_BYTES)
        return "its name is too long";
    if (name[0] == '/' || name[0] == '\\')
        return "its path leads out of the zip";
    size_t size = 0;
    for (int depth = 0; *name; name += *name != '\0') {
        size_t part = strcspn(name, "/\\");
        if (part == 2 && strncmp(name, "..", 2) == 0)
            return "its path leads out of the zip";
        if (part > 1 || (part == 1 && name[0] != '.')) {
            if (depth++ == MAX_DEPTH)
                return "it lies too many folders deep";
            if (size > 0)
                path[size++] = '/';
            memcpy(path + size, name, part);
            size += part;
        }
        name += part;
    }
    path[size] = '\0';
    return NULL;
}

static const char *refusal_for_errno(Unpacking *unpacking) {
    if (errno == EEXIST || errno == ENOTDIR || errno == EISDIR)
        return "an earlier entry has its name";
    if (errno == ENAMETOOLONG || errno == EILSEQ || errno == EINVAL || errno == ENOENT)
        return "no file can have its name";
    fprintf(stderr, "%s", strerror(errno));
    unpacking->status = UNPACK_FAILED;
    return NULL;
}

static bool make_folder(Unpacking *unpacking, const char *path) {
    bool is_new = mkdir(path, 0755) == 0;
    unpacking->made += is_new;
    return is_new || errno == EEXIST;
}

static bool make_parents(Unpacking *unpacking, char *path) {
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        bool made = make_folder(unpacking, path);
        *slash = '/';
        if (!made)
            return false;
    }
    return true;
}

/* The sizes that a zip states may be lies, so the limits are applied to what really comes out. */
static const char *copy_data(Unpacking *unpacking, int fd) {
    char block[BLOCK_BYTES];
    for (int64_t size = 0; unpacking->total_bytes <= UNPACK_TOTAL_LIMIT_BYTES;) {
        ssize_t got = archive_read_data(unpacking->zip, block, sizeof block);
        if (got <= 0)
            return got == 0 ? NULL : "it is damaged, or packed by an unknown method";
        size += got;
        unpacking->total_bytes += got;
        if (size > unpacking->file_limit_bytes)
            return "it is too large";
        for (ssize_t done = 0, written; done < got; done += written)
            if ((written = write(fd, block + done, (size_t)(got - done))) < 0)
                return refusal_for_errno(unpacking);
    }
    return NULL;
}

static const char *write_file(Unpacking *unpacking, struct archive_entry *entry, const char *path) {
    if (archive_entry_is_encrypted(entry))
        return "it is encrypted";
    if (archive_entry_size(entry) > unpacking->file_limit_bytes)
        return "it is too large";
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0)
        return refusal_for_errno(unpacking);
    const char *refusal = copy_data(unpacking, fd);
    close(fd);
    if (refusal)
        unlink(path);
    return refusal;
}

static const char *unpack_entry(Unpacking *unpacking, struct archive_entry *entry, const char *name) {
    char path[MAX_PATH_BYTES];
    const char *refusal = clean_path(name, path);
    if (refusal || path[0] == '\0' || strcmp(path, "__MACOSX") == 0 || strncmp(path, "__MACOSX/", 9) == 0)
        return refusal;
    mode_t kind = archive_entry_filetype(entry);
    bool is_folder = kind == AE_IFDIR || name[strlen(name) - 1] == '\\';
    if (kind == AE_IFLNK || archive_entry_hardlink(entry))
        return "it is a link";
    if (!is_folder && kind != AE_IFREG)
        return "it is not a regular file";
    if (!make_parents(unpacking, path) || (is_folder && !make_folder(unpacking, path)))
        return refusal_for_errno(unpacking);
    unpacking->made += !is_folder;
    return is_folder ? NULL : write_file(unpacking, entry, path);
}

static int refuse_damaged(struct archive *zip) {
    const char *cause = archive_error_string(zip);
    fprintf(stderr, "it is not a zip, or it is damaged (%s); make it again", cause ? cause : "it ends early");
    return UNPACK_REFUSED;
}

static int unpack_all(Unpacking *unpacking) {
    if (archive_read_support_format_zip_seekable(unpacking->zip) != ARCHIVE_OK ||
        archive_read_open_fd(unpacking->zip, STDIN_FILENO, BLOCK_BYTES) != ARCHIVE_OK)
        return refuse_damaged(unpacking->zip);
    for (int entries = 1; unpacking->status == UNPACK_DONE; entries++) {
        struct archive_entry *entry;
        int outcome = archive_read_next_header(unpacking->zip, &entry);
        if (outcome == ARCHIVE_EOF)
            break;
        if (outcome == ARCHIVE_FATAL)
            return refuse_damaged(unpacking->zip);
        const char *name = archive_entry_pathname(entry);
        name = name ? name : archive_entry_pathname_utf8(entry);
        const char *refusal =
            name && outcome != ARCHIVE_FAILED ? unpack_entry(unpacking, entry, name) : "it is damaged";
        if (refusal)
            printf("%.*s%c%s%c", MAX_PATH_BYTES, name ? name : "an entry without a readable name", '\0', refusal, '\0');
        if (entries > UNPACK_ENTRY_LIMIT || unpacking->made > UNPACK_ENTRY_LIMIT ||
            unpacking->total_bytes > UNPACK_TOTAL_LIMIT_BYTES) {
            fprintf(stderr, "it holds more than %d files or %lld MiB; unpack it and name the folder instead",
                    UNPACK_ENTRY_LIMIT, UNPACK_TOTAL_LIMIT_BYTES >> 20);
            return UNPACK_REFUSED;
        }
    }
    return unpacking->status;
}

int main(int argc, char **argv) {
    /* libarchive converts names to the locale's encoding, and gives up on those that ASCII lacks. */
    setlocale(LC_CTYPE, "C.UTF-8");
    Unpacking unpacking = {.zip = archive_read_new(), .file_limit_bytes = argc == 2 ? strtoll(argv[1], NULL, 10) : 0};
    if (!unpacking.zip || unpacking.file_limit_bytes <= 0) {
        fputs("this program is run by the grader\n", stderr);
        return UNPACK_FAILED;
    }
    int status = unpack_all(&unpacking);
    archive_read_free(unpacking.zip);
    return status;
}
