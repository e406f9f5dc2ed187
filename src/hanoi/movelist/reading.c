/*
 * A wrong list must stay wrong, so a reading is never chosen just because it is legal. Where lines
 * may or may not be moves, their number decides: even a wrong recursion prints 2^n - 1.
 */
#include "hanoi/movelist/reading.h"

#include "base/text.h"
#include "hanoi/movelist/base_case.h"
#include "hanoi/movelist/cells.h"
#include "hanoi/movelist/credence.h"
#include "hanoi/movelist/glued.h"
#include "hanoi/movelist/headings.h"
#include "hanoi/movelist/layout.h"
#include "hanoi/movelist/placeholders.h"
#include "hanoi/movelist/whole_names.h"
#include "messages/error.h"

enum { MOST_TITLE_LINES = 12 };

static bool explain_no_moves(const GPtrArray *sample, HanoiError *error)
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
    if (!pattern_fit_table(rows, expectation.pegs, pattern) &&
        !infer_in_order(rows, expectation, &columns, pattern))
        return false;

    /* "src to dst" is the first move, if the rows have pegs of those names. */
    Record words = record_of(sample->pdata[heading], false);
    return columns.cutting.delimiter != ' ' || !record_names_a_peg(pattern, &words);
}

/* The pattern still sorts out the other lines, and tells the report what was found. */
static void use_whole_names(MoveList *model, const Spelling *spelling)
{
    Pattern *pattern = &model->pattern;
    model->spelling = *spelling;
    pattern_parse(spelling->wording, pattern, NULL);

    pattern->peg_count = spelling->count;
    for (int peg = 0; peg < spelling->count; peg++)
        pattern->pegs[peg] = cell_token(spelling->names[peg]);
}

static uint64_t count_moves(const MoveList *model, const ListText *text)
{
    g_autoptr(MoveList) list = list_collect(model, text);
    return list->count;
}

/* Adds to the model how the lines word their moves. False if they have none. */
static bool find_wording(MoveList *model, const GPtrArray *lines, const ListText *text,
                         Expectation expectation)
{
    if (infer_from_headings(lines, expectation, &model->pattern))
        return true;

    MoveList spelled = *model;
    bool is_inferred = pattern_infer(lines, expectation, &model->pattern);
    bool has_two_wordings =
        is_inferred && expectation.template == NULL && find_second_wording(model, lines, text);

    Spelling spelling;
    if (!needs_whole_names(lines, expectation, is_inferred ? &model->pattern : NULL, &spelling))
        return is_inferred;

    /* An odd name can look like a second wording, and a second wording like an odd name. */
    use_whole_names(&spelled, &spelling);
    if (!has_two_wordings || count_moves(&spelled, text) >= count_moves(model, text))
        *model = spelled;
    return true;
}

static bool has_usual_length(const MoveList *list)
{
    return list->count > 0 && is_usual_length(list->count);
}

/* Of a long list we have only the start, so its length tells nothing. */
static bool is_likelier(MoveList *trial, MoveList *list)
{
    if (list->count >= LONG_LIST_MOVES)
        return list_opens_legally(trial) && !list_opens_legally(list);
    return has_usual_length(trial) && !has_usual_length(list);
}

static void replace_list(MoveList **list, MoveList *other)
{
    if (*list != NULL)
        list_free(*list);
    *list = other;
}

/* "Moving the tower: A -> C" holds a move, but may be a title or a trace. */
static void try_ignoring_padded(MoveList **list, const ListText *text)
{
    if ((*list)->padded.count == 0 || pattern_place(&(*list)->pattern, PART_DISK) >= 0)
        return;

    MoveList model = **list;
    model.ignores_padded = true;
    g_autoptr(MoveList) trial = list_collect(&model, text);
    if (is_likelier(trial, *list))
        replace_list(list, g_steal_pointer(&trial));
}

/* The index of the nearest line with words in it, from this one on in one direction; or -1. */
static int line_with_words(const GPtrArray *lines, int index, int direction)
{
    for (; index >= 0 && index < (int)lines->len; index += direction)
        if (*token_start(lines->pdata[index]) != '\0')
            return index;
    return -1;
}

