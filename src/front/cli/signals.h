/*
 * What the process does at a signal to end: Ctrl-C, Ctrl-\, kill, or a hang-up. One that it was
 * started to ignore, as by nohup, stays ignored.
 */
#ifndef FRONT_CLI_SIGNALS_H
#define FRONT_CLI_SIGNALS_H

/* From here on, call this before ending. It runs in a signal handler. */
void signals_set_cleanup(void (*function)(void));

/* A signal that comes between these two waits for the second. */
void signals_block(void);
void signals_unblock(void);

/* After these, a signal ends only the user's input: the screen's keys, or stdin. The end of the
 * process is deferred. For stdin, a second signal is not deferred. */
void signals_defer_for_screen(void);
void signals_defer_for_stdin(void);

/* If a signal has come meanwhile, this is where the process ends. */
void signals_stop_deferring(void);

#endif
