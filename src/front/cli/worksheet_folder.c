/* Names the students' files. A version's number ends each name, so no two are alike, and none is
 * taken for a key. */
#include "front/cli/worksheet_folder.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "front/cli/cli_output.h"
#include "front/cli/numbered_files.h"

SheetFolder sheet_folder_of(const Cli *cli)
{
    const char *path = cli_output_path(cli);
    bool is_a_set = cli_has(cli, OPT_ROSTER) || cli_has(cli, OPT_VERSIONS);
    if (path == NULL || !is_a_set)
        return (SheetFolder){0};

    if (g_str_has_suffix(path, "/"))
        return (SheetFolder){.path = path};
    if (cli_has(cli, OPT_ROSTER) && g_file_test(path, G_FILE_TEST_IS_DIR))
        return (SheetFolder){.path = CONCAT(cli->pool, path, "/")};
    return (SheetFolder){0};
}

bool sheet_folder_make(Cli *cli, SheetFolder *folder)
{
    if (g_file_test(folder->path, G_FILE_TEST_IS_DIR))
        return true;
    if (mkdir(folder->path, ACCESSPERMS) != 0)
        return REFUSE(cli, MSG_CANNOT_WRITE, TYPED("path", folder->path), error_cause(errno));

    folder->is_new = true;
    return true;
}

void sheet_folder_abandon(const SheetFolder *folder)
{
    if (folder->is_new)
        rmdir(folder->path);
}

const char *sheet_folder_file(const Cli *cli, const SheetFolder *folder, const SheetOptions *sheets,
                              int version)
{
    const char *stem = "";
    if (sheets->roster != NULL)
        stem = pool_keep(cli->pool, student_file_stem(roster_student(sheets->roster, version - 1)));

    int digits = (int)strlen(pool_count(cli->pool, (Count)sheets->versions));
    return pool_printf(cli->pool, "%s%s%sv%0*d%s", folder->path, stem, *stem != '\0' ? "-" : "",
                       digits, version, cli->format->extensions[0]);
}

const char *sheet_folder_key(const Cli *cli, const SheetFolder *folder)
{
    const char *extension = cli->format->extensions[0];
    g_autofree char *name = g_path_get_basename(folder->path);

    /* "." and ".." have no name to go by, so we take the one that they stand for. */
    if (strcmp(name, ".") == 0 || strcmp(name, "..") == 0) {
        g_autofree char *whole = g_canonicalize_filename(folder->path, NULL);
        return CONCAT(cli->pool, whole, "-key", extension);
    }

    int length = (int)strlen(folder->path);
    while (length > 1 && folder->path[length - 1] == '/')
        length--;
    return pool_printf(cli->pool, "%.*s-key%s", length, folder->path, extension);
}

void sheet_folder_remove_stale(const Cli *cli, const SheetFolder *folder)
{
    /* A path with an empty stem, so that the patterns stand for whole names. */
    const char *extension = cli->format->extensions[0];
    const char *path = CONCAT(cli->pool, folder->path, extension);
    numbered_files_remove_stale(cli->pool, path, "(.*-)?v[0-9]+", extension);
    if (cli->format == &markdown_format)
        numbered_files_remove_stale(cli->pool, path, "(.*-)?v[0-9]+-v[0-9]+-q[0-9]+", ".svg");
    if (cli->format == &latex_format)
        numbered_files_remove_stale(cli->pool, path, "(.*-)?v[0-9]+-figure[0-9]+", ".pdf");
}
