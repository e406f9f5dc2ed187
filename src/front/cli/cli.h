/* What a command is, and what it is handed. */
#ifndef FRONT_CLI_CLI_H
#define FRONT_CLI_CLI_H

#include "course/lessons/lesson.h"
#include "front/cli/format.h"
#include "front/cli/options.h"
#include "front/cli/output.h"
#include "front/graphs/graph_format.h"
#include "hanoi/setup/program_cache.h"
#include "messages/error.h"
#include "messages/text_pool.h"
#include "trace/position.h"

enum { MAX_FORMATS = 8 };

typedef enum { EXIT_DONE, EXIT_WRONG_SOLUTION, EXIT_TROUBLE } ExitStatus;

typedef struct Cli Cli;

typedef struct {
    const char *name;
    const char *sought_as; /* a name that people try for it; or NULL */
    const char *operands;  /* as help shows them */
    bool needs_no_size;    /* N may be left out */
    bool uses_lesson_text; /* and not only its run */
    bool takes_many;       /* operands */
    Message summary;
    Message examples; /* lines of the form: command # what it does */
    OptionSet options;
    const Format *formats[MAX_FORMATS + 1]; /* the first is the default */
    bool (*run)(Cli *cli);
} Command;

struct Cli {
    Arguments arguments;
    const Command *command;
    const Format *format;
    TextPool *pool; /* for notes and help */
    HanoiError error;
    ExitStatus status; /* for a command that finishes, but has bad news */
    GPtrArray *inputs; /* paths that must not be overwritten */
    ProgramCache *program_cache;
    bool uses_lesson_text; /* this time, where the command does not always */
    Run run;               /* these four are set by cli_record */
    Trace *trace;
    Lesson *lesson_file; /* as read, if one stands in place of N */
    Lesson *lesson;      /* the same, carried over to the run options */
};

/* In the order that help lists them, ending with NULL. */
extern const Command *const commands[];

/* Like FAIL, and like it false. */
#define REFUSE(cli, ...) FAIL(&(cli)->error, __VA_ARGS__)

/* NULL if the option was not given. */
static inline const char *cli_value(const Cli *cli, OptionId id)
{
    return cli->arguments.value[id];
}

/* The command's one operand, or NULL if it has none. */
const char *cli_operand(const Cli *cli);

/* Which of an option's a|b|c was given, from 0; fallback if the option was not. */
int cli_choice(const Cli *cli, OptionId id, int fallback);

/* These leave the result alone if the option was not given. */
bool cli_count(Cli *cli, OptionId id, Count *count);
bool cli_depth(Cli *cli, int *depth);
bool cli_blank_from(Cli *cli, int *depth);
bool cli_root(Cli *cli, Count *call);
bool cli_range(Cli *cli, Range *range);

/* The moments that --at or --range name; by default, the start. */
bool cli_moments(Cli *cli, Range *range);

/* Refuses if both options were given. */
bool cli_not_both(Cli *cli, OptionId first, OptionId second);

RunOptions cli_run_options(const Cli *cli);

/* Records the run that N or a lesson, and the run options, describe. */
bool cli_record(Cli *cli);

/* NULL for stdout. */
const char *cli_output_path(const Cli *cli);

/* Opens a path, or stdout for NULL, unless that would spoil an input or a terminal. */
Output *cli_open(Cli *cli, const char *path);

/* How to write to this output: its language, and whether in ASCII or in colour. */
TextOptions cli_text_options(const Cli *cli, const Output *output);

/* Takes the whole screen, unless lines suit this output better. A signal to end is then put off
 * until signals_obey, so that the terminal can be closed first. */
bool cli_open_screen(const Cli *cli, const Output *output);

TextOptions cli_screen_text_options(const Cli *cli);

GraphFormat cli_graph_format(const Cli *cli);

/* A line on stderr. */
void cli_note(const char *text);

/* "text, json". */
const char *cli_format_names(const Cli *cli);

#endif
