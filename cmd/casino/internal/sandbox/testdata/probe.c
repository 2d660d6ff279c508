/* Tries the one thing that its arguments name, and prints "done" or "refused". */
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

static int reach(int type, const char *port) {
    struct sockaddr_in to = {.sin_family = AF_INET, .sin_port = htons(atoi(port)), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, type, 0), (struct sockaddr *)&to, sizeof to);
}

static int attempt(const char *action, const char *target) {
    if (!strcmp(action, "read")) return open(target, O_RDONLY);
    if (!strcmp(action, "write")) return open(target, O_WRONLY | O_CREAT, 0600);
    if (!strcmp(action, "empty")) return open(target, O_ACCMODE | O_TRUNC);
    if (!strcmp(action, "truncate")) return truncate(target, 0);
    if (!strcmp(action, "chmod")) return chmod(target, 0666);
    if (!strcmp(action, "touch")) return utime(target, NULL);
    if (!strcmp(action, "delete")) return unlink(target);
    if (!strcmp(action, "variable")) return getenv(target) ? 0 : -1;
    if (!strcmp(action, "tcp")) return reach(SOCK_STREAM, target);
    if (!strcmp(action, "udp")) return reach(SOCK_DGRAM, target);
    if (!strcmp(action, "signal")) return kill(atoi(target), 0);
    if (!strcmp(action, "signal-by-file")) return fcntl(1, F_SETOWN, atoi(target));
    if (!strcmp(action, "unix")) {
        struct sockaddr_un to = {.sun_family = AF_UNIX};
        strncpy(to.sun_path, target, sizeof to.sun_path - 1);
        return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    }
    abort();
}

int main(int count, char **args) {
    if (count == 2) { /* Leave a child behind, in a session of its own if possible, and print its ID. */
        if (fork() > 0) return 0;
        setsid();
        setpgid(0, 0);
        printf("%d", getpid());
        fclose(stdout);
        fclose(stderr);
        sleep(20);
        return 0;
    }
    printf(attempt(args[1], args[2]) < 0 ? "refused" : "done");
    return 0;
}
