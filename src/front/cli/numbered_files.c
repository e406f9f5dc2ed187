/* Marks each numbered file as it is written, so that a later run can tell which it may remove. */
#include "front/cli/numbered_files.h"

#include <sys/xattr.h>
#include <unistd.h>

#include "files/path.h"
#include "front/cli/cli_output.h"

/* Holds the name that we gave a file. It is kept outside the file, so that a picture has the same
 * bytes alone as in a range. A file that lacks it, having been copied, is merely not removed. */
#define NAME_ATTRIBUTE "user.hanoi.part"

const char *sibling_path(TextPool *pool, const char *path, const char *suffix,
                         const char *extension)
{
    int stem_length = (int)(path_extension(path) - path);
    return pool_printf(pool, "%.*s%s%s", stem_length, path, suffix, extension);
}

Output *numbered_file_open(Cli *cli, const char *path, const Format *format)
{
    Output *output = cli_open(cli, path);
    if (output == NULL)
        return NULL;

    output->new_file.signature = format->signature;
    if (output_is_file(output)) {
        g_autofree char *name = g_path_get_basename(path);
        setxattr(output->temp_file.path, NAME_ATTRIBUTE, name, strlen(name), 0);
    }
    return output;
}

/* What stands in a name between the stem and the extension; NULL if it lacks either. */
static char *suffix_of(const char *name, const char *stem, const char *extension)
{
    if (!g_str_has_prefix(name, stem))
        return NULL;

    const char *rest = name + strlen(stem);
    if (!g_str_has_suffix(rest, extension))
        return NULL;
    return g_strndup(rest, strlen(rest) - strlen(extension));
}

/* Not if someone has edited it, renamed it, or asked for it by that very name. */
static bool is_untouched(const char *path, const char *name)
{
    char given_name[NAME_MAX + 1] = {0};
    if (lgetxattr(path, NAME_ATTRIBUTE, given_name, NAME_MAX) < 0)
        return false;
    if (strcmp(given_name, name) != 0)
        return false;

    Signature signature = signature_read(path);
    return signature.is_ours && !signature.is_changed;
}

static bool remove_if_untouched(const char *path, const char *name)
{
    if (!is_untouched(path, name))
        return false;
    return unlink(path) == 0;
}

void numbered_files_remove_stale(TextPool *pool, const char *path, const char *pattern,
                                 const char *extension)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    if (listing == NULL)
        return;

    g_autofree char *main_name = g_path_get_basename(path);
    const char *stem = sibling_path(pool, main_name, "", "");
    const char *whole_pattern = pool_printf(pool, "^%s$", pattern);
    g_autoptr(GRegex) numbering = g_regex_new(whole_pattern, G_REGEX_RAW, 0, NULL);

    int removed = 0;
    for (;;) {
        const char *name = g_dir_read_name(listing);
        if (name == NULL)
            break;

        g_autofree char *suffix = suffix_of(name, stem, extension);
        if (suffix == NULL || !g_regex_match(numbering, suffix, 0, NULL))
            continue;
        const char *numbered = sibling_path(pool, path, suffix, extension);
        if (outputs_include(numbered))
            continue;

        if (remove_if_untouched(numbered, name))
            removed++;
        else
            cli_note(SAY(pool, MSG_NOTE_NOT_OF_THIS_RUN, TYPED("path", numbered)));
    }

    if (removed > 0)
        cli_note(SAY(pool, MSG_NOTE_STALE_PARTS_REMOVED, NUMBER("count", removed)));
}
