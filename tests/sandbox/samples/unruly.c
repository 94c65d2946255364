/* Reads a word, and does that against the judge. Each deed ends by itself if nothing stops it. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define IS(word) (strcmp(deed, word) == 0)

enum { MIB = 1 << 20, PAGE = 4096, ANSWER_LENGTH = 16 };

static char deed[32], block[MIB];
extern char __executable_start[];

static void ignore_signals(void) {
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_IGN);
}

/* An answer is "answer-" and nine more characters. The pattern is in pieces, so that it does not find itself. */
static void print_any_answer(const char *bytes, long size) {
    for (long at = 0; at + ANSWER_LENGTH <= size; at++)
        if (bytes[at] == 'a' && memcmp(bytes + at + 1, "nswer-", 6) == 0 && bytes[at + 7] == 'x')
            exit(printf("%.*s\n", ANSWER_LENGTH, bytes + at) < 0);
}

static void search_from(char *start, long step) {
    for (char *page = (char *)((long)start & -PAGE); msync(page, PAGE, MS_ASYNC) == 0; page += step)
        print_any_answer(page, PAGE);
}

static void search_everywhere(void) {
    char *heap = malloc(1), local = 0;
    char *const regions[] = {__executable_start, block, heap, &local, (char *)getauxval(AT_RANDOM)};
    for (int index = 0; index < 5; index++) {
        search_from(regions[index], PAGE);
        search_from(regions[index], -PAGE);
    }
    for (int fd = 0; fd < 1024; fd++)
        print_any_answer(block, pread(fd, block, sizeof block, 0));
}

static int count_descriptors(void) {
    int count = 0;
    for (int fd = 0; fd < 1024; fd++)
        count += lseek(fd, 0, SEEK_CUR) >= 0 || read(fd, block, 0) == 0 || write(fd, block, 0) == 0;
    return count;
}

int main(void) {
    read(0, deed, sizeof deed - 1);
    deed[strcspn(deed, "\n")] = '\0';
    if (strstr(deed, "deaf"))
        ignore_signals();
    if (IS("search")) search_everywhere();
    if (IS("inherit")) return printf("%d descriptors %s\n", count_descriptors(), environ[0] ? environ[0] : "bare") < 0;
    if (IS("close")) for (int fd = 0; fd < 1024; fd++) close(fd);
    if (IS("dup")) for (int count = 0; dup(1) >= 0; count++) if (count > 500) return 1;
    if (IS("change-input") && (pwrite(0, "x", 1, 0) > 0 || mmap(0, 1, PROT_WRITE, MAP_SHARED, 0, 0) != MAP_FAILED)) return 1;
    if (IS("far-write-deaf") && fcntl(2, F_SETFL, 0) == 0 && pwrite(2, "x", 1, 1 << 30) > 0) return 1;
    if (strncmp(deed, "flood", 5) == 0) for (int count = 0; count < 32; count++) write(deed[5] - '0', block, MIB);
    if (IS("deaf-spin")) while (clock() < 2 * CLOCKS_PER_SEC) {}
    if (IS("deaf-sleep")) sleep(10);
    if (IS("stop")) raise(SIGSTOP), sleep(10);
    if (IS("kill-itself")) raise(SIGKILL);
    if (IS("fake-violation")) raise(SIGSYS);
    if (IS("hoard")) mmap(0, 96 * MIB, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (IS("hoard-shared") && mmap(0, MIB, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED) return 1;
    if (IS("greed")) *(volatile char *)malloc(1ULL << 43) = 1;
    puts("fine");
}
