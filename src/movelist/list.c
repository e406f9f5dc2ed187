#include "movelist/list.h"

#include <errno.h>
#include <string.h>

#include "base/error.h"
#include "base/text.h"
#include "movelist/cells.h"
#include "movelist/credence.h"
#include "movelist/headings.h"
#include "movelist/sizes.h"
#include "movelist/whole_names.h"

enum { BLOCK_MOVES = 1 << 14, MOST_TITLE_LINES = 12 };

typedef struct {
    MoveList *list;
    const char *line;
    int pegs; /* how many the puzzle has */
    bool has_gap;
    StatedSizes stated; /* since the last move */
} Collector;

static void spool_block(MoveList *list)
{
    size_t count = (size_t)(list->count - list->block_start);
    if (list->spool == NULL && list->spool_failure == 0)
        list->spool = tmpfile();
    if (list->spool == NULL || fwrite(list->block, sizeof(Written), count, list->spool) < count ||
        fflush(list->spool) != 0)
        list->spool_failure = list->spool_failure != 0 ? list->spool_failure : errno;
}

static void add_move(MoveList *list, Written move)
{
    if (list->count - list->block_start == BLOCK_MOVES) {
        spool_block(list);
        list->block_start = list->count;
    }

    if (list->count == 0)
        list->first_move_line = move.line;
    list->last_move_line = move.line;
    list->block[list->count++ - list->block_start] = move;
}

Written list_move(MoveList *list, uint64_t index)
{
    if (index - list->block_start >= BLOCK_MOVES) {
        list->block_start = index - index % BLOCK_MOVES;
        if (fseeko(list->spool, (off_t)(list->block_start * sizeof(Written)), SEEK_SET) != 0 ||
            fread(list->block, sizeof(Written), BLOCK_MOVES, list->spool) == 0)
            list->spool_failure = EIO;
    }
    Written move = list->block[index - list->block_start];
    if (list->is_reversed && move.from >= 0) {
        int8_t source = move.to;
        move.to = move.from;
        move.from = source;
    }
    return move;
}

const char *list_peg_name(const MoveList *list, int peg)
{
    if (list->spelling.wording != NULL)
        return list->spelling.names[peg];
    return list->pattern.pegs[peg].text;
}

bool list_is_whole(const MoveList *list, HanoiError *error)
{
    return list->spool_failure == 0 ||
           FAIL(error, MSG_LIST_CANNOT_SPOOL, error_cause(list->spool_failure));
}

static Quote *note(Quotes *quotes, const Collector *collector, uint64_t line)
{
    enum { LONGEST_QUOTE = 60 };
    if (quotes->count++ >= MOST_LINES_NOTED)
        return NULL;
    Quote *quote = &quotes->first[quotes->count - 1];
    g_autofree char *start = g_strndup(collector->line, QUOTE_SIZE - 1);
    g_autofree char *plain = text_without_colour(start);
    g_autofree char *printable = text_make_printable(g_strstrip(g_strdelimit(plain, "\t", ' ')));
    g_autofree char *clipped = text_clip(printable, LONGEST_QUOTE, "...");
    quote->line = line;
    g_strlcpy(quote->text, strlen(clipped) < QUOTE_SIZE ? clipped : "...", QUOTE_SIZE);
    return quote;
}

static void note_skipped(Collector *collector, const Record *record)
{
    MoveList *list = collector->list;
    const Token *figure = NULL;
    int figures = 0;
    for (const Token *token = record->tokens; token < record->tokens + record->count; token++)
        figure = token->is_number && figures++ == 0 ? token : figure;
    bool is_aside = !record_names_a_peg(&list->pattern, record);
    collector->has_gap = collector->has_gap || is_aside;
    if (record->count > 0)
        note(&list->skipped, collector, record->line);
    Quote *quote = is_aside && figures == 1 ? note(&list->figures, collector, record->line) : NULL;
    if (quote != NULL && figure != NULL)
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
    add_move(collector->list, move);

    collector->has_gap = false;
    collector->stated = (StatedSizes){0};
}

