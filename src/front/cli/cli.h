/* What a command is, and the state that it is handed. */
#ifndef FRONT_CLI_CLI_H
#define FRONT_CLI_CLI_H

#include "course/lessons/lesson.h"
#include "front/cli/arguments.h"
#include "front/cli/format.h"
#include "hanoi/setup/program_cache.h"
#include "messages/error.h"
#include "messages/text_pool.h"

enum { MAX_FORMATS = 8 };

/* From good to bad, so that the worse of two is the greater. */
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
    Message examples;                       /* lines of the form: command # what it does */
    OptionSet options;                      /* that it takes, besides COMMON_OPTIONS */
    OptionSet unlisted;                     /* that it takes, but that are of no use with it */
    const Format *formats[MAX_FORMATS + 1]; /* the first is the default */
    bool (*run)(Cli *cli);                  /* false if it has filled in cli->error */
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

    /* Set by cli_record. */
    Run run;
    Trace *trace;
    Lesson *lesson_file; /* as read, if one stands in place of N */
    Lesson *lesson;      /* the same, adapted to the run options */
};

/* Like FAIL, and like it false. */
#define REFUSE(cli, ...) FAIL(&(cli)->error, __VA_ARGS__)

/* NULL if the option was not given. */
static inline const char *cli_value(const Cli *cli, OptionId id)
{
    return cli->arguments.value[id];
}

static inline bool cli_has(const Cli *cli, OptionId id)
{
    return cli_value(cli, id) != NULL;
}

/* The command's first operand, or NULL if it has none. */
const char *cli_operand(const Cli *cli);

static inline bool cli_has_several_operands(const Cli *cli)
{
    return cli->arguments.words->len > 2; /* the first word is the command */
}

/* A line on stderr. */
void cli_note(const char *text);

/* Those that help, the man page and completion offer for it. */
OptionSet command_listed_options(const Command *command);

/* "text, json". */
const char *command_format_names(TextPool *pool, const Command *command);

#endif
