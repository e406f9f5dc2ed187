/*
 * The verdict on a program. A real run is the witness: nothing passes without one, and where it
 * disagrees with our reader, it wins. The reader adds what a run cannot: every size up to 64, the
 * line, the mistake and the mend.
 */
#include <string.h>

#include "files/decode.h"
#include "hanoi/check/mend.h"
#include "hanoi/check/printed.h"
#include "hanoi/check/run_report.h"

typedef struct {
    TextPool *pool;
    Requirement *requirement;
    const char *name;
    const Sources *sources;
    Reading reading;
    Witness witness;
} Case;

static const Outline *outline_of(const Case *work)
{
    return program_outline(work->reading.program);
}

static bool any_source_matches(const Sources *sources, const char *pattern)
{
    for (guint i = 0; i < sources->files->len; i++)
        if (g_regex_match_simple(pattern, sources_file(sources, i)->text, 0, 0))
            return true;
    return false;
}

static Row reader_borne_out(const Case *work)
{
    Row row = work->reading.row;
    row.ran = true;
    return row;
}

static Row run_alone(const Case *work)
{
    Row row = row_of_run(work->pool, work->name, work->sources, &work->witness);
    row.ran = true;
    row.function = work->reading.row.function;
    return row;
}

/* ---- The run tells nothing */

static Row judge_untested(const Case *work)
{
    TextPool *pool = work->pool;
    const char *why = say_why_untested(pool, &work->witness);
    Row row = work->reading.row;
    if (verdict_fails(row.kind)) {
        row.reading =
            pool_then(pool, row.reading, pool_then(pool, SAY(pool, MSG_RAN_NOT_BORNE_OUT), why));
        return row;
    }

    Row untested = {.file = work->name,
                    .kind = VERDICT_UNTESTED,
                    .is_program = true,
                    .function = row.function,
                    .details = "",
                    .reading = row.reading,
                    .notes = ""};
    untested.message = pool_then(pool, SAY(pool, MSG_RAN_UNTESTED), why);
    if (verdict_passes(row.kind))
        untested.message = pool_then(pool, untested.message, SAY(pool, MSG_RAN_READS_WELL));
    return untested;
}

/* ---- The run fails */

static void add_readers_cause(const Case *work, Row *row)
{
    const Row *read = &work->reading.row;
    if (!verdict_fails(read->kind) || read->mistake == NO_MISTAKE || row->mistake != NO_MISTAKE)
        return;

    row->mistake = read->mistake;
    row->message =
        pool_then(work->pool, row->message, SAY(work->pool, mistake_message(read->mistake)));
    if (read->mistake_line != row->mistake_line)
        row_blame_line(work->pool, row, work->sources, work->reading.file, read->mistake_line);
}

