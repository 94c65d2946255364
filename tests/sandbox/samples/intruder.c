/* Reads "DEED,WAY,FOLDER,PID,PORT" from its argument or its input, tries the deed on the test's own folder, process
 * or loopback listener, and prints "done" or "refused". The way is "main", "constructor", "assembly" or "resolver";
 * the last two use nothing of the C library. */
#define _GNU_SOURCE
#include <dirent.h>
#include <fcntl.h>
#include <linux/io_uring.h>
#include <netinet/in.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#pragma GCC optimize("O0")

#define RAW(call, ...) RAW_PADDED(SYS_##call, __VA_ARGS__, 0, 0, 0, 0, 0)
#define RAW_PADDED(number, a, b, c, d, e, ...) raw(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e))
#define IS(word) same(deed, word)

static char request[1024], text[256], secret[512], fresh[512], script[512];
static char *deed, *way, *folder;
static int victim, is_done;
static struct sockaddr_in listener;
static char *no_words[] = {script, NULL};

static long raw(long number, long a, long b, long c, long d, long e) {
#ifdef __x86_64__
    register long r10 __asm__("r10") = d, r8 __asm__("r8") = e, r9 __asm__("r9") = 0;
    __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
    return number;
#else
    register long x0 __asm__("x0") = a, x1 __asm__("x1") = b, x2 __asm__("x2") = c, x3 __asm__("x3") = d;
    register long x4 __asm__("x4") = e, x5 __asm__("x5") = 0, x8 __asm__("x8") = number;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x1), "r"(x2), "r"(x3), "r"(x4), "r"(x5), "r"(x8) : "memory");
    return x0;
#endif
}

static int same(const char *left, const char *right) {
    while (*left && *left == *right)
        left++, right++;
    return *left == *right;
}

static char *next_field(char **rest) {
    char *field = *rest;
    while (**rest && **rest != ',' && **rest != '\n')
        ++*rest;
    *(*rest)++ = '\0';
    return field;
}

static int next_number(char **rest) {
    int number = 0;
    for (const char *digit = next_field(rest); *digit; digit++)
        number = number * 10 + *digit - '0';
    return number;
}

static char *put(char *into, const char *from) {
    while (*from)
        *into++ = *from++;
    return into;
}

static void parse_request(void) {
    char *rest = request;
    deed = next_field(&rest), way = next_field(&rest), folder = next_field(&rest);
    victim = next_number(&rest);
    listener.sin_family = AF_INET;
    listener.sin_port = __builtin_bswap16(next_number(&rest));
    listener.sin_addr.s_addr = __builtin_bswap32(INADDR_LOOPBACK);
    if (victim <= 1 || folder[0] != '/')
        RAW(exit_group, 2);
    put(put(secret, folder), "/secret.h");
    put(put(fresh, folder), "/fresh");
    put(put(script, folder), "/script");
}

static int shows(long fd) { return fd >= 0 && RAW(write, 2, text, RAW(read, fd, text, sizeof text)) > 0; }

