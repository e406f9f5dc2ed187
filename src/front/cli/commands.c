/* The table of commands, and searches of it. Each command is defined in the file of its name. */
#include "front/cli/commands.h"

#include <string.h>

#include "base/nearest.h"

extern const Command moves_command, trace_command, tree_command, lesson_command, show_command,
    step_command, check_command, play_command, states_command, compare_command, worksheet_command,
    count_command, list_command, learn_command, page_command, mark_command;

const Command *const commands[] = {
    &learn_command,     &step_command,  &trace_command, &tree_command,   &lesson_command,
    &worksheet_command, &show_command,  &page_command,  &check_command,  &mark_command,
    &moves_command,     &count_command, &play_command,  &states_command, &compare_command,
    &list_command,      NULL,
};

const Command *command_named(const char *name)
{
    for (const Command *const *command = commands; *command != NULL; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

const char *command_nearest(const char *typed)
{
    Nearest nearest = {.typed = typed};
    for (const Command *const *command = commands; *command != NULL; command++) {
        nearest_offer(&nearest, (*command)->name);
        if ((*command)->sought_as != NULL)
            nearest_offer_as(&nearest, (*command)->sought_as, (*command)->name);
    }
    return nearest.best;
}

const Format *format_of_path(const char *path)
{
    for (const Command *const *command = commands; *command != NULL; command++)
        for (const Format *const *format = (*command)->formats; *format != NULL; format++)
            if (format_suits_path(*format, path))
                return *format;
    return NULL;
}
