/* Whether a line that names pegs is a move, which way it goes, and which disk it claims. */
#include <stdlib.h>
#include <string.h>

#include "hanoi/puzzle/recording.h"
#include "hanoi/reader/machine/operators.h"
#include "hanoi/reader/machine/utterance.h"

/* A stretch of a line. */
typedef struct {
    const char *start, *end;
} Words;

#define ANY_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

/* English words must start a word; signs and Chinese may stand anywhere. */
static bool has_any(Words words, const char *const *wanted)
{
    for (; *wanted != NULL; wanted++) {
        size_t length = strlen(*wanted);
        for (const char *at = words.start; at + length <= words.end; at++)
            if ((*at | ' ') == (**wanted | ' ') && g_ascii_strncasecmp(at, *wanted, length) == 0 &&
                (at == words.start || !g_ascii_isalpha(**wanted) || !g_ascii_isalpha(at[-1])))
                return true;
    }
    return false;
}

/* The words between a mention and the one before it. */
static Words words_before(const Utterance *utterance, int mention)
{
    Words words = {utterance->text, strchr(utterance->text, PEG_MARK)};
    for (; mention > 0; mention--)
        words = (Words){words.end + 1, strchr(words.end + 1, PEG_MARK)};
    return words;
}

static Words whole_line(const Utterance *utterance)
{
    return (Words){utterance->text, utterance->text + utterance->length};
}

static bool has_arrow(Words words)
{
    return has_any(words, ANY_OF("->", "=>", "→", "to ", "到"));
}

/* A name that we cannot work out might as well be a pile, a height or a disk. */
static bool is_plain_name(Value value)
{
    if (value.tag <= NO_TAG || value.kind == VALUE_OBJECT || value.kind == VALUE_POINTER)
        return false;
    return value.kind != VALUE_UNKNOWN || (value.marks & MARK_PEG) != 0;
}

/* A stack has no text, but may be known by the letter of its variable. */
static const char *spelling_of(Machine *m, HanoiPeg peg)
{
    for (int slot = 1; m->pegs[peg].kind == VALUE_OBJECT && slot < m->solver->slots; slot++) {
        const Syntax *given = m->first_arguments[slot];
        if (peg_of(m, m->solver->first[slot]) == peg && given->kind == SYNTAX_NAME)
            return g_ascii_isupper(given->text[0]) ? given->text : NULL;
    }
    return value_text(&m->passing, m->dialect, m->pegs[peg]);
}

static HanoiPeg peg_spelled_at(Machine *m, const Utterance *utterance, const char *at,
                               size_t *length)
{
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++) {
        const char *name = spelling_of(m, peg);
        *length = name != NULL && !g_ascii_isdigit(*name) ? strlen(name) : 0;
        if (*length > 0 && strncmp(at, name, *length) == 0 && !g_ascii_isalnum(at[*length]) &&
            (at == utterance->text || !g_ascii_isalnum(at[-1])))
            return peg;
    }
    return HANOI_NO_PEG;
}

/* A student may write "A -> C" where the parameters belong. */
static void find_spelled_pegs(Machine *m, Utterance *utterance)
{
    Utterance found = *utterance;
    found.length = found.count = 0;
    int mention = 0;
    for (const char *at = utterance->text; *at != '\0' && found.count <= 2; at++) {
        size_t length = 0;
        HanoiPeg peg = peg_spelled_at(m, utterance, at, &length);
        found.text[found.length++] = (char)(peg != HANOI_NO_PEG ? PEG_MARK : *at);
        if (peg != HANOI_NO_PEG) {
            found.mentions[found.count++] = (Value){.marks = MARK_PEG, .tag = m->pegs[peg].tag};
            at += length - 1;
        } else if (*at == PEG_MARK) {
            found.mentions[found.count++] = utterance->mentions[mention++];
        }
    }
    found.text[found.length] = '\0';
    found.doubt = found.doubt != NULL ? found.doubt : current_doubt(m);
    if (found.count == 2 && has_arrow(words_before(&found, 1)))
        *utterance = found;
}

/* Picks the mentions that may be a move's two pegs. is_hint says whether that took any guessing. */
static int pick_mentions(const Utterance *utterance, int picked[MAX_MENTIONS], bool *is_hint)
{
    int count = 0;
    for (int i = 0; i < utterance->count; i++)
        if (is_plain_name(utterance->mentions[i]))
            picked[count++] = i;
    *is_hint = count != 2;
    if (count < 2) {
        count = 0;
        for (int i = 0; i < utterance->count; i++)
            if (utterance->count == 2 || i + 1 == utterance->count ||
                utterance->mentions[i].tag != utterance->mentions[i + 1].tag)
                picked[count++] = i;
    }
    for (int i = 1; count == 3 && i < count; i++) {
        if (has_any(words_before(utterance, picked[i]),
                    ANY_OF("via", "using", "through", "spare", "aux", "helper", "借助", "经",
                           "通过", "利用"))) {
            picked[1] = picked[i == 1 ? 2 : 1];
            count = 2;
        }
    }
    return count;
}

