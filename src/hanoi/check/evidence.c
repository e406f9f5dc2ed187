#include "hanoi/check/evidence.h"

#include <string.h>

#include "base/text.h"
#include "files/decode.h"
#include "hanoi/check/printed.h"
#include "hanoi/movelist/read.h"

enum { FIRST_SIZE = 3, LAST_SMALL_SIZE = 5 };

/* The runs of one program on one feed. */
typedef struct {
    TextPool *pool;
    Build *build;
    Hints hints;
    const Feed *feed;
    bool uses_clock;

    /* The first run settles the wording for the others, and if it is right, the start and the goal.
     */
    int runs;
    MoveList *first_list; /* NULL if it printed none */
    Row first_row;
    Requirement requirement;
} Series;

static uint64_t size_bit(int disks)
{
    return disks > 0 && disks <= HANOI_MAX_DISKS ? (uint64_t)1 << (disks - 1) : 0;
}

/* ---- Judging what one run printed */

static char *text_of_output(const GString *bytes)
{
    const char *encoding = NULL;
    char *text = decode_bytes("", bytes, NULL, &encoding, NULL);
    return text != NULL ? text : g_utf8_make_valid(bytes->str, (gssize)bytes->len);
}

static MoveList *list_in(const Series *series, const char *output)
{
    FILE *file = *output != '\0' ? fmemopen((void *)output, strlen(output), "r") : NULL;
    if (file == NULL)
        return NULL;

    Expectation expectation = series->requirement.expectation;
    expectation.like = series->first_list;
    LineReader *reader = lines_open(file, "UTF-8");
    g_autoptr(GPtrArray) sample = lines_sample(reader);
    MoveList *list = list_read(sample, reader, expectation, NULL);
    lines_close(reader);
    fclose(file);
    return list;
}

/* A row for each run in the list. With 0 disks, the size of each is inferred. */
static GArray *judge_list(const Series *series, MoveList *list, int disks)
{
    Requirement requirement = series->requirement;
    if (!run_options_have_position(&requirement.options)) {
        requirement.knows_size = disks > 0;
        if (disks > 0)
            run_resize(&requirement.run, disks);
    }

    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    check_list(series->pool, &requirement, "", list, rows);
    return rows;
}

/* The first that does not pass; else one of this size; else the first. */
static Row telling_row(const GArray *rows, int disks)
{
    Row telling = g_array_index(rows, Row, 0);
    for (guint i = 0; i < rows->len; i++) {
        Row row = g_array_index(rows, Row, i);
        if (!verdict_passes(row.kind))
            return row;
        if (row.disks == disks && telling.disks != disks)
            telling = row;
    }
    return telling;
}

static void judge_moves(const Series *series, MoveList *list, Evidence *evidence)
{
    int disks = evidence->disks;
    g_autoptr(GArray) at_size = judge_list(series, list, disks);
    evidence->row = telling_row(at_size, disks);
    evidence->sight = SAW_RIGHT_MOVES;
    if (verdict_passes(evidence->row.kind))
        return;

    /* It may show other sizes beside this one, or instead of it. */
    g_autoptr(GArray) at_any_size = judge_list(series, list, 0);
    Row free_row = telling_row(at_any_size, disks);
    bool repeats_first = series->first_list != NULL && verdict_passes(series->first_row.kind) &&
                         list->count == series->first_list->count;
    bool stops_early = !series->feed->sets_size && free_row.disks < disks;
    if (verdict_passes(free_row.kind) && !stops_early) {
        evidence->row = free_row;
        if (free_row.disks != disks && series->feed->sets_size)
            evidence->sight = SAW_OTHER_SIZE;
    } else if (repeats_first) {
        evidence->row = series->first_row;
        evidence->sight = SAW_OTHER_SIZE;
    } else {
        /* Lines that look like moves and could not be read may be all that is wrong. */
        bool is_sure = verdict_fails(evidence->row.kind) && list->doubtful.count == 0;
        evidence->sight = is_sure ? SAW_WRONG_MOVES : SAW_NO_LIST;
    }
}

