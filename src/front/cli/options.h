/* The one table of options, which feeds both the parser and the help. */
#ifndef FRONT_CLI_OPTIONS_H
#define FRONT_CLI_OPTIONS_H

#include "messages/message.h"

typedef enum {
    OPT_DISKS,
    OPT_SOLVER,
    OPT_CODE,
    OPT_CODE_LANG,
    OPT_FUNCTION,
    OPT_MEMO,
    OPT_PEGS,
    OPT_FROM,
    OPT_TO,
    OPT_FORBID,
    OPT_START,
    OPT_GOAL,
    OPT_AT,
    OPT_RANGE,
    OPT_EVERY,
    OPT_TEMPLATE,
    OPT_PANES,
    OPT_CROP,
    OPT_DEPTH,
    OPT_FIT,
    OPT_ROOT,
    OPT_RETURNS,
    OPT_MERGE,
    OPT_NUMBER,
    OPT_BLANK,
    OPT_BLANK_FROM,
    OPT_PLAIN,
    OPT_RESTART,
    OPT_HAND_IN,
    OPT_STUDENT,
    OPT_LESSONS,
    OPT_RATE,
    OPT_TABLE,
    OPT_VERSIONS,
    OPT_SEED,
    OPT_QUESTIONS,
    OPT_PAPER,
    OPT_KEY,
    OPT_KEY_STYLE,
    OPT_EXAM,
    OPT_POINTS,
    OPT_ROSTER,
    OPT_NO_FIX,
    OPT_NO_RUN,
    OPT_SANDBOX,
    OPT_INPUT,
    OPT_JOBS,
    OPT_BY_STUDENT,
    OPT_OUTSIDE_FILES,
    OPT_FILLED,
    OPT_TITLE,
    OPT_ENCODING,
    OPT_OUTPUT,
    OPT_FORMAT,
    OPT_FORCE,
    OPT_ALL,
    OPT_LANG,
    OPT_ASCII,
    OPT_COLOR,
    OPT_HELP,
    OPT_VERSION,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *value; /* as help shows it; NULL for a switch. a|b lists the only choices, in the
                          order of the enum that cli_choice is cast to */
    Message help;
    char letter; /* its short form; or 0 */
} Option;

extern const Option options[OPTION_COUNT];

/* A bit for each option. */
typedef uint64_t OptionSet;
_Static_assert(OPTION_COUNT <= 64, "an OptionSet must have a bit for each option");

#define WITH(id) ((OptionSet)1 << (id))
#define RUN_OPTIONS                                                                                \
    (WITH(OPT_DISKS) | WITH(OPT_SOLVER) | WITH(OPT_PEGS) | WITH(OPT_FROM) | WITH(OPT_TO) |         \
     WITH(OPT_FORBID) | WITH(OPT_START) | WITH(OPT_GOAL) | WITH(OPT_CODE) | WITH(OPT_FUNCTION) |   \
     WITH(OPT_CODE_LANG) | WITH(OPT_ENCODING))
/* For the commands that may have to run a program. */
#define PROBE_OPTIONS (WITH(OPT_INPUT) | WITH(OPT_NO_RUN) | WITH(OPT_SANDBOX))
/* Those that matter only where a file of the user's is read. */
#define PROGRAM_OPTIONS (WITH(OPT_CODE) | WITH(OPT_FUNCTION) | WITH(OPT_ENCODING) | PROBE_OPTIONS)
/* For the commands that take a call of any recursion. */
#define CALL_OPTIONS (WITH(OPT_MEMO) | PROBE_OPTIONS)
/* For the commands that draw in a terminal. */
#define TERMINAL_OPTIONS (WITH(OPT_ALL) | WITH(OPT_ASCII) | WITH(OPT_COLOR))
/* Every command takes these, so that an alias or a script can give them to all alike. */
#define COMMON_OPTIONS                                                                             \
    (WITH(OPT_OUTPUT) | WITH(OPT_FORMAT) | WITH(OPT_FORCE) | WITH(OPT_LANG) | TERMINAL_OPTIONS |   \
     WITH(OPT_HELP) | WITH(OPT_VERSION))

static inline bool option_is_in(OptionId id, OptionSet set)
{
    return (set & WITH(id)) != 0;
}

/* The name, among these, that a mistyped "--word=value" most resembles. */
const char *option_nearest(const char *typed, OptionSet among);

#endif
