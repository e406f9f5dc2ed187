/*
 * Tests a program, and sets the result beside what reading found. Nothing passes without a run, and
 * where the two disagree, the run wins. The reader adds what a run cannot: every size up to 64, the
 * line, and the mistake.
 */
#include "hanoi/check/running/running.h"

#include "files/decode.h"
#include "hanoi/check/running/doubts.h"
#include "hanoi/check/running/expected_pegs.h"
#include "hanoi/check/running/printed.h"
#include "hanoi/check/running/test_report.h"
#include "hanoi/check/wording.h"
#include "lang/run/regex.h"

/* One program, and the two accounts of it. */
typedef struct {
    TextPool *pool;
    const Requirement *requirement;
    const Sources *sources;
    const Reading *reading;
    const Test *test;
} Submission;

/* Only for a program that the reader could follow. */
static const Outline *outline_of(const Submission *work)
{
    return program_outline(work->reading->program);
}

static const char *solvers_text(const Submission *work)
{
    return sources_file(work->sources, work->reading->file)->text;
}

/* The line is in the file with the solver. */
static void blame_line(const Submission *work, Row *row, int line)
{
    row_blame_line(work->pool, row, work->sources, work->reading->file, line);
}

static void add_cause(const Submission *work, Row *row, Message cause)
{
    join_sentence(work->pool, &row->message, SAY(work->pool, cause));
}

/* The reader's row, where the test bears it out. */
static Row readers_row(const Submission *work)
{
    Row row = work->reading->row;
    row.ran = true;
    return row;
}

static Row tests_row(const Submission *work)
{
    const Row *read = &work->reading->row;
    Row row = row_of_test(work->pool, read->file, work->sources, &work->test->result);
    row.ran = true;
    row.function = read->function;
    return row;
}

/* A format that is printed as it stands hides moves, from the reader too. So it is the cause of
 * whatever else is seen. Returns whether there is one. */
static bool blame_placeholder(const Submission *work, Row *row)
{
    const TestResult *result = &work->test->result;
    g_autofree char *printed = printed_placeholder(result->output);
    if (printed == NULL || result->outcome == TEST_BAD_END)
        return false;

    row->mistake = NO_MISTAKE;
    row->mistake_line = 0;
    row->details = "";
    row->message = SAY(work->pool, MSG_RAN_PLACEHOLDER, TYPED("text", printed));
    blame_line(work, row, printed_by_line(solvers_text(work), printed));
    return true;
}

/* ---- The test tells nothing ---- */

static Row judge_untested(const Submission *work)
{
    TextPool *pool = work->pool;
    const Row *read = &work->reading->row;
    const char *why = say_why_untested(pool, work->test);

    /* Reading alone can fail a program, though it cannot pass one. */
    if (verdict_fails(read->kind)) {
        Row row = *read;
        join_sentence(pool, &row.reading, SAY(pool, MSG_RAN_NOT_BORNE_OUT));
        join_sentence(pool, &row.reading, why);
        return row;
    }

    Row row = row_new(read->file, VERDICT_UNTESTED);
    row.is_program = true;
    row.function = read->function;
    row.reading = read->reading;
    row.message = pool_then(pool, SAY(pool, MSG_RAN_UNTESTED), why);
    if (verdict_passes(read->kind))
        join_sentence(pool, &row.message, SAY(pool, MSG_RAN_READS_WELL));
    return row;
}

/* ---- The test fails ---- */

/* The reader takes hanoi(n - 1, ...) to count from 0, and then blames the base case. */
static bool is_one_disk_short(const Submission *work)
{
    if (work->reading->row.mistake != MISTAKE_BASE_CASE_NO_MOVE)
        return false;
    return outline_of(work)->is_given_one_less && work->test->result.outcome != TEST_BAD_END;
}

/* The reader's account of the same failure has the stack, and the lines of the code. */
static bool reader_tells_it_better(const Submission *work, const Row *tested)
{
    const Row *read = &work->reading->row;
    if (!verdict_fails(read->kind) || tested->kind == VERDICT_BROKEN)
        return false;
    if (read->kind == tested->kind)
        return true;

    /* One fault in the moves can give different verdicts at different sizes. */
    TestOutcome outcome = work->test->result.outcome;
    bool is_about_moves = outcome != TEST_BAD_END && outcome != TEST_FALSE_TOTAL;
    bool is_other_run =
        read->disks != tested->disks || outcome == TEST_OTHER_SIZE || tested->moves == 0;
    return is_about_moves && is_other_run && read->kind != VERDICT_ENDLESS;
}

static void add_readers_mistake(const Submission *work, Row *row)
{
    const Row *read = &work->reading->row;
    if (!verdict_fails(read->kind) || read->mistake == NO_MISTAKE || row->mistake != NO_MISTAKE)
        return;

    /* A name that is not defined also misleads the reader. */
    const TestResult *result = &work->test->result;
    bool misleads_reader = result->end.kind == ENDED_UNBUILT || result->end.is_about_a_name;
    if (misleads_reader || result->outcome == TEST_FALSE_TOTAL)
        return;

    row->mistake = read->mistake;
    add_cause(work, row, mistake_message(read->mistake));
    if (read->mistake_line != row->mistake_line)
        blame_line(work, row, read->mistake_line);
}

