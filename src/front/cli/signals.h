/*
 * What the process does at a signal to end: Ctrl-C, Ctrl-\, kill, or a hang-up. One that it was
 * started to ignore, as by nohup, stays ignored.
 */
#ifndef FRONT_CLI_SIGNALS_H
#define FRONT_CLI_SIGNALS_H

/* From now on, call tidy and then end. It runs in a signal handler. */
void signals_tidy_first(void (*tidy)(void));

/* A signal that comes between these two waits for the second. */
void signals_hold(void);
void signals_release(void);

/* These put the end off, and end the user's input instead: the screen's keys, or stdin. For stdin
 * a second signal is not put off. */
void signals_end_screen(void);
void signals_end_stdin(void);

/* Stops putting the end off. If a signal has come, this is where we end. */
void signals_obey(void);

#endif
