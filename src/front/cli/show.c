#include "front/text/show.h"
#include "front/cli/slides.h"
#include "front/cli/stream.h"

typedef struct {
    Range range;
    int blank_from;
} Moments;

static void write_moments(const Cli *cli, void *job, TextOptions text_options, Sink *sink)
{
    const Moments *moments = job;
    Range range = moments->range;
    g_autoptr(TextPool) pool = pool_new(text_options);
    g_autoptr(Cursor) cursor = cursor_new(cli->trace);
    for (Count number = range.first; number <= range.last && sink->failure == 0; number++) {
        cursor_seek(cursor, range.unit, number);
        Moment moment = moment_at(pool, cursor);
        moment.blank_from = moments->blank_from;
        if (cli->format == &json_format) {
            moment_export_json(&moment, sink);
        } else {
            sink_text(sink, number > range.first ? "\n\n" : "");
            moment_export_text(&moment, sink);
        }
        pool_clear(pool);
    }
}

static Count estimate_lines(const Cli *cli, Range range)
{
    enum { OTHER_LINES = 20 };
    int lines = OTHER_LINES + cli->trace->listing_lines + cli->trace->root->depth;
    return count_multiply(range_length(range), cli->format == &json_format ? 1 : (Count)lines);
}

static bool run(Cli *cli)
{
    if (cli->format != &text_format && cli->format != &json_format)
        return slides_write(cli);
    if (cli_value(cli, OPT_PANES) != NULL)
        return REFUSE(cli, MSG_PANES_NEED_A_PICTURE);

    /* Unlike slides, these forms are for the user's own eyes, as step and trace are. */
    cli->arguments.value[OPT_OUTSIDE_FILES] = "";

    Moments moments = {0};
    return cli_record(cli) && cli_moments(cli, &moments.range) &&
           cli_blank_from(cli, &moments.blank_from) &&
           stream_write(cli, (Stream){write_moments, &moments, estimate_lines(cli, moments.range),
                                      "--range, --at"});
}

const Command show_command = {
    .name = "show",
    .sought_as = "slides",
    .operands = "N",
    .summary = MSG_SHOW_SUMMARY,
    .examples = MSG_SHOW_EXAMPLES,
    .options = RUN_OPTIONS | WITH(OPT_AT) | WITH(OPT_RANGE) | WITH(OPT_PANES) | WITH(OPT_BLANK) |
               WITH(OPT_BLANK_FROM) | WITH(OPT_OUTSIDE_FILES),
    .formats = {&text_format, &json_format, &svg_format, &png_format, &pdf_format},
    .run = run,
};
