/* Each bar says as much as its width allows. */
#include "front/terminal/stepper_bars.h"

#include "base/text.h"
#include "control/keys.h"

/* What the title bar has, from the most to the least. */
typedef enum { WITH_CALL, WITH_TOTALS, WITH_STEP, ONLY_MOVE_AND_DEPTH } Detail;

static const char *counter(const Moment *moment, Message message, Unit unit, Detail detail)
{
    TextPool *pool = moment_pool(moment);
    const char *text = pool_count(pool, moment->cursor->done[unit]);
    if (detail <= WITH_TOTALS) {
        Count total = moment_trace(moment)->root->total[unit];
        text = CONCAT(pool, text, "/", pool_brief_count(pool, total));
    }
    return SAY(pool, message, TEXT("count", text));
}

static const char *counters(const Moment *moment, Detail detail)
{
    TextPool *pool = moment_pool(moment);
    const char *depth = SAY(pool, MSG_TITLE_DEPTH, NUMBER("depth", moment->cursor->depth));
    const char *work = moment_has_pegs(moment)
                           ? counter(moment, MSG_TITLE_MOVE, UNIT_MOVES, detail)
                           : counter(moment, MSG_TITLE_CALL, UNIT_CALLS, detail);
    const char *text = CONCAT(pool, work, "  ", depth, " ");
    if (detail <= WITH_STEP)
        text = CONCAT(pool, counter(moment, MSG_TITLE_STEP, UNIT_STEPS, detail), "  ", text);
    return text;
}

const char *stepper_title_bar(const Moment *moment, int columns)
{
    /* Before the first step, the call would answer the first prediction. */
    const char *call = "hanoi";
    if (moment->cursor->done[UNIT_STEPS] > 0)
        call = phrase_call(&moment->narrator, moment_trace(moment)->root->frame, CALL_PLAIN);

    for (Detail detail = WITH_CALL; detail <= ONLY_MOVE_AND_DEPTH; detail++) {
        const char *left = detail == WITH_CALL ? call : "";
        const char *right = counters(moment, detail);
        int least_gap = detail == WITH_CALL ? 2 : 0;

        int gap = columns - 1 - text_width(left) - text_width(right);
        if (gap >= least_gap)
            return pool_printf(moment_pool(moment), " %s%*s%s", left, gap, "", right);
    }
    return counters(moment, ONLY_MOVE_AND_DEPTH);
}

typedef struct {
    const char *key;
    Message label;
} KeyHint;

const char *stepper_key_bar(const StepperView *view, int columns)
{
    static const KeyHint usual[] = {
        {"Right", MSG_HINT_STEP}, {"Left", MSG_HINT_BACK}, {" ", MSG_HINT_PLAY},
        {"p", MSG_HINT_PREDICT},  {"m", MSG_HINT_MOVE},    {"Up", MSG_HINT_UP},
        {"n", MSG_HINT_NEXT},     {"f", MSG_HINT_FINISH},  {"b", MSG_HINT_BREAK},
        {"g", MSG_HINT_GOTO},     {NULL, MSG_NONE}};
    static const KeyHint playing[] = {
        {" ", MSG_HINT_PAUSE}, {"+", MSG_HINT_FASTER}, {"-", MSG_HINT_SLOWER}, {NULL, MSG_NONE}};

    /* Help and quit are always there, so they are measured first and shown last. */
    TextPool *pool = moment_pool(&view->moment);
    const char *end =
        SAY(pool, MSG_HINT_HELP_AND_QUIT, TEXT("help", as_meaning(pool, MEANS_KEY, "?")),
            TEXT("quit", as_meaning(pool, MEANS_KEY, "q")));

    const char *bar = " ";
    for (const KeyHint *hint = view->is_playing ? playing : usual; hint->key != NULL; hint++) {
        if (hint->label == MSG_HINT_MOVE && !moment_has_pegs(&view->moment))
            continue;

        const char *key = as_meaning(pool, MEANS_KEY, key_label(pool, hint->key));
        const char *label = SAY(pool, hint->label, NUMBER("speed", view->speed));
        const char *longer = CONCAT(pool, bar, key, " ", label, "  ");
        if (text_width(longer) + text_width(end) >= columns)
            break;
        bar = longer;
    }
    return CONCAT(pool, bar, end);
}
