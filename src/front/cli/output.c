#include "front/cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "front/cli/signals.h"
#include "messages/error.h"

/* Global because a signal handler needs it. Signals are held back while it changes. */
static GPtrArray *outputs;

static void unlink_drafts(void)
{
    for (guint i = 0; outputs != NULL && i < outputs->len; i++) {
        const Output *output = outputs->pdata[i];
        draft_unlink(&output->draft);
    }
}

static bool cannot_write(const Output *output, int number, HanoiError *error)
{
    if (output->path == NULL)
        return FAIL(error, MSG_CANNOT_WRITE_OUTPUT, error_cause(number));
    g_autofree char *folder = g_path_get_dirname(output->target ? output->target : output->path);
    if (number == ENOENT && !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return FAIL(error, MSG_NO_SUCH_FOLDER, TYPED("path", output->path),
                    TYPED("folder", folder));
    return FAIL(error, MSG_CANNOT_WRITE, TYPED("path", output->path), error_cause(number));
}

/* Unlike realpath, this follows a link to a file that does not exist yet. Call it only on a
 * path that stat has not found to loop. */
static char *follow_links(const char *path)
{
    g_autofree char *link = g_file_read_link(path, NULL);
    if (link == NULL)
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *next =
        g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    return follow_links(next);
}

/* This and open_descriptor return a file descriptor, or -1 with errno set. */
static int open_draft(Output *output, const struct stat *old)
{
    output->target = follow_links(output->path);
    if (old != NULL && access(output->target, W_OK) != 0)
        return -1;
    g_autofree char *folder = g_path_get_dirname(output->target);

    signals_tidy_first(unlink_drafts);
    signals_hold();
    int descriptor = draft_begin(&output->draft, folder);
    signals_release();

    if (descriptor >= 0 && old != NULL)
        fchmod(descriptor, old->st_mode & 0777);
    return descriptor;
}

static bool is_stdout(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

bool output_would_be_file(const char *path)
{
    struct stat old;
    return stat(path, &old) != 0 || (S_ISREG(old.st_mode) && !is_stdout(&old));
}

static int open_descriptor(Output *output)
{
    struct stat old;
    if (output->path == NULL)
        return dup(STDOUT_FILENO);
    if (stat(output->path, &old) != 0)
        return errno == ENOENT ? open_draft(output, NULL) : -1;
    if (is_stdout(&old)) /* -o /dev/stdout must not replace the file that the shell opened */
        return dup(STDOUT_FILENO);
    return S_ISREG(old.st_mode) ? open_draft(output, &old) : open(output->path, O_WRONLY);
}

static Destination destination_of(int descriptor)
{
    struct stat status;
    if (isatty(descriptor))
        return TO_TERMINAL;
    if (fstat(descriptor, &status) != 0 || S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode))
        return TO_DEVICE;
    return S_ISREG(status.st_mode) ? TO_FILE : TO_PIPE;
}

Output *output_open(const char *path, HanoiError *error)
{
    Output *output = g_new0(Output, 1);
    output->path = g_strdup(path);
    signals_hold();
    if (outputs == NULL)
        outputs = g_ptr_array_new();
    g_ptr_array_add(outputs, output);
    signals_release();

    int descriptor = open_descriptor(output);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (file == NULL) {
        cannot_write(output, errno, error);
        return NULL;
    }
    setvbuf(file, NULL, _IONBF, 0); /* the sink is the buffer */
    output->destination = destination_of(descriptor);
    output->sink = sink_new(file);
    return output;
}

bool output_close(Output *output, HanoiError *error)
{
    if (output->sink == NULL)
        return true;
    sink_flush(output->sink);
    int failure = output->sink->failure;
    if (fclose(output->sink->file) != 0 && failure == 0)
        failure = errno;
    g_clear_pointer(&output->sink, g_free);
    return failure == 0 || failure == EPIPE || cannot_write(output, failure, error);
}

void output_abandon(Output *output)
{
    signals_hold();
    draft_end(&output->draft);
    signals_release();
}

bool output_check_old_file(const Output *output, HanoiError *error)
{
    Message reason = MSG_NONE;
    if (output_is_file(output))
        reason = reason_to_keep(output->target, output->claim);
    return reason == MSG_NONE || FAIL(error, reason, TYPED("path", output->path));
}

bool outputs_include(const char *path)
{
    for (guint i = 0; outputs != NULL && i < outputs->len; i++) {
        const Output *output = outputs->pdata[i];
        if (g_strcmp0(output->path, path) == 0)
            return true;
    }
    return false;
}

bool output_finish(Output *output, HanoiError *error)
{
    if (!output_close(output, error))
        return false;
    const char *draft = output->draft.path;
    if (draft == NULL)
        return true;

    /* The files may be in several folders, of which one has been locked since we began. */
    g_autofree char *folder = g_path_get_dirname(output->target);
    if (access(folder, W_OK) != 0)
        return cannot_write(output, errno, error);

    if (output->is_finished)
        return true;
    output->is_finished = true;

    /* Nothing is lost if the old file holds the same, with a seal or without. */
    bool is_same = files_are_equal(draft, output->target);
    Claim claim = output->claim;
    if (claim.seal != NO_SEAL && !seal_add(draft, claim.seal, claim.kind))
        return cannot_write(output, errno, error);
    return is_same || files_are_equal(draft, output->target) ||
           output_check_old_file(output, error);
}

static bool publish(Output *output, HanoiError *error)
{
    if (output->draft.path == NULL || draft_publish(&output->draft, output->target))
        return true;
    return cannot_write(output, errno, error);
}

bool outputs_commit(HanoiError *error)
{
    guint count = outputs != NULL ? outputs->len : 0;
    bool is_well = true;
    for (guint i = 0; is_well && i < count; i++)
        is_well = output_finish(outputs->pdata[i], error);

    signals_hold(); /* all of the files change, or none */
    for (guint i = 0; is_well && i < count; i++)
        is_well = publish(outputs->pdata[i], error);
    signals_release();
    return is_well;
}

void outputs_end(void)
{
    signals_hold();
    for (guint i = 0; outputs != NULL && i < outputs->len; i++)
        draft_end(&((Output *)outputs->pdata[i])->draft);
    GPtrArray *ended = g_steal_pointer(&outputs);
    signals_release();

    for (guint i = 0; ended != NULL && i < ended->len; i++) {
        Output *output = ended->pdata[i];
        if (output->sink != NULL)
            output->sink->failure = ECANCELED; /* drops what is still in its buffer */
        output_close(output, NULL);
        g_free(output->path);
        g_free(output->target);
        g_free(output);
    }
    g_clear_pointer(&ended, g_ptr_array_unref);
}
