/* Each option's name, value and line of help. */
#include "front/cli/options.h"

#include <string.h>

#include "base/nearest.h"

const Option options[OPTION_COUNT] = {
    [OPT_DISKS] = {"disks", "N", MSG_HELP_DISKS, 0},
    [OPT_SOLVER] = {"solver", "NAME", MSG_HELP_SOLVER, 0},
    [OPT_CODE] = {"code", "FILE", MSG_HELP_CODE, 0},
    [OPT_CODE_LANG] = {"code-lang", "c|cpp|java|python|js", MSG_HELP_CODE_LANG, 0},
    [OPT_FUNCTION] = {"function", "NAME", MSG_HELP_FUNCTION, 0},
    [OPT_MEMO] = {"memo", NULL, MSG_HELP_MEMO, 0},
    [OPT_PEGS] = {"pegs", "A,B,C", MSG_HELP_PEGS, 0},
    [OPT_FROM] = {"from", "PEG", MSG_HELP_FROM, 0},
    [OPT_TO] = {"to", "PEG", MSG_HELP_TO, 0},
    [OPT_FORBID] = {"forbid", "'A>C,C>A'", MSG_HELP_FORBID, 0},
    [OPT_START] = {"start", "'A:3 C:2,1'", MSG_HELP_START, 0},
    [OPT_GOAL] = {"goal", "'A:2,1 C:3'", MSG_HELP_GOAL, 0},
    [OPT_AT] = {"at", "POS", MSG_HELP_AT, 0},
    [OPT_RANGE] = {"range", "move:5..9", MSG_HELP_RANGE, 0},
    [OPT_EVERY] = {"every", "K", MSG_HELP_EVERY, 0},
    [OPT_TEMPLATE] = {"template", "TEXT", MSG_HELP_TEMPLATE, 0},
    [OPT_PANES] = {"panes", "PANE,...", MSG_HELP_PANES, 0},
    [OPT_CROP] = {"crop", NULL, MSG_HELP_CROP, 0},
    [OPT_DEPTH] = {"depth", "D", MSG_HELP_DEPTH, 0},
    [OPT_FIT] = {"fit", "slide|a4|letter", MSG_HELP_FIT, 0},
    [OPT_ROOT] = {"root", "call:K", MSG_HELP_ROOT, 0},
    [OPT_RETURNS] = {"returns", NULL, MSG_HELP_RETURNS, 0},
    [OPT_MERGE] = {"merge", NULL, MSG_HELP_MERGE, 0},
    [OPT_NUMBER] = {"number", "calls|moves|returns", MSG_HELP_NUMBER, 0},
    [OPT_BLANK] = {"blank", NULL, MSG_HELP_BLANK, 0},
    [OPT_BLANK_FROM] = {"blank-from", "DEPTH", MSG_HELP_BLANK_FROM, 0},
    [OPT_PLAIN] = {"plain", NULL, MSG_HELP_PLAIN, 0},
    [OPT_RESTART] = {"restart", NULL, MSG_HELP_RESTART, 0},
    [OPT_HAND_IN] = {"hand-in", "FILE", MSG_HELP_HAND_IN, 0},
    [OPT_STUDENT] = {"student", "NAME", MSG_HELP_STUDENT, 0},
    [OPT_LESSONS] = {"lessons", "LESSON,...", MSG_HELP_LESSONS, 0},
    [OPT_RATE] = {"rate", "R", MSG_HELP_RATE, 0},
    [OPT_TABLE] = {"table", NULL, MSG_HELP_TABLE, 0},
    [OPT_VERSIONS] = {"versions", "K", MSG_HELP_VERSIONS, 0},
    [OPT_SEED] = {"seed", "S", MSG_HELP_SEED, 0},
    [OPT_QUESTIONS] = {"questions", "KIND,...", MSG_HELP_QUESTIONS, 0},
    [OPT_PAPER] = {"paper", "a4|letter", MSG_HELP_PAPER, 0},
    [OPT_KEY] = {"key", NULL, MSG_HELP_KEY, 0},
    [OPT_KEY_STYLE] = {"key-style", "grid|full", MSG_HELP_KEY_STYLE, 0},
    [OPT_EXAM] = {"exam", NULL, MSG_HELP_EXAM, 0},
    [OPT_POINTS] = {"points", "2,2,3", MSG_HELP_POINTS, 0},
    [OPT_ROSTER] = {"roster", "FILE", MSG_HELP_ROSTER, 0},
    [OPT_NO_FIX] = {"no-fix", NULL, MSG_HELP_NO_FIX, 0},
    [OPT_NO_RUN] = {"no-run", NULL, MSG_HELP_NO_RUN, 0},
    [OPT_SANDBOX] = {"sandbox", "bubblewrap|none", MSG_HELP_SANDBOX, 0},
    [OPT_INPUT] = {"input", "TEXT", MSG_HELP_INPUT, 0},
    [OPT_JOBS] = {"jobs", "K", MSG_HELP_JOBS, 0},
    [OPT_BY_STUDENT] = {"by-student", NULL, MSG_HELP_BY_STUDENT, 0},
    [OPT_OUTSIDE_FILES] = {"outside-files", NULL, MSG_HELP_OUTSIDE_FILES, 0},
    [OPT_FILLED] = {"filled", NULL, MSG_HELP_FILLED, 0},
    [OPT_TITLE] = {"title", "TEXT", MSG_HELP_TITLE, 0},
    [OPT_ENCODING] = {"encoding", "NAME", MSG_HELP_ENCODING, 0},
    [OPT_OUTPUT] = {"output", "FILE", MSG_HELP_OUTPUT, 'o'},
    [OPT_FORMAT] = {"format", "FORMAT", MSG_HELP_FORMAT, 0},
    [OPT_FORCE] = {"force", NULL, MSG_HELP_FORCE, 0},
    [OPT_ALL] = {"all", NULL, MSG_HELP_ALL, 0},
    [OPT_LANG] = {"lang", "en|zh", MSG_HELP_LANG, 0},
    [OPT_ASCII] = {"ascii", NULL, MSG_HELP_ASCII, 0},
    [OPT_COLOR] = {"color", "auto|always|never", MSG_HELP_COLOR, 0},
    [OPT_HELP] = {"help", NULL, MSG_HELP_HELP, 'h'},
    [OPT_VERSION] = {"version", NULL, MSG_HELP_VERSION, 0},
};

const char *option_nearest(const char *typed, OptionSet among)
{
    typed += strspn(typed, "-");
    g_autofree char *name = g_strndup(typed, strcspn(typed, "="));

    Nearest nearest = {.typed = name};
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(id, among))
            nearest_offer(&nearest, options[id].name);
    return nearest.best;
}
