/* Runs a C solution, whose `main` is renamed `solution`, in a new process for each request.
   `server.rs` describes the requests and the replies. */
#define _GNU_SOURCE
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

int solution(void);

int main(void) {
    static char request[4096];
    while (fgets(request, sizeof request, stdin)) {
        char *game;
        long microseconds = strtol(request, &game, 10);
        if (fork() == 0) {
            struct itimerval limit = {.it_value = {microseconds / 1000000, microseconds % 1000000}};
            setitimer(ITIMER_PROF, &limit, NULL);
            stdin = fmemopen(game, strlen(game), "r");
            exit(solution());
        }
        int status;
        wait(&status);
        if (WIFEXITED(status))
            printf("%c%d\n", 0, WEXITSTATUS(status));
        else
            printf("%c%s\n", 0, WTERMSIG(status) == SIGPROF ? "stall" : "crash");
        fflush(stdout);
    }
    return 0;
}
