/* Names a worksheet's figures, writes them, and clears old ones away. */
#include "front/cli/sheet_figures.h"

#include "front/cli/numbered_files.h"

/* The path that figures are named after. LaTeX would take some signs in a name for commands, so
 * those are spelt by their codes. */
static const char *namesake(const Cli *cli, const char *sheet_path)
{
    if (cli->format != &latex_format)
        return sheet_path;

    const char *slash = strrchr(sheet_path, '/');
    const char *name = slash != NULL ? slash + 1 : sheet_path;
    GString *safe = g_string_new_len(sheet_path, name - sheet_path);
    for (const char *at = name; *at != '\0'; at++) {
        bool is_second_space = at > name && at[0] == ' ' && at[-1] == ' ';
        if (strchr("\\{}%#$&^~\"'`|", *at) != NULL || g_ascii_iscntrl(*at) || is_second_space)
            g_string_append_printf(safe, "_%02X", (unsigned)*at);
        else
            g_string_append_c(safe, *at);
    }
    return pool_keep(cli->pool, g_string_free(safe, FALSE));
}

const char *sheet_figure_save(Cli *cli, const char *sheet_path, const char *suffix,
                              const GString *bytes)
{
    const Format *format = cli->format == &latex_format ? &pdf_format : &svg_format;
    const char *path =
        sibling_path(cli->pool, namesake(cli, sheet_path), suffix, format->extensions[0]);

    Output *output = numbered_file_open(cli, path, format);
    if (output == NULL)
        return NULL;

    sink_write(output->sink, bytes->str, bytes->len);
    if (!output_close(output, &cli->error))
        return NULL;
    return pool_keep(cli->pool, g_path_get_basename(path));
}

void sheet_figures_remove_stale(const Cli *cli, const char *sheet_path)
{
    if (cli->format == &markdown_format)
        numbered_files_remove_stale(cli->pool, sheet_path, "-v[0-9]+-q[0-9]+", ".svg");
    if (cli->format == &latex_format)
        numbered_files_remove_stale(cli->pool, namesake(cli, sheet_path), "-figure[0-9]+", ".pdf");
}