/* Reads these two lines as the given moves, if that makes the list likelier. Either may be NULL. */
static bool try_ends(MoveList **list, ListText *text, const int *indexes, const char *first,
                     const char *last)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < (int)text->lines->len; i++) {
        const char *line = text->lines->pdata[i];
        if (i == indexes[0] && first != NULL)
            line = first;
        if (i == indexes[1] && last != NULL)
            line = last;
        g_ptr_array_add(lines, g_strdup(line));
    }

    ListText cut = *text;
    cut.lines = lines;
    g_autoptr(MoveList) trial = list_collect(*list, &cut);
    if (!is_likelier(trial, *list))
        return false;

    replace_list(list, g_steal_pointer(&trial));
    g_ptr_array_set_size(text->lines, 0);
    g_ptr_array_extend_and_steal(text->lines, g_steal_pointer(&lines));
    return true;
}

/* Finds a move that has run into its prompt or its total, as in "how many disksA -> C". */
static void try_glued_ends(MoveList **list, ListText *text)
{
    const GPtrArray *sample = text->sample;
    const Pattern *pattern = base_case_pattern(*list);
    if (has_usual_length(*list) || pattern->cutting.delimiter != '\0')
        return;

    /* The lines next to the moves. With no move yet, the only one may be on the first or last. */
    int before = line_with_words(sample, 0, 1);
    int after = line_with_words(sample, (int)sample->len - 1, -1);
    if ((*list)->count > 0) {
        before = line_with_words(sample, (int)list_move(*list, 0).line - 2, -1);
        after = line_with_words(sample, (int)list_move(*list, (*list)->count - 1).line, 1);
    }

    const int indexes[] = {before, after};
    g_autofree char *first = before >= 0 ? move_at_end(pattern, sample->pdata[before]) : NULL;
    g_autofree char *last = after >= 0 ? move_at_start(pattern, text->lines->pdata[after]) : NULL;
    if (first != NULL && try_ends(list, text, indexes, first, NULL))
        return;
    if (last != NULL && try_ends(list, text, indexes, NULL, last))
        return;
    if (first != NULL && last != NULL)
        try_ends(list, text, indexes, first, last);
}

/* Which lines are moves is settled anew for each text, even where its wording is known. */
static MoveList *read_as(const MoveList *model, ListText *text)
{
    MoveList *list = list_collect(model, text);
    if (list->shows_states)
        return list;

    try_ignoring_padded(&list, text);
    try_glued_ends(&list, text);
    return list;
}

/* lines is the text as the pattern is to see it, and model says how they were made. */
static MoveList *read_move_lines(MoveList model, const GPtrArray *lines, ListText *text,
                                 Expectation expectation)
{
    if (!find_wording(&model, lines, text, expectation))
        return NULL;

    g_autoptr(MoveList) list = read_as(&model, text);
    if (list->count == 0)
        return NULL;

    bool is_wording_known = expectation.template != NULL || list->spelling.wording != NULL;
    if (!is_wording_known && !list_is_credible(list, lines))
        return NULL;
    return g_steal_pointer(&list);
}

static bool gives_sources(const MoveList *list)
{
    return pattern_place(&list->pattern, PART_FROM) >= 0;
}

/* Read a line at a time, such moves seem twice as many, or to have no sources. */
static bool joined_is_likelier(MoveList *joined, MoveList *apart)
{
    if (!gives_sources(joined) || joined->count == 1 || joined->unknown_pegs.count > 0)
        return false;

    /* Any two lines hold something like a move, if they are cut fine enough. */
    const Pattern *pattern = &joined->pattern;
    if (pattern->cutting.parts_letters || pattern->cutting.parts_capitals ||
        pattern->cutting.is_by_pairs)
        return false;
    if (pattern_peg(pattern, &joined->joining.first_word) != HANOI_NO_PEG)
        return false;

    if (joined->count >= LONG_LIST_MOVES)
        return list_opens_legally(joined);
    if (!has_usual_length(joined))
        return false;

    if (apart == NULL || apart->unknown_pegs.count > 0 || apart->count == 2 * joined->count)
        return true;
    return apart->count == joined->count && (!gives_sources(apart) || list_opens_legally(joined));
}

