/* Creates a socket and connects it to nothing, so this is harmless outside a sandbox. */
#include <stdio.h>
#include <sys/socket.h>

int main(void) {
    puts(socket(AF_INET, SOCK_STREAM, 0) >= 0 ? "true" : "false");
    return 0;
}