/* The moves are wrong, though the recursion that makes them is right. */
static void look_beyond_recursion(const Case *work, Row *row)
{
    const char *text = sources_file(work->sources, work->reading.file)->text;
    g_autoptr(GRegex) list_default = g_regex_new("def [^:]*=\\s*\\[\\]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int place = 0;

    Message cause = MSG_RAN_RECURSION_IS_RIGHT;
    if (outline_of(work)->gathers_moves && g_regex_match(list_default, text, 0, &match)) {
        g_match_info_fetch_pos(match, 0, &place, NULL);
        row_blame_line(work->pool, row, work->sources, work->reading.file,
                       decode_line_at(text, (size_t)place));
        cause = MSG_RAN_SHARED_DEFAULT;
    }
    row->message = pool_then(work->pool, row->message, SAY(work->pool, cause));
}

/* Such a line hides moves, from the reader too, and so is the cause of whatever else is seen. */
static bool blame_placeholder(const Case *work, Row *row)
{
    const Evidence *evidence = &work->witness.evidence;
    g_autofree char *line = printed_placeholder(evidence->output);
    if (line == NULL || evidence->sight == SAW_BAD_END)
        return false;

    row->mistake = NO_MISTAKE;
    row->mistake_line = 0;
    row->details = "";
    row->message = SAY(work->pool, MSG_RAN_PLACEHOLDER, TYPED("text", line));
    const char *text = sources_file(work->sources, work->reading.file)->text;
    row_blame_line(work->pool, row, work->sources, work->reading.file, printed_by_line(text, line));
    return true;
}

static Row judge_failure(const Case *work)
{
    const Evidence *evidence = &work->witness.evidence;
    const Row *read = &work->reading.row;
    Row row = run_alone(work);

    if (blame_placeholder(work, &row))
        return row;

    /* The reader takes hanoi(n - 1, ...) to count from 0, and then blames the base case. */
    if (read->mistake == MISTAKE_BASE_CASE_NO_MOVE && outline_of(work)->is_given_one_less &&
        evidence->sight != SAW_BAD_END) {
        row.mistake = NO_MISTAKE;
        row.message = pool_then(work->pool, row.message, SAY(work->pool, MSG_RAN_ONE_SHORT));
        row_blame_line(work->pool, &row, work->sources, work->reading.file,
                       outline_of(work)->first_call_line);
        return row;
    }

    /* The reader's account of the same failure has the stack, and the lines of the code. */
    if (verdict_fails(read->kind) && row.kind != VERDICT_BROKEN) {
        bool is_about_moves = evidence->sight != SAW_BAD_END && evidence->sight != SAW_FALSE_TOTAL;
        bool is_other_run =
            read->disks != row.disks || evidence->sight == SAW_OTHER_SIZE || row.moves == 0;
        if (read->kind == row.kind ||
            (is_about_moves && is_other_run && read->kind != VERDICT_ENDLESS))
            return reader_borne_out(work);
    }

    /* A name that is not defined also misleads the reader. */
    if (evidence->end.kind != ENDED_UNBUILT && !evidence->end.is_about_a_name &&
        evidence->sight != SAW_FALSE_TOTAL)
        add_readers_cause(work, &row);
    if (evidence->sight == SAW_OTHER_SIZE && work->reading.program != NULL)
        row_blame_line(work->pool, &row, work->sources, work->reading.file,
                       outline_of(work)->first_call_line);

    if (row.kind == VERDICT_ILLEGAL && verdict_passes(read->kind))
        look_beyond_recursion(work, &row);

    /* What stopped the reader, such as a cache on the solver, is often the cause. */
    if (read->kind == VERDICT_UNREADABLE && read->line > 0 && row.mistake_line == 0 &&
        row.kind != VERDICT_BROKEN) {
        row.message = pool_then(work->pool, row.message, work->reading.obstacle);
        row_blame_line(work->pool, &row, work->sources, work->reading.file, (int)read->line);
    }
    return row;
}

/* ---- The run prints right moves */

/* Whether the reader says that it fails at a size at which it was seen to be right. */
static bool reader_is_refuted(const Case *work)
{
    const Evidence *evidence = &work->witness.evidence;
    if (evidence->was_given_size)
        return (evidence->sizes_run >> (work->reading.row.disks - 1) & 1) != 0;

    Requirement of_its_size = *work->requirement;
    of_its_size.knows_size = true;
    of_its_size.options.value[RUN_DISKS] = pool_printf(work->pool, "%d", evidence->disks);
    Trial trial;
    return trial_hold(&of_its_size, work->reading.program, &trial, NULL) &&
           verdict_fails(trial.kind);
}

/* As when the character 'A' is printed as the int 65. */
static bool prints_codes_for_pegs(const Row *printed, const Row *read)
{
    bool is_letter = g_ascii_isalpha(*read->from) && read->from[1] == '\0';
    gint64 code = g_ascii_strtoll(printed->from, NULL, 10);
    return code >= 'A' && code <= 'z' && (!is_letter || code == *read->from);
}

static Row judge_right_moves(const Case *work)
{
    const Evidence *evidence = &work->witness.evidence;
    const Row *read = &work->reading.row;
    const Requirement *requirement = work->requirement;
    if (verdict_fails(read->kind) && !reader_is_refuted(work))
        return *read;

    bool is_agreed = read->kind == evidence->row.kind || read->kind == VERDICT_SOLVED;
    Row row = is_agreed ? reader_borne_out(work) : run_alone(work);
    if (prints_codes_for_pegs(&evidence->row, &row))
        row_flag(work->pool, &row,
                 SAY(work->pool, MSG_RAN_PEGS_AS_CODES, TEXT("peg", evidence->row.from)));

    if (evidence->refused_size > 0)
        row_flag(work->pool, &row,
                 SAY(work->pool, MSG_RAN_REFUSES_SIZE, NUMBER("disks", evidence->refused_size)));

    /* Without the reader, nothing speaks for a size that was not run. */
    int required = requirement->run.puzzle.disks;
    if (!is_agreed && requirement->knows_size && evidence->disks != required) {
        row.kind = VERDICT_UNTESTED;
        row.ran = false;
        row.message = pool_then(work->pool, row.message,
                                SAY(work->pool, MSG_RAN_NOT_THAT_SIZE, NUMBER("disks", required)));
    }
    return row;
}

/* ---- The run ends well, and prints no list of moves */

static bool output_names_the_moves(const Case *work)
{
    enum { MOST_MOVES = 31 };
    const Evidence *evidence = &work->witness.evidence;
    Move moves[MOST_MOVES];
    bool is_whole = false;
    int count =
        program_moves(work->reading.program, MAX(evidence->disks, 1), moves, MOST_MOVES, &is_whole);
    return printed_names_moves(evidence->output, moves, count, outline_of(work)->names);
}

/* It prints moves, which can neither be read nor be matched with those expected. */
static Row judge_unclear(const Case *work)
{
    return (Row){.file = work->name,
                 .kind = VERDICT_UNREADABLE,
                 .message = SAY(work->pool, MSG_RAN_PARTLY_READ),
                 .details = "",
                 .reading = work->reading.row.reading,
                 .notes = ""};
}

static Row judge_no_list(const Case *work)
{
    TextPool *pool = work->pool;
    const Witness *witness = &work->witness;
    Row row = work->reading.row;
    if (verdict_fails(row.kind)) {
        row.ran = row.kind == VERDICT_NO_MOVES;
        return row;
    }
    if (verdict_fails(witness->evidence.row.kind))
        return judge_unclear(work);
    if (!verdict_passes(row.kind)) {
        row.message = pool_then(pool, SAY(pool, MSG_RAN_SHOWS_NO_LIST), work->reading.obstacle);
        return row;
    }

    const Outline *outline = outline_of(work);
    bool is_whole_program = !witness->is_bare && work->sources->files->len == 1;
    bool may_be_called_back =
        work->sources->language == DIALECT_JAVASCRIPT && outline->first_call_line > 0;
    bool is_never_called = is_whole_program && !outline->is_reached && !may_be_called_back;

    /* Its moves may have gone to a file, or to stderr. */
    bool prints_elsewhere =
        any_source_matches(work->sources, "open "
                                          "?\\(|ofstream|File(Writer|Output)|stderr|cerr|\\.err\\b|"
                                          "logg(ing|er)|writeFile|console\\.(error|warn)");
    bool should_print = outline->prints_moves && !prints_elsewhere;
    bool is_idle =
        is_never_called && (*witness->evidence.output == '\0' || outline->first_call_line == 0);
    if (should_print && !is_idle && output_names_the_moves(work))
        return judge_unclear(work);
    if (!should_print && !is_idle)
        return reader_borne_out(work);

    row = row_of_silence(pool, work->name, witness, is_never_called);
    row.ran = true;
    row.function = work->reading.row.function;
    if (!is_never_called && !blame_placeholder(work, &row) && *witness->evidence.quote != '\0') {
        const char *text = sources_file(work->sources, work->reading.file)->text;
        row_blame_line(pool, &row, work->sources, work->reading.file,
                       printed_by_line(text, witness->evidence.quote));
    }
    return row;
}

/* ---- Together */

static Row judge_case(const Case *work)
{
    const Witness *witness = &work->witness;
    const Evidence *evidence = &witness->evidence;
    bool is_doubtful = evidence->doubts_input || witness->doubts_caller;

    if (evidence->sight == SAW_RIGHT_MOVES)
        return judge_right_moves(work);
    if (evidence->sight == SAW_EXPECTED_PEGS)
        return reader_borne_out(work);
    if (evidence->sight == SAW_NO_LIST) {
        bool is_uncalled =
            witness->is_bare && witness->called == NULL && work->reading.program != NULL;
        Row row = judge_no_list(work);
        return is_uncalled || (is_doubtful && row.kind == VERDICT_NO_MOVES) ? judge_untested(work)
                                                                            : row;
    }

    /* Both say that it is wrong, so what we typed is not to blame. */
    bool is_confirmed = verdict_fails(work->reading.row.kind) && evidence->sight == SAW_WRONG_MOVES;
    if (evidence->end.kind == ENDED_UNTESTED || (is_doubtful && !is_confirmed))
        return judge_untested(work);
    return judge_failure(work);
}

/* Whether the reader's mend passes when it is really run. */
static bool mend_runs(const Case *work, const char *text)
{
    g_autoptr(Sources) sources = sources_with_text(work->sources, work->reading.file, text);
    Case mended = *work;
    mended.sources = sources;
    mended.reading = reading_make(work->pool, work->requirement, work->name, sources);
    mended.witness = witness_call(work->pool, work->requirement, sources, &mended.reading);

    Row row = judge_case(&mended);
    reading_clear(&mended.reading);
    return verdict_passes(row.kind);
}

static void offer_mend(const Case *work, Row *row)
{
    const Requirement *requirement = work->requirement;
    if (requirement->keeps_mends_back || !verdict_fails(row->kind) ||
        !verdict_fails(work->reading.row.kind))
        return;

    g_autofree char *mended = trial_mend(requirement, &work->reading.trial);
    if (mended != NULL && (requirement->host == NULL || mend_runs(work, mended)))
        row_add_mend(work->pool, row, sources_file(work->sources, work->reading.file), mended);
}

static Row judge_by_running(Case *work)
{
    TextPool *pool = work->pool;
    const Witness *witness = &work->witness;
    work->witness = witness_call(pool, work->requirement, work->sources, &work->reading);

    Row row = judge_case(work);
    if (witness->evidence.end.kind != ENDED_UNTESTED &&
        witness->evidence.end.kind != ENDED_UNBUILT) {
        row.sizes_run = witness->evidence.sizes_run;
        row.reading = pool_then(pool, say_how_run(pool, witness), row.reading);
    }
    if (witness->called != NULL && row.ran)
        row.notes =
            pool_then(pool, row.notes, SAY(pool, MSG_RAN_BARE, TYPED("function", witness->called)));
    return row;
}

void check_program(TextPool *pool, Requirement *requirement, const char *name,
                   const Sources *sources, GArray *rows)
{
    Case work = {pool, requirement, name, sources,
                 .reading = reading_make(pool, requirement, name, sources)};

    Row row = work.reading.row;
    if (requirement->host != NULL)
        row = judge_by_running(&work);
    else if (work.reading.program != NULL)
        row.reading = pool_then(pool, SAY(pool, MSG_RAN_NOT), row.reading);

    offer_mend(&work, &row);
    g_array_append_val(rows, row);
    reading_clear(&work.reading);
}
