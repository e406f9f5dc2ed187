/* A program prints every move in the same words, and a move is of one disk. A writer varies the
 * words, and speaks of towers and of n disks. */
#include "hanoi/movelist/prose.h"

#include <string.h>

#include "base/text.h"

enum {
    FEWEST_REGULAR_LINES = 3,
    MOST_LINES_COMPARED = 200,
};

/* A line of JSON or a traced call may hold the word "disks" or "n", and is still no sentence. */
static const char SIGNS_OF_DATA[] = "{=";

static const char SEVERAL_DISKS[] =
    "\\bn\\b|\\b(dis[ck]s|rings|plates|all|rest|them|everything|others)\\b|"
    "\\b(the|a|whole|entire) (\\w+ )?(tower|stack|pile)\\b(?! \\w\\b)|"
    "所有|全部|其余|剩[下余]|(?<!最)上面|整[个座]|汉诺塔|借助|[n几多] *个|(?<!第|第 )[2-9两三四] "
    "*个";

/* A line's words, without the numbers and single letters that differ from move to move. NULL for a
 * line that has no letter or digit. */
static char *wording_of(const char *line)
{
    GString *wording = g_string_new(NULL);
    bool is_blank = true;
    for (const char *at = line; *at != '\0';) {
        size_t letters = 0;
        while (g_ascii_isalpha(at[letters]))
            letters++;
        gunichar character = g_utf8_get_char(at);
        const char *next = letters > 0 ? at + letters : g_utf8_next_char(at);

        if (letters > 1 || text_is_han(character))
            g_string_append_len(wording, at, next - at);
        if (g_unichar_isalnum(character))
            is_blank = false;
        at = next;
    }
    return g_string_free(wording, is_blank);
}

/* The wording of each of the first lines. */
static GPtrArray *wordings_of(const GPtrArray *lines)
{
    GPtrArray *wordings = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < MIN(lines->len, MOST_LINES_COMPARED); i++)
        g_ptr_array_add(wordings, wording_of(lines->pdata[i]));
    return wordings;
}

static guint count_alike(const GPtrArray *wordings, const char *wording)
{
    guint count = 0;
    for (guint i = 0; i < wordings->len; i++)
        if (g_strcmp0(wordings->pdata[i], wording) == 0)
            count++;
    return count;
}

static guint count_commonest(const GPtrArray *wordings)
{
    guint most = 0;
    for (guint i = 0; i < wordings->len; i++) {
        if (wordings->pdata[i] == NULL)
            continue;

        guint count = count_alike(wordings, wordings->pdata[i]);
        if (2 * count > wordings->len)
            return count; /* no other can have more */
        most = MAX(most, count);
    }
    return most;
}

bool lines_are_regular(const GPtrArray *sample)
{
    g_autoptr(GPtrArray) wordings = wordings_of(sample);
    guint alike = count_commonest(wordings);
    guint not_blank = wordings->len - count_alike(wordings, NULL);
    return alike >= FEWEST_REGULAR_LINES && 2 * alike >= not_blank;
}

/* The lines that hold the first moves, without the names of the pegs. */
static GPtrArray *lines_of_moves(MoveList *list, const GPtrArray *sample)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (uint64_t i = 0; i < MIN(list->count, MOST_LINES_COMPARED); i++) {
        uint64_t line = list_move(list, i).line;
        if (line > sample->len)
            break;

        GString *text = g_string_new(sample->pdata[line - 1]);
        for (int peg = 0; peg < list->pattern.peg_count; peg++)
            if (strlen(list_peg_name(list, peg)) > 1)
                g_string_replace(text, list_peg_name(list, peg), " A ", 0);
        g_ptr_array_add(lines, g_string_free(text, FALSE));
    }
    return lines;
}

static bool line_matches(const GRegex *regex, const GPtrArray *sample, uint64_t line)
{
    return line <= sample->len && g_regex_match(regex, sample->pdata[line - 1], 0, NULL);
}

/* Whether a third or more of the moves and the doubtful lines speak of several disks. */
static bool speaks_in_general(MoveList *list, const GPtrArray *sample)
{
    g_autoptr(GRegex) several_disks = g_regex_new(SEVERAL_DISKS, G_REGEX_CASELESS, 0, NULL);
    uint64_t doubtful = MIN(list->doubtful.count, MOST_LINES_NOTED);
    uint64_t general = 0;

    for (uint64_t i = 0; i < list->count; i++)
        if (line_matches(several_disks, sample, list_move(list, i).line))
            general++;
    for (uint64_t i = 0; i < doubtful; i++)
        if (line_matches(several_disks, sample, list->doubtful.first[i].line))
            general++;

    return 3 * general >= list->count + doubtful;
}

bool list_is_prose(MoveList *list, const GPtrArray *sample)
{
    if (list->count > MOST_LINES_COMPARED)
        return false;

    g_autoptr(GPtrArray) lines = lines_of_moves(list, sample);
    if (lines->len == 0 || strpbrk(lines->pdata[0], SIGNS_OF_DATA) != NULL)
        return false;

    g_autoptr(GPtrArray) wordings = wordings_of(lines);
    guint alike = count_commonest(wordings);
    if (alike >= FEWEST_REGULAR_LINES && alike == lines->len)
        return false;
    if (lines->len >= MOVES_OF_THREE_DISKS && 2 * alike > lines->len)
        return false;
    if (speaks_in_general(list, sample))
        return true;

    /* A move or two that name no disk, in the middle of other sentences. */
    bool is_among_sentences = list->padded.count > 0 && list->skipped.count > list->count;
    bool names_a_disk = list_move(list, 0).disk != NO_NUMBER;
    return list->count < FEWEST_REGULAR_LINES && is_among_sentences && !names_a_disk;
}