/* The line of a Python function with [] for a default, which all its calls share; or 0. */
static int find_shared_default(const char *text)
{
    g_autoptr(GRegex) list_default = regex_compile("def [^:]*=\\s*\\[\\]");
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(list_default, text, 0, &match))
        return 0;

    int start = 0;
    g_match_info_fetch_pos(match, 0, &start, NULL);
    return decode_line_at(text, (size_t)start);
}

/* The moves are wrong, though the recursion that makes them is right. */
static void look_beyond_recursion(const Submission *work, Row *row)
{
    int line = 0;
    if (outline_of(work)->gathers_moves)
        line = find_shared_default(solvers_text(work));

    blame_line(work, row, line);
    add_cause(work, row, line > 0 ? MSG_RAN_SHARED_DEFAULT : MSG_RAN_RECURSION_IS_RIGHT);
}

static Row judge_failure(const Submission *work)
{
    const Reading *reading = work->reading;
    Row row = tests_row(work);
    if (blame_placeholder(work, &row))
        return row;

    if (is_one_disk_short(work)) {
        row.mistake = NO_MISTAKE;
        add_cause(work, &row, MSG_RAN_ONE_SHORT);
        blame_line(work, &row, outline_of(work)->first_call_line);
        return row;
    }

    if (reader_tells_it_better(work, &row))
        return readers_row(work);

    /* The verdict is the test's, and reading may add the cause. */
    add_readers_mistake(work, &row);
    if (work->test->result.outcome == TEST_OTHER_SIZE && reading->program != NULL)
        blame_line(work, &row, outline_of(work)->first_call_line);
    if (row.kind == VERDICT_ILLEGAL && verdict_passes(reading->row.kind))
        look_beyond_recursion(work, &row);

    /* What stopped the reader, such as a cache on the solver, is often the cause. */
    bool was_stopped_at_line = reading->program == NULL && reading->row.line > 0;
    if (was_stopped_at_line && row.mistake_line == 0 && row.kind != VERDICT_BROKEN) {
        join_sentence(work->pool, &row.message, reading->why_not);
        blame_line(work, &row, (int)reading->row.line);
    }
    return row;
}

/* ---- The program prints right moves ---- */

/* Whether the reader says that it fails at a size at which it was seen to be right. */
static bool reader_is_refuted(const Submission *work)
{
    const TestResult *result = &work->test->result;
    if (result->was_given_size)
        return (result->sizes_run & disk_bit(work->reading->row.disks)) != 0;

    Requirement of_its_size = *work->requirement;
    of_its_size.knows_size = true;
    of_its_size.options.value[RUN_DISKS] = pool_printf(work->pool, "%d", result->disks);

    Simulation simulation;
    if (!simulate(&of_its_size, work->reading->program, &simulation, NULL))
        return false;
    return verdict_fails(simulation.kind);
}

/* As when the character 'A' is printed as the int 65. */
static bool is_character_code(const char *printed, const char *name)
{
    gint64 code = g_ascii_strtoll(printed, NULL, 10);
    if (code < 'A' || code > 'z')
        return false;

    bool is_one_letter = g_ascii_isalpha(name[0]) && name[1] == '\0';
    return !is_one_letter || code == name[0];
}

static Row judge_right_moves(const Submission *work)
{
    TextPool *pool = work->pool;
    const TestResult *result = &work->test->result;
    const Row *read = &work->reading->row;
    if (verdict_fails(read->kind) && !reader_is_refuted(work))
        return *read;

    /* The reader may find waste at sizes that were not run. */
    bool is_agreed = read->kind == result->row.kind || read->kind == VERDICT_SOLVED;
    Row row = is_agreed ? readers_row(work) : tests_row(work);

    if (is_character_code(result->row.from, row.from))
        row_flag(pool, &row, SAY(pool, MSG_RAN_PEGS_AS_CODES, TEXT("peg", result->row.from)));
    if (result->refused_size > 0)
        row_flag(pool, &row,
                 SAY(pool, MSG_RAN_REFUSES_SIZE, NUMBER("disks", result->refused_size)));

    /* Without the reader, nothing speaks for a size that was not run. */
    int required = requirement_size(work->requirement);
    if (!is_agreed && required != 0 && result->disks != required) {
        row.kind = VERDICT_UNTESTED;
        row.ran = false;
        join_sentence(pool, &row.message,
                      SAY(pool, MSG_RAN_NOT_THAT_SIZE, NUMBER("disks", required)));
    }
    return row;
}

/* ---- The program ends well, and prints no list of moves ---- */

static Row row_without_verdict(const Submission *work, const char *why)
{
    const Row *read = &work->reading->row;
    Row row = row_new(read->file, VERDICT_UNREADABLE);
    row.message = why;
    row.reading = read->reading;
    return row;
}