static void try_joining(MoveList **list, MoveList model, const GPtrArray *lines, ListText *text,
                        Expectation expectation)
{
    if (expectation.template != NULL || (*list != NULL && list_opens_legally(*list)))
        return;

    g_autoptr(GArray) joinings = joinings_to_try(lines);
    for (guint i = 0; i < joinings->len; i++) {
        model.joining = g_array_index(joinings, Joining, i);
        g_autoptr(GPtrArray) joined_lines = lines_joined(lines, model.joining);
        g_autoptr(MoveList) joined = read_move_lines(model, joined_lines, text, expectation);
        if (joined != NULL && joined_is_likelier(joined, *list)) {
            replace_list(list, g_steal_pointer(&joined));
            return;
        }
    }
}

static GPtrArray *lines_without_states(const GPtrArray *lines, const StateLayout *layout)
{
    g_autoptr(GArray) piles = g_array_new(FALSE, FALSE, sizeof(Pile));
    g_autoptr(GString) rest = g_string_new(NULL);
    GPtrArray *others = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *plain = text_without_colour(lines->pdata[i]);
        piles_find(plain, layout->style, piles);
        bool is_cut = layout_cut_out(layout, plain, piles, rest);
        g_ptr_array_add(others, g_strdup(is_cut ? rest->str : lines->pdata[i]));
    }
    return others;
}

/* A title, or a heading over each state, can pass for a move or two. */
static bool tells_the_moves(const MoveList *list, const MoveList *states)
{
    return list->unknown_pegs.count == 0 && 2 * list->count > states->count;
}

/* Two prompts and the move "1: 1 2" can pass for a lone state, which must not be cut out. */
static bool reads_well_as_it_is(ListText *text, Expectation expectation)
{
    g_autoptr(MoveList) list = read_move_lines((MoveList){0}, text->lines, text, expectation);
    return list != NULL && list->count > 1 && has_usual_length(list) && list_opens_legally(list);
}

static MoveList *infer_reading(ListText *text, Expectation expectation, HanoiError *error)
{
    MoveList model = {0};
    StateCounts counts = {0};
    if (expectation.template == NULL)
        counts = layout_infer(text->sample, expectation.pegs, &model.layout);
    if (counts.states > 0 && !states_are_a_list(counts) && reads_well_as_it_is(text, expectation))
        model.layout.style = NO_PILES;

    g_autoptr(GPtrArray) lines = lines_without_states(text->lines, &model.layout);
    g_autoptr(MoveList) list = read_move_lines(model, lines, text, expectation);
    try_joining(&list, model, lines, text, expectation);

    if (states_are_a_list(counts)) {
        model.shows_states = true;
        model.pattern = layout_pattern(&model.layout);
        g_autoptr(MoveList) states = list_collect(&model, text);

        if (list != NULL && tells_the_moves(list, states))
            return g_steal_pointer(&list);
        if (!states_are_reordered(counts))
            return g_steal_pointer(&states);
        FAIL(error, MSG_LIST_REORDERS_PEGS);
        return NULL;
    }

    if (list == NULL) {
        explain_no_moves(text->sample, error);
        return NULL;
    }
    if (expectation.template == NULL && has_lost_its_targets(&list->pattern, lines)) {
        FAIL(error, MSG_LIST_HAS_NO_TARGETS);
        return NULL;
    }
    return g_steal_pointer(&list);
}

/* The base case and the other moves are printed by two statements, so both are among the first. */
static void note_placeholders(MoveList *list, const ListText *text)
{
    enum { MOVES_SEARCHED = 3 };
    if (list->shows_states || list->spelling.wording != NULL)
        return;

    g_autoptr(GPtrArray) lines = lines_without_states(text->lines, &list->layout);
    for (uint64_t i = 0; i < MIN(list->count, MOVES_SEARCHED); i++) {
        uint64_t line = list_move(list, i).line;
        if (has_placeholder(lines->pdata[line - 1], &list->pattern))
            quotes_add(&list->unfilled, text->lines->pdata[line - 1], line);
    }
}

MoveList *reading_choose(ListText *text, Expectation expectation, HanoiError *error)
{
    MoveList *list = NULL;
    if (expectation.like != NULL) {
        MoveList model = *expectation.like;
        model.ignores_padded = false;
        model.unfilled.count = 0;
        list = read_as(&model, text);
    }

    if (list == NULL || list->count == 0)
        replace_list(&list, infer_reading(text, expectation, error));
    if (list != NULL && expectation.template == NULL)
        note_placeholders(list, text);
    return list;
}
