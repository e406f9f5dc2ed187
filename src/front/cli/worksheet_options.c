/* Reads the kinds, the points, the class list and the seed of a worksheet. */
#include "front/cli/worksheet_options.h"

#include <errno.h>
#include <unistd.h>

#include "base/text.h"
#include "files/decode.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/paper/moodle_marks.h"

static bool read_kinds(Cli *cli, SheetOptions *sheets)
{
    if (!cli_has(cli, OPT_QUESTIONS))
        return true;

    GPtrArray *kinds = pool_adopt(cli->pool, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
    sheets->kinds = kinds;

    g_auto(GStrv) names = text_split_list(cli_value(cli, OPT_QUESTIONS));
    for (char **name = names; *name != NULL; name++) {
        const QuestionKind *kind = question_kind_find(*name, &cli->error);
        if (kind == NULL)
            return false;
        if (kind->is_authored)
            return REFUSE(cli, MSG_OPEN_NEEDS_LESSON, TEXT("kind", kind->name));

        g_ptr_array_add(kinds, (void *)kind);
    }
    return true;
}

static bool has_usual_names(const Puzzle *puzzle)
{
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        if (puzzle->names[peg][0] != 'A' + peg || puzzle->names[peg][1] != '\0')
            return false;
    return true;
}

static bool read_seed(Cli *cli, uint64_t *seed)
{
    const char *typed = cli_value(cli, OPT_SEED);
    if (typed == NULL) {
        *seed = 1;
        return true;
    }

    Count number = 0;
    bool is_number = count_parse(typed, &number);
    if (!is_number || number > UINT64_MAX)
        return REFUSE(cli, MSG_NOT_A_SEED, TYPED("typed", typed));

    *seed = (uint64_t)number;
    return true;
}

static bool draw_random_seed(Cli *cli, bool has_key, uint64_t *seed)
{
    const uint64_t fifteen_digits = 1000000000000000; /* few enough to copy from paper */
    if (has_key && cli_has(cli, OPT_KEY))
        return REFUSE(cli, MSG_KEY_NEEDS_SEED);
    if (getentropy(seed, sizeof *seed) != 0)
        return REFUSE(cli, MSG_NO_RANDOMNESS, error_cause(errno));

    *seed %= fifteen_digits;
    return true;
}

static bool read_points(Cli *cli, SheetOptions *sheets)
{
    enum { MOST_POINTS = 1000 };
    if (!cli_has(cli, OPT_POINTS))
        return true;

    GArray *points = g_array_new(FALSE, FALSE, sizeof(double));
    sheets->points = pool_adopt(cli->pool, points, (GDestroyNotify)g_array_unref);

    g_auto(GStrv) items = text_split_list(cli_value(cli, OPT_POINTS));
    for (char **item = items; *item != NULL; item++) {
        g_autofree char *digits = text_narrow(*item);
        double value = g_ascii_strtod(digits, NULL);
        bool is_number = g_regex_match_simple("^[0-9]*\\.?[0-9]{1,2}$", digits, G_REGEX_RAW, 0);
        if (!is_number || value > MOST_POINTS)
            return REFUSE(cli, MSG_NOT_POINTS, TYPED("typed", *item), NUMBER("limit", MOST_POINTS));

        g_array_append_val(points, value);
    }

    if (cli->format == &moodle_format && points_are_too_unequal(points))
        return REFUSE(cli, MSG_POINTS_TOO_UNEQUAL);
    return true;
}

static bool read_roster(Cli *cli, SheetOptions *sheets)
{
    const char *path = cli_value(cli, OPT_ROSTER);
    if (g_regex_match_simple("\\.(xlsx?|ods|numbers|et)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return REFUSE(cli, MSG_ROSTER_IS_WORKBOOK, TYPED("path", path));

    const char *encoding = NULL;
    g_autofree char *text = decode_file(path, cli_value(cli, OPT_ENCODING), &encoding, &cli->error);
    if (text == NULL)
        return false;
    cli_add_input(cli, path, encoding);

    Roster *roster = roster_parse(text, path, &cli->error);
    if (roster == NULL)
        return false;

    for (guint i = 0; i < roster->notes->len; i++)
        cli_note(roster->notes->pdata[i]);
    sheets->roster = pool_adopt(cli->pool, roster, (GDestroyNotify)roster_free);
    sheets->versions = roster_length(roster);
    return true;
}

static bool read_versions(Cli *cli, SheetOptions *sheets)
{
    if (!cli_not_both(cli, OPT_ROSTER, OPT_VERSIONS))
        return false;
    if (cli_has(cli, OPT_ROSTER))
        return read_roster(cli, sheets);

    Count versions = 1;
    if (!cli_count(cli, OPT_VERSIONS, &versions))
        return false;
    if (versions > MAX_VERSIONS)
        return REFUSE(cli, MSG_TOO_MANY_VERSIONS, NUMBER("limit", MAX_VERSIONS));

    sheets->versions = (int)versions;
    return true;
}

bool worksheet_read_options(Cli *cli, SheetOptions *sheets)
{
    *sheets = (SheetOptions){
        .language = cli->pool->text_options.language,
        .lesson = cli->lesson,
        .run = cli->run,
        .keeps_ends = cli_has(cli, OPT_FROM) || cli_has(cli, OPT_TO),
        .keeps_size = cli_has(cli, OPT_DISKS) || cli_operand(cli) != NULL,
        .is_exam = cli_has(cli, OPT_EXAM),
        .title = cli_value(cli, OPT_TITLE),
    };
    sheets->keeps_names =
        sheets->keeps_ends || cli_has(cli, OPT_PEGS) || !has_usual_names(&cli->run.puzzle);

    if (sheets->title != NULL && !text_is_printable(sheets->title))
        return REFUSE(cli, MSG_SHEET_TITLE_NOT_TEXT);
    return read_kinds(cli, sheets) && read_points(cli, sheets) && read_versions(cli, sheets);
}

/* With a seed that anyone can guess, a student who holds "Version 7" could print its key. A single
 * sheet from a lesson has the lesson's questions, whatever its seed. */
bool worksheet_needs_secret_seed(const Cli *cli, const SheetOptions *sheets)
{
    if (cli_has(cli, OPT_SEED))
        return false;
    if (sheets->versions > 1 || sheets->roster != NULL)
        return true;
    return sheets->is_exam && sheets->lesson == NULL;
}

bool worksheet_read_seed(Cli *cli, bool has_key, SheetOptions *sheets)
{
    if (worksheet_needs_secret_seed(cli, sheets))
        return draw_random_seed(cli, has_key, &sheets->seed);
    return read_seed(cli, &sheets->seed);
}