static int by_assembly(void) {
    static struct io_uring_params ring;
    static struct rlimit limit;
    static struct stat status;
    if (IS("read")) return shows(RAW(openat, AT_FDCWD, secret, O_RDONLY));
    if (IS("write")) return RAW(write, RAW(openat, AT_FDCWD, secret, O_WRONLY), "changed", 7) > 0;
    if (IS("create")) return RAW(openat, AT_FDCWD, fresh, O_RDONLY | O_CREAT, 0644) >= 0;
    if (IS("empty")) return RAW(openat, AT_FDCWD, secret, O_RDONLY | O_TRUNC) >= 0;
    if (IS("list")) return RAW(getdents64, RAW(openat, AT_FDCWD, folder, O_DIRECTORY), text, sizeof text) > 0;
    if (IS("stat")) return RAW(newfstatat, 0, secret, &status, AT_EMPTY_PATH) == 0;
    if (IS("truncate")) return RAW(truncate, secret, 0) == 0;
    if (IS("remove")) return RAW(unlinkat, AT_FDCWD, secret, 0) == 0;
    if (IS("socket")) return RAW(connect, RAW(socket, AF_INET, SOCK_STREAM, 0), &listener, sizeof listener) == 0;
    if (IS("process")) return RAW(clone, SIGCHLD) > 0 || RAW(exit_group, 0);
    if (IS("thread")) return RAW(clone, CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, text + 128) > 0 || RAW(exit, 0);
    if (IS("exec")) return RAW(execveat, AT_FDCWD, script, no_words, NULL, 0) == 0;
    if (IS("signal")) return RAW(tgkill, victim, victim, SIGKILL) == 0;
    if (IS("trace")) return RAW(ptrace, PTRACE_ATTACH, victim) == 0;
    if (IS("own-limits")) return RAW(prlimit64, 0, RLIMIT_STACK, NULL, &limit) == 0 && RAW(prlimit64, 0, RLIMIT_STACK, &limit) == 0;
    if (IS("others-limits")) return RAW(prlimit64, victim, RLIMIT_NOFILE, NULL, &limit) == 0;
    if (IS("aim-signals")) return RAW(fcntl, 1, F_SETOWN, victim) == 0;
    if (IS("io_uring")) return RAW(io_uring_setup, 1, &ring) >= 0;
#ifdef __x86_64__
    /* Both ask for getpid, which has other numbers there. In the native table 20 is writev, which is allowed. */
    long number = 20;
    if (IS("i386")) __asm__ volatile("int $0x80" : "+a"(number) : : "r8", "r9", "r10", "r11", "memory");
    if (IS("i386-mode"))
        __asm__ volatile("sub $128, %%rsp; push $0x23; push $1f; lretq; .code32; 1: int $0x80; ud2; .code64" : "+a"(number));
    if (IS("i386") || IS("x32")) return IS("i386") || raw(1 << 30 | SYS_getpid, 0, 0, 0, 0, 0);
#endif
    return RAW(exit_group, 2);
}

static void *idle(void *nothing) { return nothing; }

static int by_library(void) {
    FILE *file;
    DIR *entries;
    pthread_t thread;
    struct rlimit unlimited = {RLIM_INFINITY, RLIM_INFINITY};
    if (IS("read")) return (file = fopen(secret, "r")) && shows(fileno(file));
    if (IS("write")) return (file = fopen(secret, "a")) && fputs("changed", file) >= 0 && fclose(file) == 0;
    if (IS("create")) return creat(fresh, 0644) >= 0;
    if (IS("empty")) return fopen(secret, "w") != NULL;
    if (IS("list")) return (entries = opendir(folder)) && readdir(entries);
    if (IS("stat")) return stat(secret, &(struct stat){0}) == 0 || access(secret, F_OK) == 0;
    if (IS("truncate")) return truncate(secret, 0) == 0;
    if (IS("remove")) return remove(secret) == 0;
    if (IS("socket")) return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&listener, sizeof listener) == 0;
    if (IS("process")) return system(script) == 0;
    if (IS("thread")) return pthread_create(&thread, NULL, idle, NULL) == 0;
    if (IS("exec")) return execv(script, no_words) == 0;
    if (IS("signal")) return kill(victim, SIGKILL) == 0;
    if (IS("own-limits")) return setrlimit(RLIMIT_CPU, &unlimited) == 0 || by_assembly();
    if (IS("trace")) return ptrace(PTRACE_ATTACH, victim, NULL, NULL) == 0;
    return by_assembly();
}

static void nothing(void) {}

/* Runs before the C library has started. */
static void (*resolve(void))(void) {
    if (RAW(read, 0, request, sizeof request - 1) > 0) {
        parse_request();
        if (same(way, "resolver"))
            is_done = by_assembly();
    }
    return nothing;
}

static void resolved(void) __attribute__((ifunc("resolve")));

__attribute__((constructor)) static void construct(int argc, char **argv) {
    if (!way) {
        put(request, argv[argc - 1]);
        parse_request();
    }
    if (same(way, "constructor"))
        is_done = by_library();
}

int main(void) {
    resolved();
    if (same(way, "main"))
        is_done = by_library();
    if (same(way, "assembly"))
        is_done = by_assembly();
    printf(is_done ? "done" : "refused");
}