static const char *quote_of(TextPool *pool, const char *line)
{
    enum { WIDEST = 100 };
    g_autofree char *plain = text_without_colour(line);
    g_autofree char *printable = text_make_printable(g_strstrip(g_strdelimit(plain, "\t", ' ')));
    return pool_keep(pool, text_clip(printable, WIDEST, "..."));
}

static const char *last_line_of(char **lines)
{
    const char *last = "";
    for (; *lines != NULL; lines++)
        if ((*lines)[strspn(*lines, " \t\r")] != '\0')
            last = *lines;
    return last;
}

static bool shows_wrong_piles(const Series *series, const char *line, int disks)
{
    Piles piles = printed_piles(line, disks);
    if (series->hints.passes_lists)
        return piles != PILES_ON_GOAL;
    return piles == PILES_SCATTERED || piles == PILES_DISORDERED;
}

static void check_total(const Series *series, const MoveList *list, char **lines,
                        Evidence *evidence)
{
    if (series->hints.was_resized)
        return;

    const char *total = printed_false_total(lines, list, evidence->disks, !series->uses_clock);
    if (total != NULL) {
        evidence->sight = SAW_FALSE_TOTAL;
        evidence->quote = quote_of(series->pool, total);
    }
}

/* A wording can be misread, so before a list fails a program that reading finds right, the pegs
 * that it names are set beside those expected. Numbers cannot be told from disks in this way. */
static bool names_expected_pegs(const Series *series, const Evidence *evidence)
{
    if (series->hints.right_run == NULL || evidence->disks == 0 ||
        evidence->row.mistake == MISTAKE_DISK_LABEL)
        return false;
    Run run = *series->hints.right_run;
    const char *const *names = program_outline(run.program)->names;
    if (run.puzzle.pegs != MIN_PEGS || g_ascii_isdigit(*names[0]) ||
        !run_resize(&run, evidence->disks))
        return false;

    g_autoptr(Trace) trace = run_record(&run, NULL);
    if (trace == NULL || trace->root->total[UNIT_MOVES] > strlen(evidence->output))
        return false;
    g_autoptr(Cursor) cursor = cursor_new(trace);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    while (cursor_seek(cursor, UNIT_MOVES, moves->len + 1)) {
        HanoiStep step = hanoi_cursor_step(cursor);
        Move move = {step.disk, step.from, step.to};
        g_array_append_val(moves, move);
    }
    return printed_only_moves(evidence->output, (const Move *)moves->data, (int)moves->len, names);
}

/* A program may show a size of its own, and go straight on to the one that it is given. Returns
 * where that second run starts in the output. */
static const char *after_demonstration(const Series *series, const Evidence *evidence)
{
    const char *output = evidence->output;
    int own_size = series->hints.own_size;
    if (own_size == 0 || !series->feed->sets_size)
        return output;

    uint64_t shown = size_bit(own_size + 1) - 1;
    g_autoptr(MoveList) list = list_in(series, output);
    if (list == NULL || list->count != shown + size_bit(evidence->disks + 1) - 1)
        return output;
    for (uint64_t line = list_move(list, shown - 1).line; line > 0 && strchr(output, '\n') != NULL;
         line--)
        output = strchr(output, '\n') + 1;
    return output;
}

