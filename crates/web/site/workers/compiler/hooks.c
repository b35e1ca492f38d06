/* Linked with each program, so that `native.ts` hears from it. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define FROM_THE_WORKER(name) __attribute__((import_module("newgame"), import_name(name)))

FROM_THE_WORKER("allocate") void __newgame_allocate(long);
FROM_THE_WORKER("isLive") int __newgame_is_live(void);
FROM_THE_WORKER("tick") void __newgame_tick(void);
void *__real_sbrk(long);

/* The worker is told of all the memory that is asked for. Otherwise `malloc` would return null at
   the limit, and writing there does no harm in WebAssembly. */
void *__wrap_sbrk(long bytes) {
    __newgame_allocate(bytes);
    return __real_sbrk(bytes);
}

/* The compiler puts a call of this into each branch of the program. */
void __sanitizer_cov_trace_pc(void) {
    static unsigned short branches;
    if (++branches == 0) __newgame_tick();
}

/* `scanf("%d", n)` crashes at the contest, where the first addresses are no one's. Here they can be written. */
int __wrap_scanf(const char *format, ...) {
    va_list targets;
    va_start(targets, format);
    for (const char *at = format; (at = strchr(at, '%')) && at[1]; at += 2) {
        int stores = at[1] != '%' && at[1] != '*';
        if (stores && va_arg(targets, uintptr_t) < 4096) *(volatile char *) UINTPTR_MAX = 0;
    }
    va_end(targets);
    va_start(targets, format);
    return vscanf(format, targets);
}

/* A crash or a hang would lose the prints that are still in the buffer. */
__attribute__((constructor(101))) static void unbuffer(void) {
    if (__newgame_is_live()) setvbuf(stdout, NULL, _IONBF, 0);
}
