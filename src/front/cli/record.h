/* The run that a command is about. */
#ifndef FRONT_CLI_RECORD_H
#define FRONT_CLI_RECORD_H

#include "front/cli/cli.h"

/* The run options, as they were typed. */
RunOptions cli_run_options(const Cli *cli);

/* Whether an operand stands for a lesson, and not for N or a call. */
bool word_names_a_lesson(const char *word);

/* For a command that reads lessons itself: the same with any program fetched, and then a lesson. */
bool cli_fetch_run_options(Cli *cli, RunOptions *given);
Lesson *cli_read_lesson(Cli *cli, const char *name);

/* One of several lessons, adapted to those of the options that apply to it; or NULL. as_read,
 * unless it is NULL, gets the lesson before that. Both last as long as cli. */
const Lesson *cli_course_lesson(Cli *cli, const char *name, const RunOptions *given,
                                Lesson **as_read);

/* Records the run that N or a lesson, and the run options, describe. */
bool cli_record(Cli *cli);

/* Keeps outputs from replacing a file that was read, and owns up to a guess at its encoding. */
void cli_add_input(Cli *cli, const char *path, const char *encoding);

#endif
