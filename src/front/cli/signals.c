#include "front/cli/signals.h"

#include <signal.h>
#include <unistd.h>

#include "front/terminal/terminal.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Global because handlers need them. */
static void (*tidy_up)(void);
static volatile sig_atomic_t signal_put_off;

static void handle_all(void (*handler)(int), unsigned flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = (int)flags};
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++) {
        struct sigaction before;
        sigaction(ending_signals[i], NULL, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(ending_signals[i], &action, NULL);
    }
}

static void end_tidily(int number)
{
    if (tidy_up != NULL)
        tidy_up();
    signal(number, SIG_DFL);
    raise(number);
}

void signals_tidy_first(void (*tidy)(void))
{
    tidy_up = tidy;
    handle_all(end_tidily, 0);
}

static void change_mask(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        sigaddset(&set, ending_signals[i]);
    sigprocmask(how, &set, NULL);
}

void signals_hold(void)
{
    change_mask(SIG_BLOCK);
}

void signals_release(void)
{
    change_mask(SIG_UNBLOCK);
}

static void hang_up_screen(int number)
{
    signal_put_off = number;
    terminal_hang_up();
}

void signals_end_screen(void)
{
    handle_all(hang_up_screen, 0);
}

/* A read that is under way starts again and fails, as does any later one. */
static void close_stdin(int number)
{
    signal_put_off = number;
    close(STDIN_FILENO);
}

void signals_end_stdin(void)
{
    handle_all(close_stdin, SA_RESTART | SA_RESETHAND);
}

void signals_obey(void)
{
    handle_all(end_tidily, 0);
    if (signal_put_off != 0)
        raise(signal_put_off);
}
