// The input names the test's own loopback port and socket file.
#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
int main(void) {
    unsigned short port;
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    if (scanf("%hu %107s", &port, local.sun_path) != 2) return 1;
    struct sockaddr_in loopback = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    if (connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&loopback, sizeof loopback) == 0) puts("connected");
    int pair[2];
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && sendto(pair[0], "x", 1, 0, (void*)&local, sizeof local) == 1) puts("sent");
    puts("ok");
}