/* The pattern came from the list's start, where a peg may not have been used yet. */
static bool learn_peg(Collector *collector, const Record *record, Written move)
{
    Pattern *pattern = &collector->list->pattern;
    const Token *name = &record->tokens[pattern_place(pattern, move.to < 0 ? PART_TO : PART_FROM)];
    if (pattern->peg_count == collector->pegs || collector->list->spelling.wording != NULL)
        return false;
    if (name->is_number != pattern->pegs[0].is_number || name->text[0] == '\0')
        return false;

    pattern->pegs[pattern->peg_count++] = *name;
    return true;
}

static void collect(const Record *record, void *context)
{
    Collector *collector = context;
    MoveList *list = collector->list;
    Written move;
    Match match = pattern_match(&list->pattern, record, &move);
    if (match == HAS_UNKNOWN_PEG && learn_peg(collector, record, move))
        match = pattern_match(&list->pattern, record, &move);

    if (match == NOT_A_MOVE)
        note_skipped(collector, record);
    else if (match == LOOKS_LIKE_MOVE)
        note(&list->doubtful, collector, record->line);
    else if (match == HAS_UNKNOWN_PEG)
        note(&list->unknown_pegs, collector, record->line);
    else
        take_move(collector, move, record->line);

    if (match == HOLDS_MOVE)
        note(&list->padded, collector, record->line);
}

static void note_lost_token(const Token *token, uint64_t line, void *context)
{
    Collector *collector = context;
    if (pattern_peg(&collector->list->pattern, token) != HANOI_NO_PEG)
        note(&collector->list->overlong, collector, line);
}

static void collect_line(Collector *collector, Cutter *cutter, uint64_t line)
{
    MoveList *list = collector->list;
    Written move;
    Match match = NOT_A_MOVE;
    if (list->spelling.wording != NULL)
        match = spelling_match(&list->spelling, collector->line, &move);

    if (match == IS_MOVE)
        take_move(collector, move, line);
    else if (match == HAS_UNKNOWN_PEG)
        note(&list->unknown_pegs, collector, line);
    else
        cutter_feed(cutter, collector->line, line);
}

static void collect_all(MoveList *list, const GPtrArray *sample, LineReader *reader, int pegs)
{
    g_autoptr(SizeReader) sizes = size_reader_new();
    Collector collector = {.list = list, .pegs = pegs};
    Cutter cutter = {.cutting = list->pattern.cutting,
                     .take = collect,
                     .lose = note_lost_token,
                     .context = &collector};

    for (uint64_t index = 0;; index++) {
        if (index >= sample->len && reader == NULL)
            break;
        collector.line = index < sample->len ? sample->pdata[index] : lines_next(reader);
        if (collector.line == NULL)
            break;

        uint64_t moves_before = list->count;
        collect_line(&collector, &cutter, index + 1);
        if (list->count == moves_before)
            size_reader_feed(sizes, collector.line, &collector.stated);
    }

    if (list->block_start > 0)
        spool_block(list);
}

static bool has_no_moves(const GPtrArray *sample, HanoiError *error)
{
    if (sample->len == 0)
        return FAIL(error, MSG_LIST_IS_EMPTY);
    if (lines_hold_a_solver(sample))
        return FAIL(error, MSG_LIST_IS_A_PROGRAM);
    if (sample->len > MOST_RECORDS)
        return FAIL(error, MSG_LIST_HAS_NO_MOVES_AT_START, NUMBER("limit", MOST_RECORDS));
    return FAIL(error, MSG_LIST_HAS_NO_MOVES);
}

/* Rows that are not in cells, such as "1 A -> C", still have their parts in the headings' order. */
static bool infer_in_order(const GPtrArray *rows, Expectation expectation, const Pattern *columns,
                           Pattern *pattern)
{
    Pattern order = {0};
    for (int i = 0; i < columns->length; i++)
        if (columns->parts[i].kind != PART_NAME)
            order.parts[order.length++] = columns->parts[i];

    expectation.template = &order;
    return pattern_infer(rows, expectation, pattern);
}

/* Without its targets, a table's sources would pass for them. */
static bool has_lost_its_targets(const Pattern *pattern, const GPtrArray *sample)
{
    if (pattern_place(pattern, PART_FROM) >= 0)
        return false;
    for (guint i = 0; i < MIN(sample->len, MOST_TITLE_LINES); i++)
        if (headings_name_sources(sample->pdata[i]))
            return true;
    return false;
}

