#include "messages/palette.h"

/* The Okabe-Ito colours, made for colour-blind readers. The first three also differ in grey. */
const Colour *peg_colour(HanoiPeg peg)
{
    static const Colour colours[HANOI_MAX_PEGS] = {
        {"#E69F00", "#000000", "#FAECCC", 214, 16}, {"#0072B2", "#FFFFFF", "#CCE3F0", 25, 231},
        {"#F0E442", "#000000", "#FCFAD9", 227, 16}, {"#009E73", "#000000", "#CCECE3", 36, 16},
        {"#CC79A7", "#000000", "#F5E4ED", 175, 16}, {"#56B4E9", "#000000", "#DDF0FB", 117, 16},
        {"#D55E00", "#000000", "#F7DFCC", 166, 16}, {"#333333", "#FFFFFF", "#D6D6D6", 239, 231},
    };
    return &colours[peg];
}

bool disk_is_dark(int disk)
{
    return disk % 2 == 1;
}

const char *paint_peg(TextPool *pool, HanoiPeg peg, const char *text)
{
    if (!pool->text_options.colour || peg == HANOI_NO_PEG)
        return text;
    const Colour *colour = peg_colour(peg);
    return pool_printf(pool, "\033[38;5;%d;48;5;%dm%s\033[39;49m", colour->terminal_ink,
                       colour->terminal_fill, text);
}

const char *paint_style(TextPool *pool, Style style, const char *text)
{
    if (!pool->text_options.colour || *text == '\0')
        return text;
    return pool_printf(pool, "\033[%dm%s\033[0m", (int)style, text);
}

const char *paint_reset(const TextPool *pool)
{
    return pool->text_options.colour ? "\033[0m" : "";
}
