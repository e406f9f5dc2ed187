/* Reads the values of the options that several commands take. Each bool is false on a refusal. */
#ifndef FRONT_CLI_OPTION_VALUES_H
#define FRONT_CLI_OPTION_VALUES_H

#include "front/cli/cli.h"
#include "trace/position.h"

enum { NOT_A_CHOICE = -1 };

/* Which of an option's a|b|c was given, from 0; fallback if the option was not. No command sees
 * NOT_A_CHOICE, since main refuses it. */
int cli_choice(const Cli *cli, OptionId id, int fallback);

/* Refuses if both options were given. */
bool cli_not_both(Cli *cli, OptionId first, OptionId second);

/* These leave the result alone if the option was not given. */
bool cli_count(Cli *cli, OptionId id, Count *count);
bool cli_depth(Cli *cli, int *depth);
bool cli_blank_from(Cli *cli, int *depth);

/* So do these, which need cli->trace. */
bool cli_root(Cli *cli, Count *call);
bool cli_range(Cli *cli, Range *range);

/* The moments of cli->trace that --at or --range name; by default, the start. */
bool cli_moments(Cli *cli, Range *range);

#endif
