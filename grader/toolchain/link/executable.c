#include "toolchain/link/executable.h"

#include "base/file.h"
#include "runtime/protocol.h"
#include "toolchain/tools.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

/* No page is larger, so a file that is moved by a multiple of this can still be mapped. */
enum { LARGEST_PAGE_BYTES = 64 * 1024, SUBMISSION_SEGMENTS = 2 };

static int open_memory(void) { return memfd_create("program", MFD_CLOEXEC | MFD_ALLOW_SEALING); }

static bool seal(int memory) {
    return fcntl(memory, F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE) == 0;
}

static bool write_at(int fd, const void *data, size_t size, uint64_t offset) {
    return lseek(fd, (off_t)offset, SEEK_SET) >= 0 && fd_write_all(fd, data, size);
}

/* The kernel would refuse anything else, and that would count as the grader's failure. */
static bool is_loadable(const Elf *submission) {
    uint64_t free_from = SUBMISSION_ADDRESS;
    for (size_t i = 0; i < submission->header.e_phnum; i++) {
        const Elf64_Phdr *segment = &submission->segments[i];
        if (segment->p_memsz == 0)
            continue;
        if (segment->p_type != PT_LOAD || segment->p_vaddr < free_from || segment->p_filesz > segment->p_memsz ||
            __builtin_add_overflow(segment->p_vaddr, segment->p_memsz, &free_from))
            return false;
    }
    return submission->header.e_phnum <= SUBMISSION_SEGMENTS;
}

/* The program header table cannot grow, so the submission's segments take the places of those that a program runs
 * without. */
static Elf64_Half list_segments(const Elf *host, const Elf *submission, uint64_t shift, bool needs_executable_stack,
                                Elf64_Phdr *segments) {
    Elf64_Half count = 0;
    for (size_t i = 0; i < host->header.e_phnum; i++) {
        Elf64_Phdr segment = host->segments[i];
        if (segment.p_type == PT_GNU_STACK && needs_executable_stack)
            segment.p_flags |= PF_X;
        if (segment.p_type != PT_NOTE && segment.p_type != PT_GNU_PROPERTY && segment.p_type != PT_GNU_RELRO)
            segments[count++] = segment;
    }
    for (size_t i = 0; i < submission->header.e_phnum; i++) {
        segments[count] = submission->segments[i];
        segments[count].p_offset += shift;
        count = (Elf64_Half)(count + (segments[count].p_memsz > 0));
    }
    return count;
}

bool executable_join(const Host *host, Bytes submission, bool needs_executable_stack, int *fd, Error *error) {
    SCOPED_ARENA scratch = {0};
    Elf added;
    *fd = -1;
    if (!elf_read(submission, &scratch, &added) || !added.sections || !is_loadable(&added))
        return true;
    Bytes first = host->elf.file;
    uint64_t shift = (first.size / LARGEST_PAGE_BYTES + 1) * LARGEST_PAGE_BYTES;
    Elf64_Ehdr header = host->elf.header;
    Elf64_Phdr *segments = ARENA_NEW(&scratch, Elf64_Phdr, (size_t)header.e_phnum + SUBMISSION_SEGMENTS);
    header.e_phnum = list_segments(&host->elf, &added, shift, needs_executable_stack, segments);
    if (header.e_phnum > host->elf.header.e_phnum)
        return fail_internal(error, "the linker left no room for a submission's segments; install GNU binutils");
    header.e_shoff = added.header.e_shoff + shift;
    header.e_shnum = added.header.e_shnum;
    header.e_shstrndx = added.header.e_shstrndx;
    for (size_t i = 1; i < header.e_shnum; i++)
        added.sections[i].sh_offset += shift;

    SCOPED_FD memory = open_memory();
    if (memory < 0 || !write_at(memory, first.data, first.size, 0) ||
        !write_at(memory, submission.data, submission.size, shift) || !write_at(memory, &header, sizeof header, 0) ||
        !write_at(memory, segments, header.e_phnum * sizeof *segments, header.e_phoff) ||
        !write_at(memory, added.sections, header.e_shnum * sizeof *added.sections, header.e_shoff) || !seal(memory))
        return fail_errno(error, "cannot load the compiled program");
    *fd = fd_take(&memory);
    return true;
}

bool executable_from_file(int file, off_t size, int *fd, Error *error) {
    SCOPED_FD memory = open_memory();
    if (memory < 0 || !copy_contents(file, size, memory) || !seal(memory))
        return fail_errno(error, "cannot load the compiled program");
    *fd = fd_take(&memory);
    return true;
}
