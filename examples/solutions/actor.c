/* Acts out each verdict on any system, and stands in for tools that cannot be had here.
 * Its part is its argument, or else the name that it was copied to. */
#include <stdlib.h>
#include <string.h>

#define main solve
#include "right.c"
#undef main

#ifdef _WIN32
#include <io.h>
#include <process.h>
#include <windows.h>
#define rest() Sleep(10)
#define start(part) _spawnl(_P_NOWAIT, getenv("ACTOR"), "actor", part, NULL)
#else
#include <sys/stat.h>
#include <unistd.h>
#define rest() usleep(10000)
#define start(part) (fork() || execl(getenv("ACTOR"), "actor", part, NULL))
#endif

/* Windows passes `?` for a letter that its code page lacks. */
static int is_ascii(const char *text) {
    for (; *text; text++)
        if (*text < 0 || *text > '~' || *text == '?') return 0;
    return 1;
}

/* Refuses a Korean path as MinGW does, and otherwise "compiles" to a copy of this program. */
static int mingw(int count, char **words) {
    const char *output = NULL;
    for (int i = 1; i < count; i++) {
        if (!is_ascii(words[i]) || !is_ascii(getenv("TMP")) || !is_ascii(getenv("TEMP"))) return 1;
        if (!strcmp(words[i - 1], "-o")) output = words[i];
    }
    FILE *from = fopen(getenv("ACTOR"), "rb"), *to = fopen(output, "wb");
    for (int byte; (byte = fgetc(from)) != EOF;) fputc(byte, to);
    return fclose(to) || chmod(output, 0755);
}

static int solve_on_a_large_stack(void) {
    volatile char history[20 << 20];
    history[0] = 0;
    return solve() + history[0];
}

/* Shows for a minute that it lives. */
static int beat(void) {
    FILE *beats = fopen(getenv("BEATS"), "a");
    for (int i = 0; i < 6000; i++) fputc('.', beats), fflush(beats), rest();
    return 0;
}

static int grow(void) {
    for (int i = 0; i < 1000; i++) {
        volatile char *block = malloc(1 << 20);
        for (int at = 0; at < 1 << 20; at += 1024) block[at] = 1;
        if (i > 64) rest();
    }
    return 0;
}

static int wait_a_minute(void) {
    for (int i = 0; i < 6000; i++) rest();
    return 0;
}

int main(int count, char **words) {
    const char *name = words[0] + strlen(words[0]), *part = count > 1 ? words[1] : "";
    while (name > words[0] && name[-1] != '/' && name[-1] != '\\') name--;

    if (strstr(name, "python3")) return fputs("Python was not found; install it from the Store.\n", stderr), 9009;
    if (strstr(name, "gcc")) return mingw(count, words);
    if (strstr(name, "solution")) return solve_on_a_large_stack();
    if (!strcmp(part, "wrong")) return puts("7") < 0;
    if (!strcmp(part, "crash")) return *(volatile int *)(size_t)count;
    if (!strcmp(part, "beat")) return beat();
    if (!strcmp(part, "hang")) return start("beat"), wait_a_minute();
    if (!strcmp(part, "grow")) return grow();
    if (!strcmp(part, "feed")) return start("grow"), wait_a_minute();
    return solve();
}
