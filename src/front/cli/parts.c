#include "front/cli/parts.h"

#include <sys/xattr.h>
#include <unistd.h>

#include "files/path.h"

/* Holds the name that we gave a part. It is kept outside the file, so that a picture has the same
 * bytes alone as in a range. A part that lacks it, having been copied, is merely not cleared away.
 */
#define PART_ATTRIBUTE "user.hanoi.part"

const char *sibling_path(const Cli *cli, const char *path, const char *suffix,
                         const char *extension)
{
    int stem = (int)(path_extension(path) - path);
    return pool_printf(cli->pool, "%.*s%s%s", stem, path, suffix, extension);
}

Output *part_open(Cli *cli, const char *path, const Format *format)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return NULL;

    output->claim.seal = format->seal;
    if (output_is_file(output)) {
        g_autofree char *name = g_path_get_basename(path);
        setxattr(output->draft.path, PART_ATTRIBUTE, name, strlen(name), 0);
    }
    return output;
}

/* The path of the part that has this name; NULL if the name is no part's. */
static const char *part_named(const Cli *cli, const char *name, const char *path,
                              const GRegex *pattern, const char *extension)
{
    g_autofree char *whole = g_path_get_basename(path);
    size_t stem = (size_t)(path_extension(whole) - whole);
    if (strlen(name) < stem + strlen(extension) || strncmp(name, whole, stem) != 0 ||
        !g_str_has_suffix(name, extension))
        return NULL;

    g_autofree char *suffix = g_strndup(name + stem, strlen(name) - stem - strlen(extension));
    if (!g_regex_match(pattern, suffix, 0, NULL))
        return NULL;
    return sibling_path(cli, path, suffix, extension);
}

/* Not if someone has edited it, renamed it, or asked for it by that very name. */
static bool is_untouched_part(const char *path, const char *name)
{
    char given[NAME_MAX + 1] = {0};
    if (lgetxattr(path, PART_ATTRIBUTE, given, NAME_MAX) < 0 || strcmp(given, name) != 0)
        return false;

    Seal seal = seal_read(path);
    return seal.is_ours && !seal.is_changed;
}

void parts_clear_stale(const Cli *cli, const char *path, const char *pattern, const char *extension)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (listing == NULL)
        return;
    g_autoptr(GRegex) suffix =
        g_regex_new(pool_printf(cli->pool, "^%s$", pattern), G_REGEX_RAW, 0, NULL);

    int removed = 0;
    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        const char *part = part_named(cli, name, path, suffix, extension);
        if (part == NULL || outputs_include(part))
            continue;

        if (is_untouched_part(part, name) && unlink(part) == 0)
            removed++;
        else
            cli_note(SAY(cli->pool, MSG_NOTE_NOT_OF_THIS_RUN, TYPED("path", part)));
    }

    if (removed > 0)
        cli_note(SAY(cli->pool, MSG_NOTE_STALE_PARTS_REMOVED, NUMBER("count", removed)));
}