/* It prints moves, which can neither be read nor be matched with those expected. */
static Row judge_unclear(const Submission *work)
{
    return row_without_verdict(work, SAY(work->pool, MSG_RAN_PARTLY_READ));
}

static bool solver_is_never_called(const Submission *work)
{
    const Outline *outline = outline_of(work);
    bool is_whole_program = !work->test->is_bare && work->sources->files->len == 1;
    bool may_be_called_back =
        work->sources->language == DIALECT_JAVASCRIPT && outline->first_call_line > 0;
    return is_whole_program && !outline->is_reached && !may_be_called_back;
}

/* Its moves may be only returned, or go to a file or to stderr. */
static bool should_print_moves(const Submission *work)
{
    static const char writes_elsewhere[] = "open ?\\(|ofstream|File(Writer|Output)|stderr|cerr"
                                           "|\\.err\\b|logg(ing|er)|writeFile"
                                           "|console\\.(error|warn)";
    return outline_of(work)->prints_moves && !regex_is_in_sources(writes_elsewhere, work->sources);
}

/* For a solver that reading finds right. */
static Row judge_unseen_moves(const Submission *work)
{
    const Reading *reading = work->reading;
    const TestResult *result = &work->test->result;

    bool is_never_called = solver_is_never_called(work);
    bool has_no_call = outline_of(work)->first_call_line == 0;
    bool is_surely_idle = is_never_called && (has_no_call || *result->output == '\0');
    if (!is_surely_idle) {
        if (!should_print_moves(work))
            return readers_row(work);

        int disks = MAX(result->disks, 1);
        if (names_first_expected_pegs(result->output, &reading->simulation.run, disks))
            return judge_unclear(work);
    }

    Row row = row_of_silence(work->pool, reading->row.file, result, is_never_called);
    row.ran = true;
    row.function = reading->row.function;
    if (is_never_called)
        return row;

    bool has_placeholder = blame_placeholder(work, &row);
    if (!has_placeholder)
        blame_line(work, &row, printed_by_line(solvers_text(work), result->quote));
    return row;
}

static Row judge_no_list(const Submission *work)
{
    TextPool *pool = work->pool;
    Row row = work->reading->row;
    if (verdict_fails(row.kind)) {
        row.ran = row.kind == VERDICT_NO_MOVES;
        return row;
    }

    const TestResult *result = &work->test->result;
    if (result->outcome == TEST_AMBIGUOUS)
        return row_without_verdict(work, result->row.message);
    if (verdict_fails(result->row.kind))
        return judge_unclear(work);
    if (verdict_passes(row.kind))
        return judge_unseen_moves(work);

    row.message = pool_then(pool, SAY(pool, MSG_RAN_SHOWS_NO_LIST), work->reading->why_not);
    return row;
}

/* ---- Together ---- */

static Row weigh_accounts(const Submission *work)
{
    const Test *test = work->test;
    const TestResult *result = &test->result;
    bool is_doubtful = result->doubts_input || test->doubts_caller;

    if (result->outcome == TEST_RIGHT_MOVES)
        return judge_right_moves(work);
    if (result->outcome == TEST_EXPECTED_PEGS)
        return readers_row(work);
    if (result->outcome == TEST_AMBIGUOUS)
        return judge_no_list(work);

    if (result->outcome == TEST_NO_LIST) {
        bool was_not_called = test->is_bare && test->called == NULL;
        if (was_not_called && work->reading->program != NULL)
            return judge_untested(work);

        Row row = judge_no_list(work);
        if (is_doubtful && row.kind == VERDICT_NO_MOVES)
            return judge_untested(work);
        return row;
    }

    /* If both say that the moves are wrong, what we typed is not to blame. */
    bool is_confirmed =
        result->outcome == TEST_WRONG_MOVES && verdict_fails(work->reading->row.kind);
    if (result->end.kind == ENDED_UNTESTED || (is_doubtful && !is_confirmed))
        return judge_untested(work);
    return judge_failure(work);
}

Row judge_by_running(TextPool *pool, const Requirement *requirement, const Sources *sources,
                     const Reading *reading)
{
    Test test = test_program(pool, requirement, sources, reading);
    Submission work = {pool, requirement, sources, reading, &test};
    Row row = weigh_accounts(&work);

    EndKind end = test.result.end.kind;
    if (end != ENDED_UNTESTED && end != ENDED_UNBUILT) {
        row.sizes_run = test.result.sizes_run;
        row.reading = pool_then(pool, say_how_run(pool, &test), row.reading);
        if (!test.is_bare)
            row.size_origin = test.result.was_given_size ? SIZE_IS_ASKED_FOR : SIZE_IS_ITS_OWN;
    }

    if (!test.is_bare && verdict_passes(row.kind))
        flag_doubtful_pass(pool, requirement, sources, &test, &row);
    if (test.called != NULL && row.ran)
        join_sentence(pool, &row.notes, SAY(pool, MSG_RAN_BARE, TYPED("function", test.called)));
    return row;
}
