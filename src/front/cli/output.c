/* Opens outputs, keeps the list of them, and at the end commits or drops them all. */
#include "front/cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "front/cli/signals.h"
#include "messages/error.h"

/* Global because a signal handler needs it. Signals are blocked while it changes. */
static GPtrArray *outputs;

static guint output_count(void)
{
    return outputs != NULL ? outputs->len : 0;
}

static Output *output_at(guint index)
{
    return outputs->pdata[index];
}

static void unlink_temp_files(void)
{
    for (guint i = 0; i < output_count(); i++)
        temp_file_unlink(&output_at(i)->temp_file);
}

/* cause is an errno value. Like FAIL, this is false. */
static bool cannot_write(const Output *output, int cause, HanoiError *error)
{
    if (output->path == NULL)
        return FAIL(error, MSG_CANNOT_WRITE_OUTPUT, error_cause(cause));

    const char *path = output_is_file(output) ? output->target : output->path;
    g_autofree char *folder = g_path_get_dirname(path);
    if (cause == ENOENT && !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return FAIL(error, MSG_NO_SUCH_FOLDER, TYPED("path", output->path),
                    TYPED("folder", folder));
    return FAIL(error, MSG_CANNOT_WRITE, TYPED("path", output->path), error_cause(cause));
}

/* ---- Opening ---- */

/* Unlike realpath, this follows a link to a file that does not exist yet. Call it only on a
 * path that stat has not found to loop. */
static char *follow_links(const char *path)
{
    g_autofree char *link = g_file_read_link(path, NULL);
    if (link == NULL)
        return g_strdup(path);
    if (g_path_is_absolute(link))
        return follow_links(link);

    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *next = g_build_filename(folder, link, NULL);
    return follow_links(next);
}

/* old is NULL if there is no file to replace. Returns a descriptor, or -1 with errno set. */
static int open_temp_file(Output *output, const struct stat *old)
{
    output->target = follow_links(output->path);
    if (old != NULL && access(output->target, W_OK) != 0)
        return -1;

    g_autofree char *folder = g_path_get_dirname(output->target);
    signals_set_cleanup(unlink_temp_files);
    signals_block();
    int descriptor = temp_file_create(&output->temp_file, folder);
    signals_unblock();

    if (descriptor >= 0 && old != NULL)
        fchmod(descriptor, old->st_mode & ACCESSPERMS);
    return descriptor;
}

static bool is_stdout(const struct stat *file)
{
    struct stat standard_output;
    if (fstat(STDOUT_FILENO, &standard_output) != 0)
        return false;
    return is_same_file(&standard_output, file);
}

bool output_would_be_file(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return true;
    return S_ISREG(old.st_mode) && !is_stdout(&old);
}

/* Returns a descriptor, or -1 with errno set. */
static int open_descriptor(Output *output)
{
    if (output->path == NULL)
        return dup(STDOUT_FILENO);

    struct stat old;
    if (stat(output->path, &old) != 0) {
        if (errno != ENOENT)
            return -1;
        return open_temp_file(output, NULL);
    }

    /* -o /dev/stdout must not replace the file that the shell opened. */
    if (is_stdout(&old))
        return dup(STDOUT_FILENO);
    if (S_ISREG(old.st_mode))
        return open_temp_file(output, &old);
    return open(output->path, O_WRONLY);
}

static Destination destination_of(int descriptor)
{
    if (isatty(descriptor))
        return TO_TERMINAL;

    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return TO_DEVICE;
    if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode))
        return TO_DEVICE;
    return S_ISREG(status.st_mode) ? TO_FILE : TO_PIPE;
}

Output *output_open(const char *path, HanoiError *error)
{
    Output *output = g_new0(Output, 1);
    output->path = g_strdup(path);

    signals_block();
    if (outputs == NULL)
        outputs = g_ptr_array_new();
    g_ptr_array_add(outputs, output);
    signals_unblock();

    int descriptor = open_descriptor(output);
    FILE *file = NULL;
    if (descriptor >= 0)
        file = fdopen(descriptor, "wb");
    if (file == NULL) {
        cannot_write(output, errno, error);
        return NULL;
    }

    setvbuf(file, NULL, _IONBF, 0); /* the sink is the buffer */
    output->destination = destination_of(descriptor);
    output->sink = sink_new(file);
    return output;
}

/* ---- Ending one output ---- */

bool output_close(Output *output, HanoiError *error)
{
    if (output->sink == NULL)
        return true;

    sink_flush(output->sink);
    int failure = output->sink->failure;
    bool is_closed = fclose(output->sink->file) == 0;
    if (!is_closed && failure == 0)
        failure = errno;
    g_clear_pointer(&output->sink, g_free);

    if (failure == 0 || failure == EPIPE)
        return true;
    return cannot_write(output, failure, error);
}

void output_abandon(Output *output)
{
    signals_block();
    temp_file_discard(&output->temp_file);
    signals_unblock();
}

bool output_check_old_file(const Output *output, HanoiError *error)
{
    if (!output_is_file(output))
        return true;

    Message reason = reason_to_keep(output->target, output->new_file);
    if (reason != MSG_NONE)
        return FAIL(error, reason, TYPED("path", output->path));
    return true;
}

bool output_finish(Output *output, HanoiError *error)
{
    if (!output_close(output, error))
        return false;

    const char *written = output->temp_file.path;
    if (written == NULL)
        return true;

    /* The files may be in several folders, of which one has been locked since we began. */
    g_autofree char *folder = g_path_get_dirname(output->target);
    if (access(folder, W_OK) != 0)
        return cannot_write(output, errno, error);

    if (output->is_finished)
        return true;
    output->is_finished = true;

    bool is_same_unsigned = files_are_equal(written, output->target);
    NewFile new_file = output->new_file;
    if (new_file.signature != NO_SIGNATURE) {
        if (!signature_add(written, new_file.signature, new_file.kind))
            return cannot_write(output, errno, error);
    }

    /* Nothing is lost if the old file holds the same, with a signature or without. */
    if (is_same_unsigned || files_are_equal(written, output->target))
        return true;
    return output_check_old_file(output, error);
}

/* ---- All outputs ---- */

bool outputs_include(const char *path)
{
    for (guint i = 0; i < output_count(); i++)
        if (g_strcmp0(output_at(i)->path, path) == 0)
            return true;
    return false;
}

static bool rename_temp_files(HanoiError *error)
{
    for (guint i = 0; i < output_count(); i++) {
        Output *output = output_at(i);
        if (output->temp_file.path == NULL)
            continue;
        if (!temp_file_rename(&output->temp_file, output->target))
            return cannot_write(output, errno, error);
    }
    return true;
}

bool outputs_commit(HanoiError *error)
{
    for (guint i = 0; i < output_count(); i++)
        if (!output_finish(output_at(i), error))
            return false;

    signals_block(); /* all of the files change, or none */
    bool are_renamed = rename_temp_files(error);
    signals_unblock();
    return are_renamed;
}

static void output_free(Output *output)
{
    if (output->sink != NULL)
        output->sink->failure = ECANCELED; /* drops what is still in its buffer */
    output_close(output, NULL);

    g_free(output->path);
    g_free(output->target);
    g_free(output);
}

void outputs_end(void)
{
    if (outputs == NULL)
        return;

    signals_block();
    for (guint i = 0; i < output_count(); i++)
        temp_file_discard(&output_at(i)->temp_file);
    g_autoptr(GPtrArray) ended = g_steal_pointer(&outputs);
    signals_unblock();

    for (guint i = 0; i < ended->len; i++)
        output_free(ended->pdata[i]);
}
