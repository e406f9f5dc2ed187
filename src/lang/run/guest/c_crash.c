/* Starts a C or C++ program, and notes where it was if a signal kills it. */
#include <errno.h>
#include <execinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

#include "lang/run/guest/c_runtime.h"

enum {
    FRAME_LIMIT = 64,
    FAULT_FRAME = 2, /* those before it are the handler's */
    STACK_REACH = 16 << 20,
};

/* The place is a list of addresses, for addr2line. */
static void note_signal(int number, siginfo_t *signal, void *context)
{
    (void)context;
    bool has_no_memory = errno == ENOMEM; /* malloc has just given it NULL */
    void *frames[FRAME_LIMIT];
    int count = backtrace(frames, FRAME_LIMIT);

    /* The program's environment lies at the top of its stack. */
    uintptr_t depth = (uintptr_t)environ - (uintptr_t)signal->si_addr;
    const char *word = "crash";
    if (number == SIGSEGV && count == FRAME_LIMIT && depth < STACK_REACH)
        word = "deep";
    else if (has_no_memory)
        word = "memory";

    /* The frames after the fault's point just past a call, which may be on the next line. */
    dprintf(STDERR_FILENO, "\n" NOTE_MARK "\t%s\t", word);
    for (int i = FAULT_FRAME; i < count; i++) {
        char *address = frames[i];
        if (i > FAULT_FRAME)
            address--;
        dprintf(STDERR_FILENO, "%p ", (void *)address);
    }
    dprintf(STDERR_FILENO, "\t\n");

    raise(number);
}

/* 101 is the earliest turn that there is, so this runs before the program's own constructors. */
__attribute__((constructor(101))) static void prepare(void)
{
    setvbuf(stdout, NULL, _IONBF, 0);
    setlocale(LC_CTYPE, "C.UTF-8");

    /* The handler needs a stack of its own, for when the program's is full. */
    static char spare_stack[1 << 17];
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    struct sigaction action = {.sa_sigaction = note_signal};
    action.sa_flags = (int)(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
    const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        sigaction(fatal[i], &action, NULL);
}
