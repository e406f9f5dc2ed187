/* The handlers of the signals that end the process. */
#include "front/cli/signals.h"

#include <signal.h>
#include <unistd.h>

#include "front/terminal/terminal.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Global because handlers need them. */
static void (*cleanup)(void);
static volatile sig_atomic_t deferred_signal;

static void set_handlers(void (*handler)(int), unsigned flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        struct sigaction before;
        sigaction(ending_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
    }
}

static void clean_up_and_end(int number)
{
    if (cleanup != NULL)
        cleanup();

    /* To die of the signal itself tells the shell what happened. */
    signal(number, SIG_DFL);
    raise(number);
}

void signals_set_cleanup(void (*function)(void))
{
    cleanup = function;
    set_handlers(clean_up_and_end, 0);
}

static void change_mask(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        sigaddset(&set, ending_signals[i]);
    sigprocmask(how, &set, NULL);
}

void signals_block(void)
{
    change_mask(SIG_BLOCK);
}

void signals_unblock(void)
{
    change_mask(SIG_UNBLOCK);
}

static void hang_up_screen(int number)
{
    deferred_signal = number;
    terminal_hang_up();
}

void signals_defer_for_screen(void)
{
    set_handlers(hang_up_screen, 0);
}

/* A read that is under way starts again and fails, as does any later one. */
static void close_stdin(int number)
{
    deferred_signal = number;
    close(STDIN_FILENO);
}

void signals_defer_for_stdin(void)
{
    set_handlers(close_stdin, SA_RESTART | SA_RESETHAND);
}

void signals_stop_deferring(void)
{
    set_handlers(clean_up_and_end, 0);
    if (deferred_signal != 0)
        raise(deferred_signal);
}
