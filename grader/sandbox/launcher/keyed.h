/* The launcher's own system calls.
 *
 * Loading a filter costs a third as much as starting a program, so the launcher loads it once, on itself, and its
 * children inherit it. The filter lets through any call whose sixth argument is a random key. execve wipes the key
 * from the child's registers and memory, so the first exec is the last call that the policy does not judge.
 *
 * Once the filter is loaded, the launcher makes every call through KEYED, and none through libc or malloc. */
#pragma once

#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef uint64_t Key;

/* KEYED(key, kill, pid, SIGKILL) is kill(pid, SIGKILL): -1 and errno on failure. At most five arguments. */
#define KEYED(key, call, ...) KEYED_PADDED(key, SYS_##call, __VA_ARGS__, 0, 0, 0, 0, 0)
#define KEYED_PADDED(key, number, a, b, c, d, e, ...)                                                                  \
    syscall(number, (long)(a), (long)(b), (long)(c), (long)(d), (long)(e), key)

/* clone(flags), which gives a negative errno on failure. Inline, since a child that shares the parent's stack must
 * not return from a function. */
static inline __attribute__((always_inline)) long keyed_clone(Key key, long flags) {
#if defined(__x86_64__)
    register Key sixth __asm__("r9") = key;
    long result = SYS_clone;
    __asm__ volatile("syscall" : "+a"(result) : "D"(flags), "S"(0L), "r"(sixth) : "rcx", "r11", "memory");
#elif defined(__aarch64__)
    register long result __asm__("x0") = flags;
    register long stack __asm__("x1") = 0;
    register Key sixth __asm__("x5") = key;
    register long number __asm__("x8") = SYS_clone;
    __asm__ volatile("svc 0" : "+r"(result) : "r"(stack), "r"(sixth), "r"(number) : "memory");
#else
#error "the sandbox supports x86-64 and aarch64"
#endif
    return result;
}
