/* `caller NUMBER` makes that system call and prints its errno. It runs under `without marked-calls`, which keeps the
 * kernel from carrying out whatever the sandbox lets through. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CALL_MARK = 0x6d61726b };

int main(int argc, char **argv) {
    errno = 0;
    syscall(atol(argv[argc - 1]), 0L, 0L, 0L, 0L, 0L, (long)CALL_MARK);
    printf("%d", errno);
}
