/* Reads a list in two passes: its first lines settle how, and then all its lines are read so. */
#include "hanoi/movelist/read.h"

#include "hanoi/movelist/choose.h"
#include "hanoi/movelist/prompts.h"
#include "messages/error.h"

static bool check_no_stray_lines(const MoveList *list, int pegs, HanoiError *error)
{
    if (list->unknown_pegs.count > 0) {
        const Quote *stray = &list->unknown_pegs.first[0];
        return FAIL(error, MSG_LIST_HAS_UNKNOWN_PEG, COUNT("line", stray->line),
                    TEXT("text", stray->text), NUMBER("pegs", pegs));
    }

    /* A disk 1.5 is neither of two disks, and to skip its row would blame the next. */
    if (syntax_is_table(list->pattern.syntax) && list->doubtful.count > 0) {
        const Quote *odd = &list->doubtful.first[0];
        return FAIL(error, MSG_LIST_HAS_ODD_ROW, COUNT("line", odd->line), TEXT("text", odd->text));
    }
    return true;
}

MoveList *list_read(const GPtrArray *sample, LineReader *reader, Expectation expectation,
                    HanoiError *error)
{
    if (!lines_are_whole(reader, error))
        return NULL;

    g_autoptr(GPtrArray) lines = lines_without_prompts(sample);
    ListText text = {.sample = sample, .lines = lines, .pegs = expectation.pegs};
    g_autoptr(MoveList) model = list_choose_reading(&text, expectation, error);

    /* A move or two before a crash are no solution, and nor is the text of the crash itself. */
    Crash crash = find_crash(sample);
    bool has_moves = model != NULL && model->count >= MOVES_OF_TWO_DISKS;
    if (crash.line > 0 && expectation.like == NULL && !has_moves) {
        FAIL(error, crash.message, NUMBER("line", crash.line));
        return NULL;
    }
    if (model == NULL)
        return NULL;

    text.reader = reader;
    g_autoptr(MoveList) list = list_collect(model, &text);
    if (!lines_are_whole(reader, error) || !list_is_whole(list, error))
        return NULL;

    list->crash = crash;

    /* An unfilled placeholder explains any stray lines, and gets a verdict of its own. */
    if (list->unfilled.count == 0 && !check_no_stray_lines(list, expectation.pegs, error))
        return NULL;
    return g_steal_pointer(&list);
}