static void judge_output(Series *series, Evidence *evidence)
{
    evidence->output = after_demonstration(series, evidence);
    g_auto(GStrv) lines = g_strsplit(evidence->output, "\n", -1);
    const char *last = last_line_of(lines);
    evidence->quote = quote_of(series->pool, last);

    /* If the first run printed no list, a line or two of a smaller run are none either. Nor do
     * lists that we passed have names to print. */
    bool is_first = series->runs++ == 0;
    g_autoptr(MoveList) list = NULL;
    if ((is_first || series->first_list != NULL) && !series->hints.passes_lists)
        list = list_in(series, evidence->output);
    if (list == NULL) {
        bool is_wrong = shows_wrong_piles(series, last, evidence->disks);
        evidence->sight = is_wrong ? SAW_WRONG_PILES : SAW_NO_LIST;
        return;
    }

    judge_moves(series, list, evidence);
    const Row *row = &evidence->row;
    if (evidence->sight == SAW_WRONG_MOVES && row->line > 0 && row->line <= g_strv_length(lines))
        evidence->quote = quote_of(series->pool, lines[row->line - 1]);

    bool is_one_right_run = evidence->sight == SAW_RIGHT_MOVES && row->moves == list->count;
    if (evidence->sight == SAW_RIGHT_MOVES)
        evidence->disks = row->disks;
    if (is_one_right_run)
        check_total(series, list, lines, evidence);
    if (!is_first)
        return;

    series->first_list = g_steal_pointer(&list);
    series->first_row = *row;
    if (is_one_right_run && !run_options_have_position(&series->requirement.options)) {
        series->requirement.options.value[RUN_FROM] = row->from;
        series->requirement.options.value[RUN_TO] = row->to;
    }
}

/* ---- Running */

static bool shows_right_moves(const Evidence *evidence)
{
    Sight sight = evidence->sight;
    return sight == SAW_RIGHT_MOVES || sight == SAW_EXPECTED_PEGS || sight == SAW_FALSE_TOTAL;
}

/* Output that was cut off, though every move so far is legal and a large disk has moved. */
static bool is_only_too_long(const Series *series, const char *output)
{
    enum { LARGE_DISK = 10 };
    const char *last_break = strrchr(output, '\n');
    if (series->feed->sets_size || last_break == NULL)
        return false;

    g_autofree char *whole_lines = g_strndup(output, (size_t)(last_break - output));
    g_autoptr(MoveList) list = list_in(series, whole_lines);
    if (list == NULL)
        return false;
    g_autoptr(GArray) rows = judge_list(series, list, 0);
    const Row *row = &g_array_index(rows, Row, rows->len - 1);
    return row->kind != VERDICT_ILLEGAL && row->disks >= LARGE_DISK;
}

static Evidence run_once(Series *series, int disks)
{
    enum { MOST_KEPT = 1 << 14 };
    TextPool *pool = series->pool;
    const Feed *feed = series->feed;
    Evidence evidence = {
        .sight = SAW_BAD_END, .disks = disks, .was_given_size = feed->sets_size, .quote = ""};
    evidence.input = feed_text(pool, feed, disks);

    const char *argument =
        feed->argument != NULL ? pool_printf(pool, "%s%d", feed->argument, disks) : NULL;
    g_autoptr(GString) bytes = build_run(series->build, evidence.input, argument, &evidence.end);
    g_autofree char *output = text_of_output(bytes);
    evidence.output = output;

    /* A program that has done its work may well ask for more. */
    EndKind end = evidence.end.kind;
    if (end == ENDED_WELL || end == ENDED_WANTING_INPUT)
        judge_output(series, &evidence);
    bool is_unclear =
        evidence.row.moves > 0 || (end == ENDED_WELL && evidence.sight == SAW_NO_LIST);
    if (is_unclear && !shows_right_moves(&evidence) && names_expected_pegs(series, &evidence))
        evidence.sight = SAW_EXPECTED_PEGS;
    bool has_printed_moves = evidence.row.moves > 0;
    if (end != ENDED_WELL && !(end == ENDED_WANTING_INPUT && has_printed_moves))
        evidence.sight = SAW_BAD_END;

    if (end == ENDED_OUT_OF_ROOM && is_only_too_long(series, output)) {
        evidence.end.kind = ENDED_UNTESTED;
        evidence.end.plain = SAY(pool, MSG_RAN_TOO_LARGE);
    }
    evidence.output =
        pool_keep(pool, g_utf8_make_valid(output, (gssize)strnlen(output, MOST_KEPT)));
    return evidence;
}

