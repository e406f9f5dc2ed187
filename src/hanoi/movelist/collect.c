/*
 * Each line passes through these stages: its piles are read or cut out, it is joined to the other
 * lines of its move, and then it is matched to the letter or by its words. A line that gives no
 * move is noted in the list, and searched for a size.
 */
#include "hanoi/movelist/collect.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/movelist/character.h"
#include "hanoi/movelist/match.h"
#include "hanoi/movelist/sizes.h"

typedef struct {
    MoveList *list;
    int pegs;         /* how many the puzzle has */
    const char *line; /* that is being matched */

    /* Since the last move. */
    bool has_gap;
    StatedSizes stated;

    SizeReader *sizes;
    Tokenizer tokenizer;
    Joiner joiner;
    StateReader states;
    GArray *piles; /* in the line */
    GString *rest; /* the line without them */
} Collector;

/* ---- Lines that tell a move ---- */

/* NULL unless the record has just one number. */
static const Token *only_number(const Record *record)
{
    const Token *number = NULL;
    for (int i = 0; i < record->count; i++) {
        if (!record->tokens[i].is_number)
            continue;
        if (number != NULL)
            return NULL;
        number = &record->tokens[i];
    }
    return number;
}

static void note_skipped(Collector *collector, const Record *record)
{
    MoveList *list = collector->list;
    if (record->count > 0)
        quotes_add(&list->skipped, collector->line, record->line);
    if (record_names_a_peg(&list->pattern, record))
        return;
    collector->has_gap = true;

    /* 1.04858e+06 is rounded, and so never the exact total. */
    const Token *figure = only_number(record);
    if (figure == NULL || strpbrk(figure->text, "eE") != NULL)
        return;

    Quote *quote = quotes_add(&list->figures, collector->line, record->line);
    if (quote != NULL)
        quote->number = figure->value;
}

static void take_move(Collector *collector, Written move, uint64_t line)
{
    move.line = line;
    move.follows_gap = collector->has_gap;
    move.stated_sizes = collector->stated.sizes;
    move.states_too_large = collector->stated.is_too_large;
    move.follows_prompt = collector->stated.follows_prompt;

    if (collector->list->count == 0)
        collector->list->opens_with_size = move.stated_sizes != 0 || move.states_too_large;
    list_add_move(collector->list, move);

    collector->has_gap = false;
    collector->stated = (StatedSizes){0};
}

/* The pattern came from the list's start, where a peg may not have been used yet. False if the
 * move's unknown peg cannot be such a one. */
static bool learn_peg(Collector *collector, const Record *record, Written move)
{
    Pattern *pattern = &collector->list->pattern;
    if (pattern->peg_count == collector->pegs || collector->list->spelling.wording != NULL)
        return false;

    PartKind unknown = move.to == HANOI_NO_PEG ? PART_TO : PART_FROM;
    const Token *name = &record->tokens[pattern_place(pattern, unknown)];
    if (name->is_number != pattern->pegs[0].is_number || name->text[0] == '\0')
        return false;

    pattern->pegs[pattern->peg_count] = *name;
    pattern->peg_count++;
    return true;
}

/* The closer match wins, or else the first wording. */
static Match match_either_wording(const MoveList *list, const Record *record, Written *move)
{
    Match match = pattern_match(&list->pattern, record, move);
    if (match == IS_MOVE || list->second_pattern.length == 0)
        return match;

    Written other;
    Match other_match = pattern_match(&list->second_pattern, record, &other);
    bool is_closer = other_match == IS_MOVE || (other_match == HOLDS_MOVE && match != HOLDS_MOVE);
    if (!is_closer)
        return match;

    *move = other;
    move->is_in_second_wording = true;
    return other_match;
}

static void take_record(const Record *record, void *context)
{
    Collector *collector = context;
    MoveList *list = collector->list;

    Written move;
    Match match = match_either_wording(list, record, &move);
    if (match == HAS_UNKNOWN_PEG) {
        if (learn_peg(collector, record, move))
            match = pattern_match(&list->pattern, record, &move);
    }
    if (match == HOLDS_MOVE && list->ignores_padded)
        match = LOOKS_LIKE_MOVE;

    switch (match) {
    case IS_MOVE:
        take_move(collector, move, record->line);
        break;
    case HOLDS_MOVE:
        take_move(collector, move, record->line);
        quotes_add(&list->padded, collector->line, record->line);
        break;
    case HAS_UNKNOWN_PEG:
        quotes_add(&list->unknown_pegs, collector->line, record->line);
        break;
    case LOOKS_LIKE_MOVE:
        quotes_add(&list->doubtful, collector->line, record->line);
        break;
    case NOT_A_MOVE:
        note_skipped(collector, record);
        break;
    }
}

