/* Sends a series of pictures to one output or to numbered files, as its format needs. */
#include "front/cli/series.h"

#include "base/limits.h"
#include "files/path.h"
#include "front/cli/cli_output.h"
#include "front/cli/numbered_files.h"
#include "front/cli/progress.h"

static Count picture_count(const Series *series)
{
    return series->last + 1 - series->first;
}

/* PDF has pages, and DOT on stdout takes graph after graph. The rest hold one picture a file. */
static bool needs_a_file_each(const Cli *cli, const Series *series)
{
    if (cli->format == &pdf_format)
        return false;
    if (cli->format == &dot_format && cli_output_path(cli) == NULL)
        return false;
    return picture_count(series) > 1;
}

bool series_check(Cli *cli, const Series *series)
{
    Count pictures = picture_count(series);
    if (pictures > MAX_PICTURES)
        return REFUSE(cli, MSG_TOO_MANY_PICTURES, COUNT("count", pictures),
                      NUMBER("limit", MAX_PICTURES));
    if (needs_a_file_each(cli, series) && cli_output_path(cli) == NULL)
        return REFUSE(cli, MSG_PICTURES_NEED_FILES, COUNT("count", pictures));
    return true;
}

/* tree.svg becomes tree-07.svg, with zeros enough for the names to sort. */
static const char *numbered_path(const Cli *cli, const Series *series, Count number)
{
    const char *digits = pool_count(cli->pool, number);
    size_t width = strlen(pool_count(cli->pool, series->last));
    g_autofree char *zeros = g_strnfill(width - strlen(digits), '0');
    const char *suffix = pool_printf(cli->pool, "-%s%s", zeros, digits);

    const char *path = cli_output_path(cli);
    return sibling_path(cli->pool, path, suffix, path_extension(path));
}

static void show_progress(Progress *progress, const Series *series, Count number)
{
    progress_update(progress, (double)(number - series->first), (double)picture_count(series));
}

static bool draw_to_numbered_files(Cli *cli, const Series *series, Progress *progress)
{
    for (Count number = series->first; number <= series->last; number++) {
        Output *output = numbered_file_open(cli, numbered_path(cli, series, number), cli->format);
        if (output == NULL)
            return false;
        if (!series->draw(cli, series->job, number, output->sink))
            return false;
        if (!output_close(output, &cli->error))
            return false;

        show_progress(progress, series, number);
    }
    return true;
}

static bool draw_to_one_output(Cli *cli, const Series *series, Progress *progress)
{
    Output *output = cli_open(cli, cli_output_path(cli));
    if (output == NULL)
        return false;

    for (Count number = series->first; number <= series->last; number++) {
        if (output->sink->failure != 0)
            break; /* outputs_commit will report it */
        if (!series->draw(cli, series->job, number, output->sink))
            return false;

        if (output->destination != TO_TERMINAL)
            show_progress(progress, series, number);
    }
    return true;
}

bool series_write(Cli *cli, const Series *series)
{
    bool has_a_file_each = needs_a_file_each(cli, series);
    Progress progress = progress_start(cli->pool);
    bool is_drawn;
    if (has_a_file_each)
        is_drawn = draw_to_numbered_files(cli, series, &progress);
    else
        is_drawn = draw_to_one_output(cli, series, &progress);

    if (series->finish != NULL)
        series->finish(series->job);
    progress_end(&progress);
    if (!is_drawn)
        return false;

    if (!outputs_commit(&cli->error))
        return false;
    if (has_a_file_each) {
        const char *path = cli_output_path(cli);
        numbered_files_remove_stale(cli->pool, path, "-[0-9]+", path_extension(path));
    }
    return true;
}

void series_note_files(const Cli *cli, const Series *series)
{
    if (!needs_a_file_each(cli, series))
        return;

    const char *first = numbered_path(cli, series, series->first);
    const char *last = numbered_path(cli, series, series->last);
    cli_note(SAY(cli->pool, MSG_NOTE_FILES, TYPED("first", first), TYPED("last", last)));
}