static bool is_small_enough(Series *series, int disks)
{
    Run run = series->requirement.run;
    if (disks == 0 || disks > MOST_DISKS_RUN)
        return false;
    run_resize(&run, disks);
    return requirement_best(&series->requirement, &run) < size_bit(MOST_DISKS_RUN + 1);
}

/* A program may insist on 2 disks or more, and a marker may or may not mind. */
static bool is_refusal(const Evidence *evidence)
{
    const End *end = &evidence->end;
    if (evidence->sight == SAW_NO_LIST)
        return end->status != 0 || printed_refusal(evidence->output);
    if (evidence->sight != SAW_BAD_END)
        return false;
    return end->kind == ENDED_WANTING_INPUT ||
           (end->kind == ENDED_CRASHED && strstr(end->said, "Assert") != NULL);
}

/* 3 disks come first, since the wording of 1 or 3 moves is hard to tell. */
static Evidence run_small_sizes(Series *series)
{
    uint64_t wanted = size_bit(LAST_SMALL_SIZE + 1) - 1;
    if (is_small_enough(series, series->hints.suspect_size))
        wanted |= size_bit(series->hints.suspect_size);

    Evidence first = run_once(series, FIRST_SIZE);
    first.sizes_run = size_bit(FIRST_SIZE);
    bool is_slow_to_fail = first.sight == SAW_BAD_END && first.end.kind != ENDED_CRASHED &&
                           first.end.kind != ENDED_TOO_DEEP;
    if (is_slow_to_fail || first.sight == SAW_OTHER_SIZE)
        return first;

    Evidence last = first;
    int refused_size = 0;
    uint64_t sizes_run = first.sizes_run;
    for (int disks = 1; disks <= MOST_DISKS_RUN; disks++) {
        if ((wanted & size_bit(disks)) == 0)
            continue;
        Evidence next = disks == FIRST_SIZE ? first : run_once(series, disks);
        if (first.sight == SAW_RIGHT_MOVES && disks < FIRST_SIZE && is_refusal(&next)) {
            refused_size = disks;
            continue;
        }
        last = next;
        sizes_run |= size_bit(disks);

        if (last.sight == SAW_NO_LIST && first.sight == SAW_RIGHT_MOVES)
            last.sight = SAW_WRONG_MOVES; /* it makes none at this size */
        if (!evidence_is_clean(&last))
            break;
    }

    last.sizes_run = sizes_run;
    last.took_size = first.row.moves == size_bit(FIRST_SIZE + 1) - 1;
    last.refused_size = refused_size;
    return last;
}

static Evidence run_series(Series *series)
{
    const Requirement *requirement = &series->requirement;
    int required = requirement->knows_size ? requirement->run.puzzle.disks : 0;

    Evidence evidence;
    if (series->feed->sets_size && !is_small_enough(series, required)) {
        evidence = run_small_sizes(series);
    } else {
        evidence = run_once(series, series->feed->sets_size ? required : series->hints.own_size);
        if (evidence.disks == 0)
            evidence.disks = evidence.row.disks;
        evidence.sizes_run = size_bit(evidence.disks);
        evidence.took_size =
            evidence.disks > 1 && evidence.row.moves == size_bit(evidence.disks + 1) - 1;
    }

    if (series->first_list != NULL && evidence.row.moves > 0) {
        evidence.row.assumes_from = series->first_row.assumes_from;
        evidence.row.assumes_to = series->first_row.assumes_to;
        evidence.row.reading = series->first_row.reading;
    }
    return evidence;
}

static bool uses_clock(const Sources *sources)
{
    for (guint i = 0; i < sources->files->len; i++)
        if (g_regex_match_simple("time|clock|Date|performance", sources_file(sources, i)->text,
                                 G_REGEX_CASELESS, 0))
            return true;
    return false;
}

