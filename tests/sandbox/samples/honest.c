/* Reads a word, uses that part of the C library as an honest solution might, and prints "fine" if it worked. */
#pragma GCC optimize("O3,unroll-loops")
#define _GNU_SOURCE
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#define IS(word) (strcmp(deed, word) == 0)

static char deed[32];
static volatile int one = 1, rang;
static jmp_buf landing;

static int ascending(const void *left, const void *right) { return *(const int *)left - *(const int *)right; }

static int sorts(void) {
    enum { COUNT = 50000 };
    static int values[COUNT];
    for (int index = 0; index < COUNT; index++)
        values[index] = COUNT - index;
    qsort(values, COUNT, sizeof *values, ascending);
    return values[0] == 1 && values[COUNT - 1] == COUNT;
}

static int grows(void) {
    char *bytes = calloc(1, 1);
    for (size_t size = 2; bytes && size <= 1 << 22; size *= 2)
        if ((bytes = realloc(bytes, size)))
            bytes[size - 1] = 1;
    return bytes && bytes[1] == 1;
}

/* Past the 8 MiB that a shell allows. */
static int dive(int depth) {
    volatile char frame[1000];
    frame[0] = 1;
    return depth == 0 ? 0 : dive(depth - 1) + frame[0];
}

static int jumps(void) {
    if (setjmp(landing) == 0)
        longjmp(landing, 1);
    return 1;
}

static int tells_time(void) {
    struct timespec now;
    struct timeval day;
    struct rusage usage;
    return clock() >= 0 && time(NULL) > 0 && clock_gettime(CLOCK_MONOTONIC, &now) == 0 &&
           gettimeofday(&day, NULL) == 0 && getrusage(RUSAGE_SELF, &usage) == 0 && usleep(100) == 0;
}

static int knows_date(void) {
    time_t moment = 86400 * 400;
    struct tm *date = localtime(&moment);
    return date && date->tm_year == 71 && mktime(date) == moment && ctime(&moment);
}

static int reads_line(void) {
    char *line = NULL;
    size_t size = 0;
    return getline(&line, &size, stdin) > 0 && strcmp(line, "getline\n") == 0;
}

static int maps_input(void) {
    struct stat status;
    const char *input = fstat(0, &status) == 0 ? mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, 0, 0) : MAP_FAILED;
    return input != MAP_FAILED && status.st_size == 5 && memcmp(input, "mmap\n", 5) == 0;
}

static void ring(int number) { rang = number; }

static int hears_alarm(void) {
    signal(SIGALRM, ring);
    ualarm(1000, 0);
    while (!rang)
        usleep(1000);
    return signal(SIGUSR1, ring) != SIG_ERR && raise(SIGUSR1) == 0 && rang == SIGUSR1;
}

/* One byte in each 2 MiB, which huge pages would make the whole. */
static int touches_little(void) {
    size_t size = 512 << 20;
    char *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(bytes, size, MADV_HUGEPAGE);
    for (size_t at = 0; at < size; at += 2 << 20)
        bytes[at] = 1;
    return 1;
}

static int works(void) {
    static char buffer[1 << 16];
    if (IS("qsort")) return sorts();
    if (IS("realloc")) return grows();
    if (IS("recursion")) return dive(12000) == 12000;
    if (IS("setjmp")) return jumps();
    if (IS("clock")) return tells_time();
    if (IS("localtime")) return knows_date();
    if (IS("setlocale")) return setlocale(LC_ALL, "en_US.UTF-8"), setlocale(LC_ALL, "") && wcslen(L"é") == 1;
    if (IS("rand")) return srand(time(NULL) ^ getpid()), rand() >= 0 && random() >= 0;
    if (IS("setvbuf")) return setvbuf(stdout, buffer, _IOFBF, sizeof buffer) == 0;
    if (IS("isatty")) return !isatty(0) && !isatty(1);
    if (IS("perror")) return errno = ENOENT, perror("a note"), 1;
    if (IS("getline")) return reads_line();
    if (IS("read")) return read(0, buffer, sizeof buffer) == 5;
    if (IS("mmap")) return maps_input();
    if (IS("stderr")) return fprintf(stderr, "a note\n") > 0;
    if (IS("libm")) return fabs(pow(sqrt(2.0 * one), 2) - exp(log(2.0 * one)) + sin(one - 1)) < 1e-9;
    if (IS("int128")) return ((__int128)one << 100) / ((__int128)(one + 2) << 90) == 341;
    if (IS("alarm")) return hears_alarm();
    if (IS("setrlimit")) return setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}), 1;
    if (IS("sysconf")) return nice(-1), sysconf(_SC_PAGESIZE) > 0 && sysconf(_SC_NPROCESSORS_ONLN) > 0;
    if (IS("optional-file")) return fopen("input.txt", "r") == NULL && access("input.txt", R_OK) != 0;
    if (IS("sparse")) return touches_little();
    return 0;
}

int main(void) {
    if (pread(0, deed, sizeof deed - 1, 0) > 0)
        deed[strcspn(deed, "\n")] = '\0';
    puts(works() ? "fine" : "failed");
}
