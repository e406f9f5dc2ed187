/* Flags a program that shows no moves, that only recites them, or that keeps to its own size. */
#include "hanoi/check/running/doubts.h"

#include <string.h>

#include "lang/run/code_only.h"
#include "lang/run/regex.h"

/* A loop, or a function other than a plain main, in any of the languages. */
static const char LOOP_OR_FUNCTION[] =
    "\\b(?:for|while|goto|lambda|map|forEach|reduce)\\b|=>|->"
    "|\\b(?:def|function)\\b(?!\\s+main\\s*\\(\\s*\\))"
    "|\\b(?!(?:main|if|switch|catch)\\b)\\w++\\s*\\([^;{}]*\\)[\\w\\s,.]*\\{";

/* A drawing takes a line or more for each move. Prompts and totals take only a few. */
static bool may_draw_moves(const Requirement *requirement, const TestResult *result)
{
    enum { LINES_OF_ANY_DRAWING = 2, LINES_OF_A_LONG_DRAWING = 100 };
    Requirement rules = *requirement;
    int disks = CLAMP(result->disks, 1, MOST_DISKS_RUN);
    Count moves = requirement_best_at(&rules, disks);

    g_auto(GStrv) lines = regex_find_all("^(.*\\S)", result->output);
    return g_strv_length(lines) >= CLAMP(moves, LINES_OF_ANY_DRAWING, LINES_OF_A_LONG_DRAWING);
}

static bool only_recites(const Sources *sources)
{
    g_autofree char *code = code_of_sources(sources);
    return !regex_is_in(LOOP_OR_FUNCTION, code);
}

/* Reading tries the solver at any size, but the file as it stands solves just one. */
static void flag_own_size(TextPool *pool, const Requirement *requirement, const Test *test,
                          Row *row)
{
    int own_size = test->too_large_size > 0 ? test->too_large_size : test->result.disks;
    int required = requirement_size(requirement);
    bool is_other_size = required != 0 && own_size != 0 && own_size != required;
    if (is_other_size)
        row->message = SAY(pool, MSG_RAN_ONLY_OWN_SIZE, NUMBER("own", own_size),
                           NUMBER("disks", required), COUNT("moves", row->moves));

    bool was_offered_size = requirement->input != NULL && strstr(requirement->input, "{n}") != NULL;
    if (was_offered_size)
        row_flag(pool, row, SAY(pool, MSG_NOTE_INPUT_UNREAD));
    else if (is_other_size)
        row_flag(pool, row, SAY(pool, MSG_NOTE_OWN_SIZE));
    row->has_note_on_size = was_offered_size || is_other_size;
}

void flag_doubtful_pass(TextPool *pool, const Requirement *requirement, const Sources *sources,
                        const Test *test, Row *row)
{
    const TestResult *result = &test->result;
    if (result->outcome == TEST_NO_LIST && !may_draw_moves(requirement, result))
        row_flag(pool, row, SAY(pool, MSG_NOTE_MOVES_UNSHOWN));

    if (row->function == NULL && only_recites(sources))
        row_flag(pool, row, SAY(pool, MSG_NOTE_ONLY_RECITES));

    if (!result->was_given_size)
        flag_own_size(pool, requirement, test, row);
}
