/* `hanoi show`: moments of a run as text or JSON. slides.c has the formats that are pictures. */
#include "front/text/show.h"
#include "front/cli/long_text.h"
#include "front/cli/option_values.h"
#include "front/cli/record.h"
#include "front/cli/slides.h"

typedef struct {
    Range range;
    int blank_from;
} Moments;

static void write_moments(const Cli *cli, void *context, TextOptions text_options, Sink *sink)
{
    const Moments *moments = context;
    Range range = moments->range;
    g_autoptr(TextPool) pool = pool_new(text_options);
    g_autoptr(Cursor) cursor = cursor_new(cli->trace);

    for (Count number = range.first; number <= range.last; number++) {
        if (sink->failure != 0)
            return;

        cursor_seek(cursor, range.unit, number);
        Moment moment = moment_at(pool, cursor);
        moment.blank_from = moments->blank_from;

        if (cli->format == &json_format) {
            moment_export_json(&moment, sink);
        } else {
            if (number > range.first)
                sink_text(sink, "\n\n");
            moment_export_text(&moment, sink);
        }
        pool_clear(pool);
    }
}

static Count estimate_lines(const Cli *cli, Range range)
{
    enum { BESIDE_CODE_AND_STACK = 20 };
    if (cli->format == &json_format)
        return range_length(range);

    int each = cli->trace->listing_lines + cli->trace->root->depth + BESIDE_CODE_AND_STACK;
    return count_multiply(range_length(range), (Count)each);
}

static bool run(Cli *cli)
{
    if (cli_has_several_operands(cli) && !word_names_a_lesson(cli_operand(cli)))
        return REFUSE(cli, MSG_EXTRA_WORD, TYPED("typed", cli->arguments.words->pdata[2]));

    if (cli->format != &text_format && cli->format != &json_format)
        return slides_write(cli);
    if (cli_has_several_operands(cli))
        return REFUSE(cli, MSG_SEVERAL_LESSONS_ONLY_WHOLE);
    if (cli_has(cli, OPT_PANES))
        return REFUSE(cli, MSG_PANES_NEED_A_PICTURE);
    if (cli_has(cli, OPT_CROP))
        return REFUSE(cli, MSG_OPTION_NEEDS_A_PICTURE, TEXT("option", "crop"));
    if (cli_has(cli, OPT_TITLE))
        return REFUSE(cli, MSG_OPTION_NEEDS_A_PICTURE, TEXT("option", "title"));

    /* Unlike slides, these forms are for the user's own eyes, as step and trace are. */
    cli->arguments.value[OPT_OUTSIDE_FILES] = "";

    if (!cli_record(cli))
        return false;

    Moments moments = {0};
    if (!cli_moments(cli, &moments.range))
        return false;
    if (!cli_blank_from(cli, &moments.blank_from))
        return false;

    LongText text = {
        .write = write_moments,
        .context = &moments,
        .lines = estimate_lines(cli, moments.range),
        .options_for_less = "--range, --at",
    };
    return long_text_write(cli, &text);
}

const Command show_command = {
    .name = "show",
    .sought_as = "slides",
    .operands = "N|CALL|LESSON...",
    .takes_many = true,
    .summary = MSG_SHOW_SUMMARY,
    .examples = MSG_SHOW_EXAMPLES,
    .options = RUN_OPTIONS | CALL_OPTIONS | WITH(OPT_AT) | WITH(OPT_RANGE) | WITH(OPT_PANES) |
               WITH(OPT_BLANK) | WITH(OPT_BLANK_FROM) | WITH(OPT_OUTSIDE_FILES) | WITH(OPT_TITLE) |
               WITH(OPT_CROP),
    .formats = {&text_format, &json_format, &svg_format, &png_format, &pdf_format},
    .run = run,
};
