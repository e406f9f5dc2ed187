/* Reads positions and ranges, and converts them between steps, moves and calls. */
#include "trace/position.h"

#include <string.h>

#include "base/text.h"
#include "messages/error.h"

const char *unit_keyword(Unit unit)
{
    static const char *const keywords[UNIT_COUNT] = {"step", "move", "call"};
    return keywords[unit];
}

const char *position_text(TextPool *pool, Position position)
{
    return CONCAT(pool, unit_keyword(position.unit), ":", pool_count(pool, position.number));
}

/* Returns the number in "move:4", and sets unit. NULL if text starts with no unit. */
static const char *skip_unit(const char *text, Unit *unit)
{
    for (Unit each = UNIT_STEPS; each <= UNIT_CALLS; each++) {
        if (g_str_has_prefix(text, unit_keyword(each))) {
            *unit = each;
            text += strlen(unit_keyword(each));
            return text + strspn(text, ": ");
        }
    }
    return NULL;
}

static bool check_in_run(const Trace *trace, const char *typed, Position position,
                         HanoiError *error)
{
    static const Message past_end[UNIT_COUNT] = {MSG_PAST_LAST_STEP, MSG_PAST_LAST_MOVE,
                                                 MSG_PAST_LAST_CALL};

    Count total = trace->root->total[position.unit];
    if (position.number > total)
        return FAIL(error, past_end[position.unit], TYPED("typed", typed), COUNT("total", total));
    if (position.number == 0 && position.unit != UNIT_STEPS)
        return FAIL(error, MSG_POSITION_ZERO, TYPED("typed", typed));
    return true;
}

/* A bare number is in the implied unit, if there is one. */
static bool parse(const Trace *trace, const char *typed, const Unit *implied, Position *position,
                  HanoiError *error)
{
    g_autofree char *text = text_fold(typed);
    *position = (Position){UNIT_STEPS, 0};
    if (strcmp(text, "start") == 0)
        return true;
    if (strcmp(text, "end") == 0) {
        position->number = trace->root->total[UNIT_STEPS];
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

bool position_parse(const Trace *trace, const char *text, Position *position, HanoiError *error)
{
    return parse(trace, text, NULL, position, error);
}

bool call_parse(const Trace *trace, const char *text, Count *call, HanoiError *error)
{
    const Unit calls = UNIT_CALLS;
    Position position;
    if (!parse(trace, text, &calls, &position, error))
        return false;
    if (position.unit != UNIT_CALLS)
        return FAIL(error, MSG_NOT_A_CALL, TYPED("typed", text));

    *call = position.number;
    return true;
}

Count position_step(const Trace *trace, Position position)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, position.unit, position.number);
    return cursor->done[UNIT_STEPS];
}

Range range_whole(const Trace *trace)
{
    Count steps = trace->root->total[UNIT_STEPS];
    return (Range){.unit = UNIT_STEPS, .last = steps, .last_step = steps};
}

Range range_in_unit(const Trace *trace, Range range, Unit unit)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    range.unit = unit;

    cursor_seek(cursor, UNIT_STEPS, range.last_step);
    range.last = cursor->done[unit];

    /* The first move or call is the one after those that were done before the range. */
    if (unit == UNIT_STEPS) {
        range.first = range.first_step;
    } else {
        cursor_seek(cursor, UNIT_STEPS, range.first_step);
        cursor_back(cursor);
        range.first = cursor->done[unit] + 1;
    }
    return range;
}

bool range_parse(const Trace *trace, const char *text, Range *range, HanoiError *error)
{
    g_autofree char *plain = text_fold(text);
    g_auto(GStrv) ends = g_strsplit(plain, "..", -1);
    if (g_strv_length(ends) != 2)
        return FAIL(error, MSG_NOT_A_RANGE, TYPED("typed", text));

    /* One end's unit serves both, as in move:3..9. */
    Unit unit = UNIT_STEPS;
    bool has_unit = skip_unit(ends[0], &unit) != NULL;
    if (!has_unit) {
        g_strchug(ends[1]);
        has_unit = skip_unit(ends[1], &unit) != NULL;
    }

    bool lacks_an_end = *ends[0] == '\0' || *ends[1] == '\0';
    bool lacks_a_unit = !has_unit && g_ascii_isdigit(*ends[0]);
    if (lacks_an_end || lacks_a_unit)
        return FAIL(error, MSG_NOT_A_RANGE, TYPED("typed", text));

    Position first;
    Position last;
    if (!parse(trace, ends[0], &unit, &first, error))
        return false;
    if (!parse(trace, ends[1], has_unit ? &unit : NULL, &last, error))
        return false;

    Range steps = {.first_step = position_step(trace, first),
                   .last_step = position_step(trace, last)};
    if (steps.first_step > steps.last_step)
        return FAIL(error, MSG_RANGE_BACKWARD, TYPED("typed", text));

    *range = range_in_unit(trace, steps, unit);
    return true;
}
