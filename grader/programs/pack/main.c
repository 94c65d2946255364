/* Writes a zip to standard output. For each file, standard input holds its name, a NUL, its size in decimal, a NUL,
 * and its bytes. */
#include <archive.h>
#include <archive_entry.h>
#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool add_file(struct archive *zip, const char *name, size_t size) {
    char block[64 * 1024];
    struct archive_entry *entry = archive_entry_new();
    if (!entry)
        return false;
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_entry_set_mtime(entry, time(NULL), 0);
    bool is_written = archive_write_header(zip, entry) >= ARCHIVE_WARN;
    archive_entry_free(entry);
    while (is_written && size > 0) {
        size_t got = fread(block, 1, size < sizeof block ? size : sizeof block, stdin);
        is_written = got > 0 && archive_write_data(zip, block, got) == (la_ssize_t)got;
        size -= got;
    }
    return is_written;
}

int main(void) {
    /* libarchive marks names as UTF-8 if the locale says that they are. */
    setlocale(LC_CTYPE, "C.UTF-8");
    struct archive *zip = archive_write_new();
    char *name = NULL, *size = NULL;
    size_t name_room = 0, size_room = 0;
    bool is_written = zip && archive_write_set_format_zip(zip) == ARCHIVE_OK &&
                      archive_write_open_FILE(zip, stdout) == ARCHIVE_OK &&
                      archive_write_set_bytes_in_last_block(zip, 1) == ARCHIVE_OK;
    while (is_written && getdelim(&name, &name_room, '\0', stdin) > 0)
        is_written = getdelim(&size, &size_room, '\0', stdin) > 0 && add_file(zip, name, strtoull(size, NULL, 10));
    free(name);
    free(size);
    return is_written && archive_write_free(zip) == ARCHIVE_OK && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
