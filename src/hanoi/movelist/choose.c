/*
 * A text may tell each move in one line, or over several, or only show the pegs after each. We read
 * its first lines in each way that seems to apply, and choose among the results.
 */
#include "hanoi/movelist/choose.h"

#include "base/text.h"
#include "hanoi/movelist/base_case.h"
#include "hanoi/movelist/cells.h"
#include "hanoi/movelist/infer.h"
#include "hanoi/movelist/infer_layout.h"
#include "hanoi/movelist/lone_move.h"
#include "hanoi/movelist/placeholders.h"
#include "hanoi/movelist/plausible.h"
#include "hanoi/movelist/refine.h"
#include "hanoi/movelist/table.h"
#include "hanoi/movelist/whole_names.h"
#include "messages/error.h"

/* ---- Lines that tell the moves ---- */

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
    bool has_template = expectation.template != NULL;
    if (!has_template && table_find_pattern(lines, expectation, &model->pattern))
        return true;

    MoveList spelled = *model;
    bool is_inferred = pattern_infer(lines, expectation, &model->pattern);
    bool has_two_wordings = false;
    if (is_inferred && !has_template)
        has_two_wordings = find_second_wording(model, lines, text);

    Spelling spelling;
    const Pattern *by_words = is_inferred ? &model->pattern : NULL;
    if (!needs_whole_names(lines, expectation, by_words, &spelling))
        return is_inferred;

    /* An odd name can look like a second wording, and a second wording like an odd name. */
    use_whole_names(&spelled, &spelling);
    if (!has_two_wordings || count_moves(&spelled, text) >= count_moves(model, text))
        *model = spelled;
    return true;
}

/* lines is the text as the pattern is to see it, and model says how they were made. NULL if they
 * tell no moves. */
static MoveList *read_move_lines(MoveList model, const GPtrArray *lines, ListText *text,
                                 Expectation expectation)
{
    if (!find_wording(&model, lines, text, expectation))
        return NULL;

    g_autoptr(MoveList) list = list_collect_refined(&model, text);
    if (list->count == 0)
        return NULL;

    bool is_one_line = list->first_move_line == list->last_move_line || list->count == 1;
    if (is_one_line && expectation.template == NULL && !lone_line_is_plausible(list, lines))
        return NULL;

    bool is_wording_known = expectation.template != NULL || list->spelling.wording != NULL;
    if (!is_wording_known && !list_is_plausible(list, lines))
        return NULL;
    return g_steal_pointer(&list);
}

/* ---- Moves that take several lines ---- */

static bool gives_sources(const MoveList *list)
{
    return pattern_has_part(&list->pattern, PART_FROM);
}

/* apart is what the lines give when they are read one at a time, or NULL. */
static bool joined_is_likelier(MoveList *joined, const MoveList *apart)
{
    if (!gives_sources(joined) || joined->count == 1 || joined->unknown_pegs.count > 0)
        return false;

    /* Any two lines hold something like a move, if they are cut fine enough. */
    const Pattern *pattern = &joined->pattern;
    if (syntax_breaks_words(pattern->syntax) || pattern->syntax.is_by_pairs)
        return false;
    if (pattern_has_peg(pattern, &joined->joining.first_word))
        return false;

    if (joined->count >= LONG_LIST_MOVES)
        return list_opens_legally(joined);
    if (!list_has_usual_length(joined))
        return false;

    /* Read a line at a time, such moves seem twice as many, or to have no sources. */
    if (apart == NULL || apart->unknown_pegs.count > 0 || apart->count == 2 * joined->count)
        return true;
    if (apart->count != joined->count)
        return false;
    return !gives_sources(apart) || list_opens_legally(joined);
}

/* The moves that the lines tell, whether in one line each or in several. NULL if there are none. */
static MoveList *read_told_moves(MoveList model, const GPtrArray *lines, ListText *text,
                                 Expectation expectation)
{
    g_autoptr(MoveList) apart = read_move_lines(model, lines, text, expectation);
    bool reads_well = apart != NULL && list_opens_legally(apart);
    if (reads_well || expectation.template != NULL)
        return g_steal_pointer(&apart);

    g_autoptr(GArray) joinings = joinings_to_try(lines);
    for (guint i = 0; i < joinings->len; i++) {
        model.joining = g_array_index(joinings, Joining, i);
        g_autoptr(GPtrArray) joined_lines = lines_joined(lines, model.joining);
        g_autoptr(MoveList) joined = read_move_lines(model, joined_lines, text, expectation);
        if (joined != NULL && joined_is_likelier(joined, apart))
            return g_steal_pointer(&joined);
    }
    return g_steal_pointer(&apart);
}

/* ---- Lines that show the pegs ---- */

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
    if (list == NULL || list->count == 1)
        return false;
    return list_has_usual_length(list) && list_opens_legally(list);
}

/* ---- Choosing ---- */

static void explain_no_moves(const GPtrArray *sample, HanoiError *error)
{
    if (sample->len == 0)
        FAIL(error, MSG_LIST_IS_EMPTY);
    else if (lines_hold_a_solver(sample))
        FAIL(error, MSG_LIST_IS_A_PROGRAM);
    else if (sample->len > MOST_RECORDS)
        FAIL(error, MSG_LIST_HAS_NO_MOVES_AT_START, NUMBER("limit", MOST_RECORDS));
    else
        FAIL(error, MSG_LIST_HAS_NO_MOVES);
}

static MoveList *infer_reading(ListText *text, Expectation expectation, HanoiError *error)
{
    MoveList model = {0};
    StateCounts counts = {0};
    if (expectation.template == NULL)
        counts = layout_infer(text->sample, expectation.pegs, &model.layout);

    bool has_lone_states = counts.states > 0 && !states_are_a_list(counts);
    if (has_lone_states && reads_well_as_it_is(text, expectation))
        model.layout.style = NO_PILES;

    g_autoptr(GPtrArray) lines = lines_without_states(text->lines, &model.layout);
    g_autoptr(MoveList) list = read_told_moves(model, lines, text, expectation);

    if (states_are_a_list(counts)) {
        model.shows_states = true;
        model.pattern = layout_pattern(&model.layout);
        g_autoptr(MoveList) states = list_collect(&model, text);

        if (list != NULL && tells_the_moves(list, states))
            return g_steal_pointer(&list);
        if (states_are_reordered(counts)) {
            FAIL(error, MSG_LIST_REORDERS_PEGS);
            return NULL;
        }
        return g_steal_pointer(&states);
    }

    if (list == NULL) {
        explain_no_moves(text->sample, error);
        return NULL;
    }
    if (expectation.template == NULL && table_lacks_targets(lines, &list->pattern)) {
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

/* NULL if the other list's wording finds no move here. */
static MoveList *read_like(const MoveList *other, ListText *text)
{
    MoveList model = *other;
    model.ignores_padded = false;
    model.unfilled.count = 0;

    g_autoptr(MoveList) list = list_collect_refined(&model, text);
    if (list->count == 0)
        return NULL;
    return g_steal_pointer(&list);
}

MoveList *list_choose_reading(ListText *text, Expectation expectation, HanoiError *error)
{
    MoveList *list = NULL;
    if (expectation.like != NULL)
        list = read_like(expectation.like, text);
    if (list == NULL)
        list = infer_reading(text, expectation, error);

    if (list != NULL && expectation.template == NULL)
        note_placeholders(list, text);
    return list;
}
