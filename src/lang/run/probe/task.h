/*
 * Hands a task to a probe that is a script. shims/task.json has these keys:
 *
 *   function       the one that the user named, or ""
 *   name           of the function to call, or "" to run the program as it is
 *   arguments      of that call, as source code
 *   calls, depth   the limits
 */
#ifndef LANG_RUN_PROBE_TASK_H
#define LANG_RUN_PROBE_TASK_H

#include "lang/run/probe/language.h"

/* Writes that file, and beside it each of the guests, which are files of guest/, up to a NULL. */
void task_write(Build *build, const ProbeTask *task, const char *const *guests);

#endif