static bool infer_from_headings(const GPtrArray *sample, Expectation expectation, Pattern *pattern)
{
    if (expectation.template != NULL)
        return false;

    Pattern columns;
    guint heading = 0;
    guint last = MIN(sample->len, MOST_TITLE_LINES);
    while (heading < last && !pattern_from_headings(sample->pdata[heading], &columns))
        heading++;
    if (heading == last)
        return false;

    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    for (guint i = heading + 1; i < sample->len; i++)
        g_ptr_array_add(rows, sample->pdata[i]);

    *pattern = columns;
    return pattern_fit_table(rows, expectation.pegs, pattern) ||
           infer_in_order(rows, expectation, &columns, pattern);
}

static bool find_pattern(MoveList *list, const GPtrArray *sample, Expectation expectation)
{
    Pattern *pattern = &list->pattern;
    if (infer_from_headings(sample, expectation, pattern))
        return true;

    Spelling spelling;
    bool is_inferred = pattern_infer(sample, expectation, pattern);
    if (!needs_whole_names(sample, expectation, is_inferred ? pattern : NULL, &spelling))
        return is_inferred;

    /* The pattern still sorts out the other lines, and tells the report what was found. */
    list->spelling = spelling;
    pattern_parse(spelling.wording, pattern, NULL);
    pattern->peg_count = spelling.count;
    for (int peg = 0; peg < spelling.count; peg++)
        pattern->pegs[peg] = cell_token(spelling.names[peg]);
    return true;
}

static bool borrow_pattern(MoveList *list, const GPtrArray *sample, Expectation expectation)
{
    if (expectation.like == NULL)
        return false;

    list->pattern = expectation.like->pattern;
    list->spelling = expectation.like->spelling;

    g_autoptr(MoveList) trial = g_memdup2(list, sizeof *list);
    trial->block = g_new(Written, BLOCK_MOVES);
    collect_all(trial, sample, NULL, expectation.pegs);
    if (trial->count == 0)
        list->spelling = (Spelling){0};
    return trial->count > 0;
}

static bool fill(MoveList *list, const GPtrArray *sample, LineReader *reader,
                 Expectation expectation, HanoiError *error)
{
    if (!lines_are_whole(reader, error))
        return false;
    bool is_borrowed = borrow_pattern(list, sample, expectation);
    if (!is_borrowed && !find_pattern(list, sample, expectation))
        return has_no_moves(sample, error);
    if (expectation.template == NULL && has_lost_its_targets(&list->pattern, sample))
        return FAIL(error, MSG_LIST_HAS_NO_TARGETS);

    collect_all(list, sample, reader, expectation.pegs);
    if (!lines_are_whole(reader, error))
        return false;
    if (!list_is_whole(list, error))
        return false;

    bool is_wording_known =
        is_borrowed || expectation.template != NULL || list->spelling.wording != NULL;
    if (list->count == 0 || (!is_wording_known && !list_is_credible(list, sample)))
        return has_no_moves(sample, error);

    const Quote *stray = &list->unknown_pegs.first[0];
    if (list->unknown_pegs.count > 0)
        return FAIL(error, MSG_LIST_HAS_UNKNOWN_PEG, COUNT("line", stray->line),
                    TEXT("text", stray->text), NUMBER("pegs", expectation.pegs));

    /* A disk 1.5 is neither of two disks, and to skip its row would blame the next. */
    const Quote *odd = &list->doubtful.first[0];
    if (list->pattern.cutting.delimiter != '\0' && list->doubtful.count > 0)
        return FAIL(error, MSG_LIST_HAS_ODD_ROW, COUNT("line", odd->line), TEXT("text", odd->text));
    return true;
}

MoveList *list_read(const GPtrArray *sample, LineReader *reader, Expectation expectation,
                    HanoiError *error)
{
    MoveList *list = g_new0(MoveList, 1);
    list->block = g_new(Written, BLOCK_MOVES);
    if (!fill(list, sample, reader, expectation, error))
        g_clear_pointer(&list, list_free);
    return list;
}

void list_free(MoveList *list)
{
    if (list->spool != NULL)
        fclose(list->spool);
    g_free(list->block);
    g_free(list);
}
