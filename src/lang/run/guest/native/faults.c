/* Hears of a fatal signal before c_crash.c does, and passes on those that are the program's. */
#include "lang/run/guest/native/faults.h"

#include <setjmp.h>
#include <signal.h>

#include "lang/run/guest/native/basics.h"

static sigjmp_buf way_out;
static volatile sig_atomic_t is_trying;
static struct sigaction earlier[NSIG];
static void (*before_death)(void);

static void on_signal(int number, siginfo_t *signal, void *context)
{
    (void)context;
    if (is_trying)
        siglongjmp(way_out, 1);

    /* An instruction that failed is tried again, and fails again. */
    before_death();
    sigaction(number, &earlier[number], NULL);
    if (signal->si_code <= 0 || number == SIGTRAP) /* it was sent, as abort sends it */
        raise(number);
}

void faults_catch(void (*last_words)(void))
{
    before_death = last_words;

    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        sigaction(faults[i], &action, &earlier[faults[i]]);
}

bool faults_try(void (*task)(void *context), void *context)
{
    if (sigsetjmp(way_out, 0) != 0) {
        is_trying = false;
        return false;
    }

    is_trying = true;
    task(context);
    is_trying = false;
    return true;
}
