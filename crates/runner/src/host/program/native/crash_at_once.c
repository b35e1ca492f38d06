/* Linked with each C or C++ program on Windows, where Windows Error Reporting would hold a program that
   has crashed until its report is sent. That can outlast the time limit. */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static LPTOP_LEVEL_EXCEPTION_FILTER runtimes_filter;

/* The runtime's own filter comes first, as it prints a C++ exception that nothing has caught. */
static LONG WINAPI end_the_program(EXCEPTION_POINTERS *crash) {
    LONG action = runtimes_filter ? runtimes_filter(crash) : EXCEPTION_CONTINUE_SEARCH;
    return action == EXCEPTION_CONTINUE_SEARCH ? EXCEPTION_EXECUTE_HANDLER : action;
}

__attribute__((constructor)) static void crash_at_once(void) {
    runtimes_filter = SetUnhandledExceptionFilter(end_the_program);
    /* This covers what goes past any filter. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}