/* A program may show its pegs under other names, such as from + 1, so long as it keeps to them. */
static HanoiPeg mentioned_peg(Machine *m, Channel channel, Value mention)
{
    HanoiPeg tagged = mention.tag > NO_TAG ? mention.tag - 1 : HANOI_NO_PEG;
    if (!m->goes_by_tags[channel] && (mention.marks & MARK_PEG) != 0)
        return tagged;
    const char *label = value_text(&m->passing, m->dialect, mention);
    if (label == NULL || tagged == HANOI_NO_PEG)
        return tagged;
    if (!m->goes_by_tags[channel]) {
        HanoiPeg named = peg_of(m, mention);
        m->findings.has_labels[channel] = m->findings.has_labels[channel] || named == HANOI_NO_PEG;
        return named;
    }
    const char **labels = m->labels[channel];
    for (HanoiPeg peg = 0; peg < m->peg_count; peg++)
        if (labels[peg] != NULL && strcmp(labels[peg], label) == 0)
            return peg;
    if (labels[tagged] != NULL)
        return HANOI_NO_PEG;
    labels[tagged] = arena_text(&m->lasting, label, strlen(label));
    return tagged;
}

static bool ends_with_any(Words words, const char *const *wanted)
{
    while (words.end > words.start && strchr(" #:[(=.-'\"", words.end[-1]) != NULL)
        words.end--;
    for (; *wanted != NULL; wanted++) {
        size_t length = strlen(*wanted);
        if ((size_t)(words.end - words.start) >= length &&
            g_ascii_strncasecmp(words.end - length, *wanted, length) == 0)
            return true;
    }
    return false;
}

/* "disk 3" and "3 号盘" name a disk. "3 disks" and "step 3" do not, and a bare 3 may. */
static Truth names_a_disk(const Utterance *utterance, const char *start, const char *end)
{
    Words before = {utterance->text, start};
    end += strspn(end, " ");
    bool is_ordinal = ends_with_any(before, ANY_OF("第"));
    if (g_str_has_prefix(end, "号") || (is_ordinal && g_str_has_prefix(end, "个")))
        return !g_str_has_prefix(end, "号柱") && !g_str_has_prefix(end, "个柱");
    if (ends_with_any(before, ANY_OF("disk", "disc", "plate", "ring", "盘", "盘子")))
        return YES;
    bool is_count = g_ascii_strncasecmp(end, "dis", 3) == 0 || g_str_has_prefix(end, "个");
    return is_count || is_ordinal || ends_with_any(before, ANY_OF("step", "level", "depth"))
               ? NO
               : MAYBE;
}

static int claimed_disk(const Machine *m, const Utterance *utterance)
{
    const Shape *shape = m->call.shape;
    const int64_t *size = utterance->sizes;
    int64_t bare = HANOI_TOP_DISK;
    for (const char *at = utterance->text; *at != '\0' && shape->size_offset == 0; at++) {
        char *end = (char *)at + 1;
        if (*at != SIZE_MARK && !g_ascii_isdigit(*at))
            continue;
        int64_t number = *at == SIZE_MARK ? *size++ : g_ascii_strtoll(at, &end, 10);
        Truth is_disk = names_a_disk(utterance, at, end);
        if (is_disk == YES)
            return number == 0 ? DISK_ZERO : (int)CLAMP(number, -INT16_MAX, INT16_MAX);
        if (is_disk == MAYBE && *at == SIZE_MARK && number == m->call.slot[shape->size_slot])
            bare = number == 0 ? DISK_ZERO : CLAMP(number, -INT16_MAX, INT16_MAX);
        at = end - 1;
    }
    return (int)bare;
}

static bool gives_target_first(const Utterance *utterance, const int picked[2])
{
    Words between = words_before(utterance, picked[1]);
    const char *const *source = ANY_OF("from", "从", "source", "src");
    if (has_any(between, ANY_OF("<-", "←")))
        return !has_any(between, ANY_OF(">"));
    return has_any(between, source) && !has_arrow(between) &&
           !has_any(words_before(utterance, picked[0]), source);
}

static bool tells_of_a_call(const Utterance *utterance)
{
    return has_any(whole_line(utterance),
                   ANY_OF("call", "enter", "leav", "exit", "return", "调用", "进入", "返回"));
}

