/* Reads a list in two passes: the first lines settle how, and then all the lines are read so. */
#include "hanoi/movelist/read.h"

#include "hanoi/movelist/glued.h"
#include "hanoi/movelist/reading.h"
#include "messages/error.h"

static bool has_no_stray_lines(const MoveList *list, int pegs, HanoiError *error)
{
    const Quote *stray = &list->unknown_pegs.first[0];
    if (list->unknown_pegs.count > 0)
        return FAIL(error, MSG_LIST_HAS_UNKNOWN_PEG, COUNT("line", stray->line),
                    TEXT("text", stray->text), NUMBER("pegs", pegs));

    /* A disk 1.5 is neither of two disks, and to skip its row would blame the next. */
    const Quote *odd = &list->doubtful.first[0];
    if (list->pattern.cutting.delimiter != '\0' && list->doubtful.count > 0)
        return FAIL(error, MSG_LIST_HAS_ODD_ROW, COUNT("line", odd->line), TEXT("text", odd->text));
    return true;
}

MoveList *list_read(const GPtrArray *sample, LineReader *reader, Expectation expectation,
                    HanoiError *error)
{
    if (!lines_are_whole(reader, error))
        return NULL;

    g_autoptr(GPtrArray) lines = lines_without_prompts(sample);
    ListText text = {.sample = sample, .lines = lines, .pegs = expectation.pegs};
    g_autoptr(MoveList) model = reading_choose(&text, expectation, error);
    if (model == NULL)
        return NULL;

    text.reader = reader;
    g_autoptr(MoveList) list = list_collect(model, &text);
    if (!lines_are_whole(reader, error) || !list_is_whole(list, error))
        return NULL;
    if (list->unfilled.count == 0 && !has_no_stray_lines(list, expectation.pegs, error))
        return NULL;
    return g_steal_pointer(&list);
}
