/* The colours of the pegs, the disks and code, and what stands out in text. */
#include "view/palette.h"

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

/* All are dark enough to survive a photocopier. */
const Ink *code_ink(CodeMeaning code)
{
    static const Ink inks[CODE_MEANINGS] = {
        [CODE_KEYWORD] = {"#6F2DBD", 5},
        [CODE_NUMBER] = {"#00704F", 6},
        [CODE_STRING] = {"#A8360B", 2},
        [CODE_COMMENT] = {"#5A6270", 244},
    };
    return inks[code].on_white != NULL ? &inks[code] : NULL;
}

bool marks_are_bold(unsigned marks)
{
    return (marks & (MARKED_BOLD | MARKED_CODE)) != 0;
}

CodeMeaning terminal_ink_of(Span span)
{
    bool is_in_sentence = (span.marks & MARKED_CODE) != 0 && span.code == CODE_PLAIN;
    return is_in_sentence && span.meaning != MEANS_TITLE_BAR ? CODE_IN_SENTENCE : span.code;
}

Emphasis emphasis_of(Span span)
{
    bool is_marked = (span.marks & (MARKED_ITALIC | MARKED_BOLD | MARKED_CODE)) != 0;
    switch (span.meaning) {
    case MEANS_NOTHING_SPECIAL:
    case MEANS_CITED_LINE:
        return is_marked || span.code == CODE_FUNCTION ? EMPHASIS_BOLD : EMPHASIS_NONE;
    case MEANS_TITLE_BAR:
    case MEANS_DISK_NUMBER:
    case MEANS_POSITION_NOW:
        return EMPHASIS_REVERSE;
    default:
        return EMPHASIS_BOLD;
    }
}
