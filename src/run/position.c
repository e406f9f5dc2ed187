#include "run/position.h"

#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "run/run.h"

const char *unit_keyword(HanoiUnit unit)
{
    static const char *const keywords[UNIT_COUNT] = {"step", "move", "call"};
    return keywords[unit];
}

/* Returns the number in "move:4", and sets unit. NULL if text starts with no unit. */
static const char *skip_unit(const char *text, HanoiUnit *unit)
{
    for (HanoiUnit each = HANOI_STEPS; each <= HANOI_CALLS; each++) {
        if (g_str_has_prefix(text, unit_keyword(each))) {
            *unit = each;
            text += strlen(unit_keyword(each));
            return text + strspn(text, ": ");
        }
    }
    return NULL;
}

static bool check_in_run(const HanoiTrace *trace, const char *typed, Position position,
                         HanoiError *error)
{
    static const Message past_end[UNIT_COUNT] = {MSG_PAST_LAST_STEP, MSG_PAST_LAST_MOVE,
                                                 MSG_PAST_LAST_CALL};
    Count total = trace->root->total[position.unit];
    if (position.number > total)
        return FAIL(error, past_end[position.unit], TYPED("typed", typed), COUNT("total", total));
    if (position.number == 0 && position.unit != HANOI_STEPS)
        return FAIL(error, MSG_POSITION_ZERO, TYPED("typed", typed));
    return true;
}

/* A bare number is in the implied unit, if there is one. */
static bool parse(const HanoiTrace *trace, const char *typed, const HanoiUnit *implied,
                  Position *position, HanoiError *error)
{
    g_autofree char *text = text_fold(typed);
    *position = (Position){HANOI_STEPS, 0};
    if (strcmp(text, "start") == 0)
        return true;
    if (strcmp(text, "end") == 0) {
        position->number = trace->root->total[HANOI_STEPS];
        return true;
    }
    const char *number = skip_unit(text, &position->unit);
    if (number == NULL && implied != NULL) {
        number = text;
        position->unit = *implied;
    }
    if (number == NULL || !count_parse(number, &position->number))
        return FAIL(error, MSG_NOT_A_POSITION, TYPED("typed", typed));
    return check_in_run(trace, typed, *position, error);
}

bool position_parse(const HanoiTrace *trace, const char *text, Position *position,
                    HanoiError *error)
{
    return parse(trace, text, NULL, position, error);
}

bool call_parse(const HanoiTrace *trace, const char *text, Count *call, HanoiError *error)
{
    const HanoiUnit calls = HANOI_CALLS;
    Position position;
    if (!parse(trace, text, &calls, &position, error))
        return false;
    *call = position.number;
    return position.unit == HANOI_CALLS || FAIL(error, MSG_NOT_A_CALL, TYPED("typed", text));
}

Count position_step(const HanoiTrace *trace, Position position)
{
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    cursor_seek(cursor, position.unit, position.number);
    return cursor->done[HANOI_STEPS];
}

Range range_whole(const HanoiTrace *trace)
{
    Count steps = trace->root->total[HANOI_STEPS];
    return (Range){.unit = HANOI_STEPS, .last = steps, .last_step = steps};
}

Range range_in_unit(const HanoiTrace *trace, Range range, HanoiUnit unit)
{
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    range.unit = unit;
    cursor_seek(cursor, HANOI_STEPS, range.last_step);
    range.last = cursor->done[unit];
    cursor_seek(cursor, HANOI_STEPS, range.first_step);
    hanoi_cursor_back(cursor);
    range.first = unit == HANOI_STEPS ? range.first_step : cursor->done[unit] + 1;
    return range;
}

bool range_parse(const HanoiTrace *trace, const char *text, Range *range, HanoiError *error)
{
    g_autofree char *plain = text_fold(text);
    g_auto(GStrv) ends = g_strsplit(plain, "..", -1);
    HanoiUnit unit = HANOI_STEPS;
    if (g_strv_length(ends) != 2)
        return FAIL(error, MSG_NOT_A_RANGE, TYPED("typed", text));
    bool has_unit = skip_unit(ends[0], &unit) || skip_unit(g_strchug(ends[1]), &unit);
    if (*ends[0] == '\0' || *ends[1] == '\0' || (!has_unit && g_ascii_isdigit(*ends[0])))
        return FAIL(error, MSG_NOT_A_RANGE, TYPED("typed", text));

    Position first;
    Position last;
    if (!parse(trace, ends[0], &unit, &first, error) ||
        !parse(trace, ends[1], has_unit ? &unit : NULL, &last, error))
        return false;
    Range steps = {.first_step = position_step(trace, first),
                   .last_step = position_step(trace, last)};
    if (steps.first_step > steps.last_step)
        return FAIL(error, MSG_RANGE_BACKWARD, TYPED("typed", text));
    *range = range_in_unit(trace, steps, unit);
    return true;
}
