/* The one table of commands, which feeds the parser, the help, the man page and completion. */
#include "front/cli/cli.h"

extern const Command moves_command, trace_command, tree_command, lesson_command, show_command,
    step_command, check_command, play_command, states_command, compare_command, worksheet_command,
    count_command, list_command, learn_command, page_command;

const Command *const commands[] = {
    &learn_command,  &step_command,      &trace_command, &tree_command,
    &lesson_command, &worksheet_command, &show_command,  &page_command,
    &check_command,  &moves_command,     &count_command, &play_command,
    &states_command, &compare_command,   &list_command,  NULL,
};