static void note_lost_token(const Token *token, uint64_t line, void *context)
{
    Collector *collector = context;
    if (pattern_has_peg(&collector->list->pattern, token))
        quotes_add(&collector->list->overlong, collector->line, line);
}

static void collect_words(Collector *collector, uint64_t line)
{
    MoveList *list = collector->list;
    Written move;
    Match match = NOT_A_MOVE;
    if (list->spelling.wording != NULL)
        match = spelling_match(&list->spelling, collector->line, &move);

    if (match == IS_MOVE)
        take_move(collector, move, line);
    else if (match == HAS_UNKNOWN_PEG)
        quotes_add(&list->unknown_pegs, collector->line, line);
    else
        tokenizer_feed(&collector->tokenizer, collector->line, line);
}

/* ---- Lines that show the pegs ---- */

static void count_as_moves(MoveList *list, uint64_t first_line, uint64_t last_line)
{
    if (list->first_move_line == 0)
        list->first_move_line = first_line;
    list->last_move_line = last_line;
}

static void take_change(Written move, void *context)
{
    MoveList *list = context;
    list->opens_with_size = true;
    list_add_move(list, move);
}

static void collect_state(Collector *collector, const char *line, uint64_t number)
{
    MoveList *list = collector->list;
    if (state_reader_feed(&collector->states, collector->piles, number))
        count_as_moves(list, number, number);
    else if (text_has_tokens(line))
        quotes_add(&list->skipped, line, number);
}

/* ---- Any line ---- */

/* written is the line as it came, whose prompt may state a size. */
static void collect_line(Collector *collector, const char *line, const char *written,
                         uint64_t number)
{
    MoveList *list = collector->list;
    g_autofree char *plain = NULL;
    if (list->layout.style != NO_PILES) {
        if (strchr(line, ESCAPE) != NULL) {
            plain = text_without_colour(line);
            line = plain;
        }
        piles_find(line, list->layout.style, collector->piles);
    }

    if (list->shows_states) {
        collect_state(collector, written, number);
        return;
    }

    bool shows_pegs = false;
    if (collector->piles->len > 0)
        shows_pegs = layout_cut_out(&list->layout, line, collector->piles, collector->rest);
    if (shows_pegs) {
        count_as_moves(list, number, number);
        line = collector->rest->str;
        if (!text_has_tokens(line)) {
            quotes_add(&list->skipped, written, number);
            return;
        }
    }

    collector->line = joiner_feed(&collector->joiner, line, number);
    if (collector->line == NULL)
        return;

    uint64_t moves_before = list->count;
    collect_words(collector, collector->joiner.first_line);
    if (list->count > moves_before)
        count_as_moves(list, list_move(list, list->count - 1).line, number);
    else
        size_reader_feed(collector->sizes, written, &collector->stated);
}

MoveList *list_collect(const MoveList *model, const ListText *text)
{
    MoveList *list = list_new_like(model);
    g_autoptr(SizeReader) sizes = size_reader_new();
    g_autoptr(GArray) piles = g_array_new(FALSE, FALSE, sizeof(Pile));
    g_autoptr(GString) rest = g_string_new(NULL);
    g_autoptr(GString) joined = g_string_new(NULL);
    Collector collector = {
        .list = list,
        .pegs = text->pegs,
        .sizes = sizes,
        .tokenizer = {.syntax = list->pattern.syntax,
                      .take_record = take_record,
                      .lose_token = note_lost_token,
                      .context = &collector},
        .joiner = {.joining = list->joining, .text = joined},
        .states = {.layout = &list->layout, .take_move = take_change, .context = list},
        .piles = piles,
        .rest = rest,
    };

    /* A prompt does not hide a pile, and to cut it off might take the pile's label. */
    const GPtrArray *lines = list->shows_states ? text->sample : text->lines;
    for (guint i = 0; i < lines->len; i++)
        collect_line(&collector, lines->pdata[i], text->sample->pdata[i], i + 1);

    for (uint64_t number = lines->len + 1; text->reader != NULL; number++) {
        const char *line = lines_next(text->reader);
        if (line == NULL)
            break;
        collect_line(&collector, line, line, number);
    }

    list_finish(list);
    return list;
}
