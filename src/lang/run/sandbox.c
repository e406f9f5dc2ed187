#include "lang/run/sandbox.h"

#include <gio/gio.h>
#include <grp.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "lang/run/bubblewrap.h"
#include "lang/run/compiled.h"

enum {
    NOBODY = 65534,
    BUILD_CPU_SECONDS = 15,
    /* Longer than the supervisor lets any command take. Only outside the sandbox can a program
     * stop the supervisor itself. */
    REPLY_SECONDS = 360,
};

struct Sandbox {
    GSubprocess *supervisor;
    int socket;
    int failure; /* an errno, once a request has failed */
};

void outcome_clear(Outcome *outcome)
{
    if (outcome->output != NULL) {
        g_string_free(outcome->output, TRUE);
        g_string_free(outcome->errors, TRUE);
    }
    *outcome = (Outcome){0};
}

void sandbox_give_up_root(void *unused)
{
    (void)unused;
    if (geteuid() != 0)
        return;

    /* In a container that has only one user, there is no other to become. */
    setgroups(0, NULL);
    if (setgid(NOBODY) == 0 && setuid(NOBODY) != 0)
        _exit(127);
}

/* Takes over the socket. */
static GSubprocess *spawn(GStrv command, const char *program, int socket, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_take_stdin_fd(launcher, socket);
    g_subprocess_launcher_set_cwd(launcher, "/");
    g_subprocess_launcher_set_child_setup(launcher, sandbox_give_up_root, NULL, NULL);

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_strconcat("PATH=", folder, ":/usr/bin:/bin", NULL);
    const char *environment[] = {path, "LANG=C.UTF-8", "PYTHONIOENCODING=utf-8", NULL};
    g_subprocess_launcher_set_environ(launcher, (char **)environment);

    int file = memfd_create("supervisor", MFD_CLOEXEC);
    if (file >= 0)
        g_subprocess_launcher_take_fd(launcher, file, SUPERVISOR_DESCRIPTOR);
    if (pwrite(file, supervisor_bytes, supervisor_size, 0) != (ssize_t)supervisor_size) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, g_strerror(errno));
        return NULL;
    }
    return g_subprocess_launcher_spawnv(launcher, (const char *const *)command, error);
}

static GStrv supervisor_command(SandboxKind kind, const char *program)
{
    if (kind == SANDBOX_BUBBLEWRAP)
        return bubblewrap_command(program);

    /* Root's own temporary folder may be closed to nobody. */
    const char *words[] = {"/proc/self/fd/" G_STRINGIFY(SUPERVISOR_DESCRIPTOR), g_get_tmp_dir(),
                           "/tmp", NULL};
    return g_strdupv((char **)words);
}

static char *first_error_line(GSubprocess *process)
{
    g_autoptr(GDataInputStream) errors =
        g_data_input_stream_new(g_subprocess_get_stderr_pipe(process));
    g_autofree char *line = g_data_input_stream_read_line(errors, NULL, NULL, NULL);
    return g_utf8_make_valid(line != NULL ? line : "", -1);
}

Sandbox *sandbox_start(SandboxKind kind, const char *program, char **complaint)
{
    *complaint = NULL;
    g_auto(GStrv) command = supervisor_command(kind, program);
    if (command == NULL)
        return NULL;

    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
        *complaint = g_strdup(g_strerror(errno));
        return NULL;
    }
    struct timeval patience = {.tv_sec = REPLY_SECONDS};
    setsockopt(ends[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);

    g_autoptr(GError) error = NULL;
    GSubprocess *supervisor = spawn(command, program, ends[1], &error);
    if (supervisor == NULL) {
        *complaint = g_strdup(error->message);
        close(ends[0]);
        return NULL;
    }

    Sandbox *sandbox = g_new(Sandbox, 1);
    *sandbox = (Sandbox){.supervisor = supervisor, .socket = ends[0]};
    Reply greeting;
    if (!receive_all(sandbox->socket, &greeting, sizeof greeting)) {
        *complaint = first_error_line(supervisor);
        sandbox_stop(sandbox);
        return NULL;
    }
    return sandbox;
}

void sandbox_stop(Sandbox *sandbox)
{
    close(sandbox->socket);
    g_subprocess_send_signal(sandbox->supervisor, SIGCONT); /* in case a program has stopped it */
    g_subprocess_wait(sandbox->supervisor, NULL, NULL);
    g_object_unref(sandbox->supervisor);
    g_free(sandbox);
}

static bool receive_text(int socket, GString *text, uint32_t size)
{
    if (size > OUTPUT_LIMIT)
        return false;
    g_string_set_size(text, size);
    if (receive_all(socket, text->str, size))
        return true;
    g_string_truncate(text, 0);
    return false;
}

static Outcome exchange(Sandbox *sandbox, Request request, const char *head, const void *body)
{
    Outcome outcome = {STOP_FAILED, sandbox->failure, g_string_new(""), g_string_new("")};
    if (sandbox->failure != 0)
        return outcome;

    int socket = sandbox->socket;
    Reply reply;
    bool is_answered =
        send_all(socket, &request, sizeof request) && send_all(socket, head, request.head_size) &&
        send_all(socket, body, request.body_size) && receive_all(socket, &reply, sizeof reply) &&
        receive_text(socket, outcome.output, reply.output_size) &&
        receive_text(socket, outcome.errors, reply.errors_size);
    if (!is_answered)
        reply = (Reply){.stop = STOP_FAILED, .code = EPIPE};

    /* stderr is searched as a string, which a NUL would cut short. */
    for (gsize i = 0; i < outcome.errors->len; i++)
        if (outcome.errors->str[i] == '\0')
            outcome.errors->str[i] = ' ';

    outcome.stop = reply.stop;
    outcome.code = reply.code;
    if (reply.stop == STOP_FAILED)
        sandbox->failure = reply.code;
    return outcome;
}

void sandbox_write(Sandbox *sandbox, const char *path, const void *bytes, size_t size)
{
    Request request = {REQUEST_WRITE, 0, (uint32_t)strlen(path) + 1, (uint32_t)size};
    Outcome outcome = exchange(sandbox, request, path, bytes);
    outcome_clear(&outcome);
}

static Outcome send_command(Sandbox *sandbox, Request request, const char *const *command,
                            const char *input)
{
    g_autoptr(GString) words = g_string_new("");
    for (const char *const *word = command; *word != NULL; word++)
        g_string_append_len(words, *word, (gssize)strlen(*word) + 1);

    request.head_size = (uint32_t)words->len;
    request.body_size = (uint32_t)strlen(input);
    return exchange(sandbox, request, words->str, input);
}

Outcome sandbox_build(Sandbox *sandbox, const char *const *command)
{
    Request request = {.kind = REQUEST_BUILD, .cpu_seconds = BUILD_CPU_SECONDS};
    return send_command(sandbox, request, command, "");
}

Outcome sandbox_run(Sandbox *sandbox, const char *const *command, const char *input,
                    unsigned cpu_seconds)
{
    Request request = {.kind = REQUEST_RUN, .cpu_seconds = cpu_seconds};
    return send_command(sandbox, request, command, input);
}
