#include "front/cli/series.h"

#include "files/path.h"
#include "front/cli/parts.h"
#include "front/cli/progress.h"

static Count length_of(const Series *series)
{
    return series->last + 1 - series->first;
}

/* PDF has pages, and DOT takes graph after graph. The rest hold one picture a file. */
static bool needs_a_file_each(const Cli *cli, const Series *series)
{
    bool holds_many =
        cli->format == &pdf_format || (cli->format == &dot_format && !cli_output_path(cli));
    return length_of(series) > 1 && !holds_many;
}

bool series_check(Cli *cli, const Series *series)
{
    Count pictures = length_of(series);
    if (pictures > MAX_PICTURES)
        return REFUSE(cli, MSG_TOO_MANY_PICTURES, COUNT("count", pictures),
                      NUMBER("limit", MAX_PICTURES));
    if (needs_a_file_each(cli, series) && cli_output_path(cli) == NULL)
        return REFUSE(cli, MSG_PICTURES_NEED_FILES, COUNT("count", pictures));
    return true;
}

/* tree.svg becomes tree-07.svg, with zeros enough for the names to sort. */
static const char *numbered_path(const Cli *cli, Count number, Count last)
{
    const char *path = cli_output_path(cli);
    const char *digits = pool_count(cli->pool, number);
    g_autofree char *zeros = g_strnfill(strlen(pool_count(cli->pool, last)) - strlen(digits), '0');
    const char *suffix = pool_printf(cli->pool, "-%s%s", zeros, digits);
    return sibling_path(cli, path, suffix, path_extension(path));
}

static bool draw_to_own_file(Cli *cli, const Series *series, Count number)
{
    Output *output = part_open(cli, numbered_path(cli, number, series->last), cli->format);
    return output != NULL && series->draw(cli, series->job, number, output->sink) &&
           output_close(output, &cli->error);
}

bool series_write(Cli *cli, const Series *series)
{
    Output *shared = NULL;
    if (!needs_a_file_each(cli, series) && (shared = cli_open(cli, cli_output_path(cli))) == NULL)
        return false;

    Progress progress = progress_start(cli->pool);
    bool is_well = true;
    for (Count number = series->first; is_well && number <= series->last; number++) {
        if (shared != NULL && shared->sink->failure != 0)
            break;
        is_well = shared != NULL ? series->draw(cli, series->job, number, shared->sink)
                                 : draw_to_own_file(cli, series, number);
        if (shared == NULL || shared->destination != TO_TERMINAL)
            progress_update(&progress, (double)(number - series->first), (double)length_of(series));
    }
    if (series->finish != NULL)
        series->finish(series->job);
    progress_end(&progress);
    if (!is_well || !outputs_commit(&cli->error))
        return false;

    const char *path = cli_output_path(cli);
    if (shared == NULL)
        parts_clear_stale(cli, path, "-[0-9]+", path_extension(path));
    return true;
}

void series_note_files(const Cli *cli, const Series *series)
{
    if (needs_a_file_each(cli, series))
        cli_note(SAY(cli->pool, MSG_NOTE_FILES,
                     TYPED("first", numbered_path(cli, series->first, series->last)),
                     TYPED("last", numbered_path(cli, series->last, series->last))));
}