/* \2 is SIZE_MARK. */
static unsigned wording_of(const Utterance *utterance, const int picked[2])
{
    unsigned hash = 0;
    for (const char *at = utterance->text; *at != '\0'; at++)
        if (g_ascii_isalpha(*at) || (*at & 0x80) != 0)
            hash = hash * 31 + (unsigned char)(*at | ' ');
    Words between = words_before(utterance, picked[1]);
    bool has_words = false;
    for (const char *at = between.start; at < between.end; at++)
        has_words = has_words || g_ascii_isalpha(*at) || (*at & 0x80) != 0;
    bool has_direction =
        !has_words || has_arrow(between) || has_any(between, ANY_OF("onto", "from", "至"));
    bool is_plural = has_any(whole_line(utterance),
                             ANY_OF("\2 disks", "\2 discs", "\2个盘", "\2 个盘", "n=\2")) &&
                     !has_any(whole_line(utterance), ANY_OF("第\2", "第 \2"));
    return hash << WORDING_BITS | (has_direction ? 0 : LACKS_DIRECTION) |
           (is_plural ? TELLS_OF_TOWER : 0);
}

static void add_spoken_move(Machine *m, Channel channel, const Utterance *utterance, Move move,
                            unsigned wording)
{
    add_move(m, channel, utterance->where, move);
    Deed *deed = &g_array_index(m->deeds, Deed, m->deeds->len - 1);
    deed->line = utterance->line;
    deed->doubt = utterance->doubt;
    deed->wording = wording;
}

/* Whether a line with one peg is like "disk 3 to C", with nothing in it that may be a source. */
static bool tells_only_the_target(const Utterance *utterance)
{
    static const char numbers[] = {SIZE_MARK, OTHER_MARK, '0', '1', '2', '3', '4',
                                   '5',       '6',        '7', '8', '9', '\0'};
    Words between = words_before(utterance, 0);
    const char *number = NULL;
    for (const char *at = between.start; at < between.end; at++)
        number = strchr(numbers, *at) != NULL ? at : number;
    return number != NULL && names_a_disk(utterance, number, number + 1) == YES &&
           has_arrow((Words){number, between.end}) &&
           !has_any(whole_line(utterance), ANY_OF("from", "从", "由"));
}

/* The source is taken to be the call's own. The run is right only if the disk is found there, and
 * the line also counts as odd, so a run that goes wrong is never judged by this reading. */
static void read_placement(Machine *m, const Utterance *utterance)
{
    if (!is_plain_name(utterance->mentions[0]) || !tells_only_the_target(utterance))
        return;
    Move move = {claimed_disk(m, utterance),
                 (HanoiPeg)m->call.slot[m->call.shape->role_slot[HANOI_FROM]],
                 mentioned_peg(m, CHANNEL_PLACED, utterance->mentions[0])};
    if (move.disk > 0 && move.to != HANOI_NO_PEG)
        add_spoken_move(m, CHANNEL_PLACED, utterance, move, 0);
}

void read_utterance(Machine *m, Channel channel, Utterance *utterance)
{
    bool may_be_spelled =
        channel != CHANNEL_HANDED && utterance->count < 2 && has_arrow(whole_line(utterance));
    if (may_be_spelled)
        find_spelled_pegs(m, utterance);
    if (utterance->count == 0 && !may_be_spelled)
        return;
    if (channel == CHANNEL_PRINTED && tells_of_a_call(utterance))
        return;
    int picked[MAX_MENTIONS];
    bool is_hint = false;
    HanoiPeg pegs[2] = {HANOI_NO_PEG, HANOI_NO_PEG};
    int count = pick_mentions(utterance, picked, &is_hint);
    channel = channel == CHANNEL_PRINTED && is_hint && count == 2 ? CHANNEL_HINTED : channel;
    for (int i = 0; count == 2 && i < count; i++)
        pegs[i] = mentioned_peg(m, channel, utterance->mentions[picked[i]]);
    if (pegs[0] == HANOI_NO_PEG || pegs[1] == HANOI_NO_PEG) {
        if (count < 3) /* all three pegs make a trace line, or a picture */
            add_oddity(m, channel, utterance->where);
        else if (m->findings.three_pegs == NULL)
            m->findings.three_pegs = utterance->where;
        if (channel == CHANNEL_PRINTED && utterance->count == 1)
            read_placement(m, utterance);
        return;
    }
    bool is_reversed = gives_target_first(utterance, picked);
    int disk = channel != CHANNEL_HANDED ? claimed_disk(m, utterance) : HANOI_TOP_DISK;
    add_spoken_move(m, channel, utterance, (Move){disk, pegs[is_reversed], pegs[!is_reversed]},
                    wording_of(utterance, picked));
}
