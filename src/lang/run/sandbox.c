/* Starts the supervisor, and speaks to it over a socket as guest/protocol.h lays down. */
#include "lang/run/sandbox.h"

#include <gio/gio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "lang/run/bubblewrap.h"
#include "lang/run/compiled.h"
#include "lang/run/nobody.h"

enum {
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
    if (outcome->output != NULL)
        g_string_free(outcome->output, TRUE);
    if (outcome->errors != NULL)
        g_string_free(outcome->errors, TRUE);
    *outcome = (Outcome){0};
}

/* ---- Starting and stopping ---- */

/* Takes over the socket. */
static GSubprocess *spawn(GStrv command, const char *program, int socket, GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(
        G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_take_stdin_fd(launcher, socket);
    g_subprocess_launcher_set_cwd(launcher, "/");
    g_subprocess_launcher_set_child_setup(launcher, become_nobody, NULL, NULL);

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_strconcat("PATH=", folder, ":/usr/bin:/bin", NULL);
    const char *environment[] = {path, "LANG=C.UTF-8", "PYTHONIOENCODING=utf-8", NULL};
    g_subprocess_launcher_set_environ(launcher, (char **)environment);

    /* The supervisor is on no disk, so it is handed over as a file in memory. */
    int file = memfd_create("supervisor", MFD_CLOEXEC);
    if (file >= 0)
        g_subprocess_launcher_take_fd(launcher, file, SUPERVISOR_DESCRIPTOR);
    ssize_t written = pwrite(file, supervisor_bytes, supervisor_size, 0);
    if (written != (ssize_t)supervisor_size) {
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

/* ---- Requests ---- */

static bool send_request(int socket, const Request *request, const char *head, const void *body)
{
    if (!send_all(socket, request, sizeof *request))
        return false;
    if (!send_all(socket, head, request->head_size))
        return false;
    return send_all(socket, body, request->body_size);
}

static bool receive_text(int socket, GString *text, uint32_t size)
{
    if (size > PROBED_OUTPUT_LIMIT)
        return false;

    g_string_set_size(text, size);
    if (!receive_all(socket, text->str, size)) {
        g_string_truncate(text, 0);
        return false;
    }
    return true;
}

/* The pieces of a probe's stream come first, and go to the listener. */
static bool receive_last_reply(int socket, const ProbeListener *listener, Reply *reply)
{
    g_autoptr(GString) piece = g_string_new("");
    while (receive_all(socket, reply, sizeof *reply)) {
        if (reply->stop != STOP_NOT_YET)
            return true;
        if (listener == NULL || !receive_text(socket, piece, reply->output_size))
            return false;
        listener->take(listener->context, piece->str, piece->len);
    }
    return false;
}

static bool receive_outcome(int socket, const ProbeListener *listener, Outcome *outcome)
{
    Reply reply;
    if (!receive_last_reply(socket, listener, &reply))
        return false;
    if (!receive_text(socket, outcome->output, reply.output_size))
        return false;
    if (!receive_text(socket, outcome->errors, reply.errors_size))
        return false;

    /* stderr is searched as a string, which a NUL would cut short. */
    for (gsize i = 0; i < outcome->errors->len; i++)
        if (outcome->errors->str[i] == '\0')
            outcome->errors->str[i] = ' ';

    outcome->stop = reply.stop;
    outcome->code = reply.code;
    return true;
}

static Outcome exchange(Sandbox *sandbox, Request request, const char *head, const void *body,
                        const ProbeListener *listener)
{
    Outcome outcome = {
        .stop = STOP_FAILED,
        .code = sandbox->failure,
        .output = g_string_new(""),
        .errors = g_string_new(""),
    };
    if (sandbox->failure != 0)
        return outcome;

    bool is_answered = send_request(sandbox->socket, &request, head, body);
    if (is_answered)
        is_answered = receive_outcome(sandbox->socket, listener, &outcome);
    if (!is_answered)
        outcome.code = EPIPE;

    if (outcome.stop == STOP_FAILED)
        sandbox->failure = outcome.code;
    return outcome;
}

void sandbox_write(Sandbox *sandbox, const char *path, const void *bytes, size_t size)
{
    Request request = {
        .kind = REQUEST_WRITE,
        .head_size = (uint32_t)strlen(path) + 1,
        .body_size = (uint32_t)size,
    };
    Outcome outcome = exchange(sandbox, request, path, bytes, NULL);
    outcome_clear(&outcome);
}

static Outcome send_command(Sandbox *sandbox, Request request, GStrvBuilder *command,
                            const char *input, const ProbeListener *listener)
{
    g_auto(GStrv) words = g_strv_builder_end(command);
    g_autoptr(GString) head = g_string_new("");
    for (char **word = words; *word != NULL; word++) {
        g_string_append(head, *word);
        g_string_append_c(head, '\0');
    }

    request.head_size = (uint32_t)head->len;
    request.body_size = (uint32_t)strlen(input);
    return exchange(sandbox, request, head->str, input, listener);
}

Outcome sandbox_build(Sandbox *sandbox, GStrvBuilder *command)
{
    Request request = {.kind = REQUEST_BUILD, .cpu_seconds = BUILD_CPU_SECONDS};
    return send_command(sandbox, request, command, "", NULL);
}

Outcome sandbox_run(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                    unsigned cpu_seconds)
{
    Request request = {.kind = REQUEST_RUN, .cpu_seconds = cpu_seconds};
    return send_command(sandbox, request, command, input, NULL);
}

Outcome sandbox_probe(Sandbox *sandbox, GStrvBuilder *command, const char *input,
                      unsigned cpu_seconds, const ProbeListener *listener)
{
    Request request = {.kind = REQUEST_PROBE, .cpu_seconds = cpu_seconds};
    return send_command(sandbox, request, command, input, listener);
}
