#include "sandbox/mirror.h"

#include "base/elf.h"
#include "base/file.h"
#include "base/text.h"
#include "sandbox/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40, FOR_EVERYONE = 0755 };

static char *place_of(const Mirror *mirror, const char *path) {
    return arena_printf(mirror->arena, "%s%s", mirror->root, path);
}

static bool copy_file(const char *path, const char *place) {
    SCOPED_FD from = open(path, O_RDONLY | O_CLOEXEC);
    SCOPED_FD to = from < 0 ? -1 : open(place, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    ssize_t moved = -1;
    while (to >= 0 && (moved = sendfile(to, from, NULL, INT_MAX)) > 0)
        continue;
    return moved == 0 && fchmod(to, FOR_EVERYONE) == 0;
}

static const char *link_target(const char *path, Arena *arena) {
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target);
    return arena_copy(arena, target, length < 0 ? 0 : (size_t)length);
}

/* One folder, link or file, whose parent is there already. */
static bool mirror_node(Mirror *mirror, const char *path, const struct stat *status, Error *error) {
    const char *place = place_of(mirror, path);
    bool is_shared = !mirror->is_writable && (status->st_mode & (S_IROTH | S_IWOTH)) == S_IROTH;
    bool made;
    if (S_ISDIR(status->st_mode))
        made = mkdir(place, 0700) == 0 && chmod(place, FOR_EVERYONE) == 0;
    else if (S_ISLNK(status->st_mode))
        made = symlink(link_target(path, mirror->arena), place) == 0;
    else if (S_ISREG(status->st_mode))
        made = (is_shared && link(path, place) == 0) || copy_file(path, place);
    else
        return true;
    if (!made && errno == EEXIST)
        return true;
    if (!made || (mirror->is_writable && lchown(place, UNPRIVILEGED_ID, UNPRIVILEGED_ID) != 0))
        return fail_errno(error, "cannot copy \"%s\" for the sandbox", path);
    *ARENA_PUSH(mirror->arena, mirror->made, mirror->made_count) = place;
    return true;
}

/* Resolves `path` as the kernel would, and mirrors each step. `real_path` is NULL if it leads nowhere. */
static bool mirror_steps(Mirror *mirror, const char *path, const char **real_path, Error *error) {
    Arena *arena = mirror->arena;
    const char *reached = "/";
    *real_path = NULL;
    for (int links = 0; *(path += strspn(path, "/"));) {
        const char *name = arena_copy(arena, path, strcspn(path, "/"));
        path += strlen(name);
        if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
            reached = name[1] ? path_parent(arena, reached) : reached;
            continue;
        }
        const char *next = path_join(arena, reached, name);
        struct stat status;
        if (lstat(next, &status) != 0 || links > MAX_LINKS)
            return true;
        if (!mirror_node(mirror, next, &status, error))
            return false;
        if (S_ISLNK(status.st_mode)) {
            links++;
            path = arena_printf(arena, "%s%s", link_target(next, arena), path);
            next = path[0] == '/' ? "/" : reached;
        }
        reached = next;
    }
    *real_path = reached;
    return true;
}

static bool is_hidden(const Mirror *mirror, const char *path) {
    for (const char *const *entry = mirror->view; *entry; entry++)
        if (**entry == VIEW_HIDE && strcmp(*entry + 1, path) == 0)
            return true;
    return false;
}

/* Debian keeps the kernel's headers under /usr/lib, and links to them. */
static bool leads_to_system_header(const char *link) {
    char real_path[PATH_MAX];
    return text_ends_with(link, ".h") && realpath(link, real_path) && text_starts_with(real_path, "/usr/");
}

static bool mirror_contents(Mirror *mirror, const char *folder, Error *error) {
    const char **names;
    size_t count;
    if (!folder_list(folder, mirror->arena, &names, &count, error))
        return false;
    for (size_t index = 0; index < count; index++) {
        const char *path = path_join(mirror->arena, folder, names[index]);
        struct stat status;
        if (lstat(path, &status) != 0 || is_hidden(mirror, path))
            continue;
        if (!mirror_node(mirror, path, &status, error) ||
            (S_ISDIR(status.st_mode) && !mirror_contents(mirror, path, error)) ||
            (S_ISLNK(status.st_mode) && leads_to_system_header(path) && !mirror_steps(mirror, path, &path, error)))
            return false;
    }
    return true;
}

bool mirror_path(Mirror *mirror, const char *path, Error *error) {
    return mirror_steps(mirror, path, &path, error) &&
           (!path || !folder_exists(path) || mirror_contents(mirror, path, error));
}

static int find_libc(struct dl_phdr_info *library, size_t size, void *found) {
    (void)size;
    if (text_starts_with(path_name(library->dlpi_name), "libc.") || strstr(library->dlpi_name, "/ld-musl"))
        *(const char **)found = library->dlpi_name;
    return 0;
}

const char *mirror_library_folder(Arena *arena) {
    const char *libc = "/usr/lib/libc.so";
    dl_iterate_phdr(find_libc, &libc);
    return path_parent(arena, libc);
}

static bool mirror_library(Mirror *mirror, const char *user, const char *name, Error *error) {
    Arena *arena = mirror->arena;
    const char *const folders[] = {path_join(arena, path_parent(arena, user), "../lib"),
                                   mirror_library_folder(arena),
                                   "/usr/lib",
                                   "/usr/lib64",
                                   "/usr/local/lib",
                                   "/usr/local/lib64"};
    for (size_t index = 0; index < COUNT_OF(folders); index++)
        if (!mirror_program(mirror, path_join(arena, folders[index], name), error))
            return false;
    return true;
}

static bool mirror_needs(Mirror *mirror, const char *path, Error *error) {
    SCOPED_ARENA scratch = {0};
    SCOPED_FD fd = open(path, O_RDONLY | O_CLOEXEC);
    Bytes file;
    Elf elf;
    if (fd < 0 || !fd_map(fd, &scratch, &file) || !elf_read(file, &scratch, &elf))
        return true;
    Bytes loader = elf_contents(&elf, elf_section(&elf, ".interp"));
    if (loader.size > 0 && !mirror_path(mirror, bytes_copy(&scratch, loader).data, error))
        return false;
    const Elf64_Shdr *dynamic = elf_section(&elf, ".dynamic");
    Bytes entries = elf_contents(&elf, dynamic);
    Elf64_Dyn entry;
    for (size_t at = 0; dynamic && at + sizeof entry <= entries.size; at += sizeof entry) {
        memcpy(&entry, entries.data + at, sizeof entry);
        const char *name = entry.d_tag == DT_NEEDED ? elf_name(&elf, dynamic->sh_link, entry.d_un.d_val) : NULL;
        if (name && !mirror_library(mirror, path, name, error))
            return false;
    }
    return true;
}

bool mirror_program(Mirror *mirror, const char *path, Error *error) {
    char real_path[PATH_MAX];
    if (!realpath(path, real_path))
        return true;
    bool is_new = !file_exists(place_of(mirror, real_path));
    return mirror_path(mirror, path, error) && (!is_new || mirror_needs(mirror, real_path, error));
}
