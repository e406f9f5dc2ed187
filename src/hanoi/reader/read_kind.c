/* The words, in English and Chinese, that tell what a program is asking for. */
#include "hanoi/reader/read_kind.h"

#include <glib.h>

#include "hanoi/puzzle/names.h"
#include "hanoi/puzzle/roles.h"

#define DISK_WORDS "dis[ck]|ring|plate|height|level|layer|盘|盤|层|層|scheibe"
#define PEG_WORDS "\\b(peg|rod|pole|pillar|post|tower|stack)s?\\b|柱|杆|针"
#define AMOUNT_WORDS "number of|how many|no\\.? of|height|size|数|多少|几"

bool text_mentions(const char *text, const char *pattern)
{
    return text != NULL && g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

static ReadKind peg_kind(const char *variable, const char *prompt)
{
    static const char *const words[PEG_ROLES] = {
        [HANOI_FROM] = "source|start|origin|initial|起|源|初始",
        [HANOI_TO] = "destination|target|goal|final|\\bend|目|终",
        [HANOI_AUX] = "aux|spare|temp|help|intermediate|via|middle|辅|中",
    };
    static const ReadKind kinds[PEG_ROLES] = {READS_FROM, READS_TO, READS_SPARE};

    /* The prompt comes first, since that is what a person would answer. */
    ReadKind kind = READS_PEG;
    int matches = 0;
    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX; role++) {
        if (text_mentions(prompt, words[role])) {
            kind = kinds[role];
            matches++;
        }
    }
    if (matches == 1)
        return kind;

    for (HanoiRole role = HANOI_FROM; role <= HANOI_AUX && variable != NULL; role++)
        if (name_suggests(variable, role))
            return kinds[role];
    return READS_PEG;
}

/* The surest clues come first. */
ReadKind guess_read_kind(ReadClues clues)
{
    const char *variable = clues.variable;
    const char *prompt = clues.prompt;
    if (!clues.has_size && text_mentions(variable, "^(n|.*dis[ck]s?.*)$"))
        return READS_SIZE;

    bool asks_of_disks = text_mentions(prompt, DISK_WORDS);
    bool asks_amount = text_mentions(prompt, AMOUNT_WORDS);
    bool holds_choice = text_mentions(variable, "^(choice|opt.*|menu)$");
    if (asks_of_disks && asks_amount && !clues.shares_line && !holds_choice)
        return READS_SIZE;
    if (text_mentions(prompt, "again|another|continue|y ?/ ?n|yes|继续|再来"))
        return READS_AGAIN;

    if (!asks_of_disks && text_mentions(variable, "^(t|tc|tests?|.*cases?|ch|mode|speed|delay)$"))
        return READS_OTHER;
    if (holds_choice || text_mentions(variable, "^(user|player)?_?name$") ||
        text_mentions(prompt, "your name|choice|choose|姓名|选择"))
        return READS_OTHER;

    bool asks_of_pegs = text_mentions(prompt, PEG_WORDS);
    bool holds_number = clues.is_number || text_mentions(variable, "^num");
    if (!clues.has_size && holds_number && (!asks_of_pegs || asks_amount || asks_of_disks))
        return READS_SIZE;

    ReadKind peg = peg_kind(variable, prompt);
    if (peg != READS_PEG || asks_of_pegs)
        return peg;
    if (!clues.has_size && !text_mentions(variable, "^[abcxyz]$"))
        return READS_SIZE;
    return clues.is_number ? READS_SIZE : READS_PEG;
}