static Evidence try_feed(Series series, const Feed *feed)
{
    series.feed = feed;
    if (feed->names_ends) {
        series.requirement.options.value[RUN_FROM] = feed->from;
        series.requirement.options.value[RUN_TO] = feed->to;
    }

    Evidence evidence = run_series(&series);
    g_clear_pointer(&series.first_list, list_free);
    return evidence;
}

/* Whether the run may have gone as it did because of what was typed. */
static bool blames_input(const Evidence *evidence, const Feeds *feeds)
{
    EndKind end = evidence->end.kind;
    if (shows_right_moves(evidence))
        return false;

    if (evidence->sight == SAW_WRONG_MOVES && evidence->took_size)
        return feeds->may_want_pegs;
    if (evidence->sight == SAW_OTHER_SIZE)
        return g_array_index(feeds->feeds, Feed, 0).is_blind;
    if (evidence->sight == SAW_NO_LIST && evidence->was_given_size &&
        printed_refusal(evidence->quote))
        return true;
    if (evidence->sight != SAW_BAD_END)
        return !feeds->is_certain;

    if (end == ENDED_UNTESTED || end == ENDED_UNBUILT || evidence->end.is_about_a_name)
        return false;
    if (end == ENDED_OUT_OF_ROOM || end == ENDED_OUT_OF_TIME)
        return feeds->may_ask_more || !feeds->is_certain;
    return end == ENDED_WANTING_INPUT || !feeds->is_certain;
}

static Evidence try_feeds(Series series, const Feeds *feeds)
{
    const Feed *first_feed = &g_array_index(feeds->feeds, Feed, 0);
    Evidence first = try_feed(series, first_feed);
    first.doubts_input = blames_input(&first, feeds);

    /* A program that ignores its argument may have a size of its own. */
    bool may_ignore_argument = first_feed->argument != NULL && !shows_right_moves(&first);
    guint ways = first.doubts_input ? feeds->feeds->len : 1;
    if (may_ignore_argument)
        ways = MAX(ways, 2);

    int timeouts = first.end.kind == ENDED_OUT_OF_TIME;
    for (guint i = 1; i < ways && timeouts < 2; i++) {
        const Feed *feed = &g_array_index(feeds->feeds, Feed, i);
        if (feed->is_blind && first.row.moves > 0 && first_feed->sets_size && !first_feed->is_blind)
            continue; /* it has understood us, so another input could only hide its fault */
        Evidence other = try_feed(series, feed);
        timeouts += other.end.kind == ENDED_OUT_OF_TIME;

        /* If its own size is right, but not the sizes that it is given, it does take them. */
        bool takes_argument = first.sight == SAW_WRONG_MOVES && first.disks != FIRST_SIZE;
        if (!feed->sets_size && takes_argument)
            continue;
        bool is_better = shows_right_moves(&other);
        if (is_better || (other.sight == SAW_NO_LIST && *other.output != '\0' &&
                          first.end.kind == ENDED_WANTING_INPUT))
            return other;
    }
    return first;
}

Evidence evidence_gather(TextPool *pool, Requirement *requirement, const Sources *sources,
                         Hints hints)
{
    Evidence evidence = {
        .sight = SAW_BAD_END, .toolchain = "", .input = "", .output = "", .quote = ""};
    g_autoptr(Build) build = build_new(requirement->host, sources, pool, &evidence.end);
    if (build == NULL)
        return evidence;

    Series series = {pool, build, hints, .uses_clock = uses_clock(sources),
                     .requirement = *requirement};
    if (hints.has_caller) {
        evidence = try_feed(series, &(Feed){.input = "{n}\n", .sets_size = true});
    } else {
        g_auto(Feeds) feeds = feeds_guess(pool, requirement, sources);
        evidence = try_feeds(series, &feeds);
    }
    evidence.toolchain = pool_printf(pool, "%s", build_toolchain(build));
    return evidence;
}
