/*
 * The supervisor: a small program that hanoi carries within itself, and starts once for each build.
 * It writes files into a private folder and runs commands there, as hanoi asks.
 *
 * When hanoi's end of the socket closes, for whatever reason, it kills what is running, removes the
 * folder and ends. In the sandbox it is process 1, which the programs there cannot signal.
 */
#include "lang/run/guest/supervisor.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

enum { OPEN_FILE_LIMIT = 256 };

static bool enter_new_folder(const char *parent, char folder[PATH_MAX])
{
    snprintf(folder, PATH_MAX, "%s/hanoi-XXXXXX", parent);
    if (mkdtemp(folder) == NULL)
        return false;
    return chdir(folder) == 0;
}

static bool send_result(Result *result)
{
    result->reply.output_size = result->output.size;
    result->reply.errors_size = result->errors.size;

    if (!send_all(HANOI_SOCKET, &result->reply, sizeof result->reply))
        return false;
    if (!send_all(HANOI_SOCKET, result->output.bytes, result->output.size))
        return false;
    return send_all(HANOI_SOCKET, result->errors.bytes, result->errors.size);
}

/* False if hanoi has gone. */
static bool serve_request(Result *result)
{
    Request request;
    if (!receive_all(HANOI_SOCKET, &request, sizeof request))
        return false;

    size_t size = (size_t)request.head_size + request.body_size;
    char *head = malloc(size);
    if (head == NULL || !receive_all(HANOI_SOCKET, head, size)) {
        free(head);
        return false;
    }
    const char *body = head + request.head_size;

    result->reply = (Reply){.stop = STOP_EXITED};
    result->output.size = 0;
    result->errors.size = 0;
    if (request.kind != REQUEST_WRITE)
        command_run(&request, head, body, result);
    else if (!folder_write_file(head, body, request.body_size))
        result->reply = (Reply){.stop = STOP_FAILED, .code = errno};

    free(head);
    return true;
}

/* The arguments are the places where the folder may be made, best first. */
int main(int argc, char **argv)
{
    static Result result;

    setsid();                         /* Ctrl-C is for hanoi: this must live to tidy up */
    prctl(PR_SET_DUMPABLE, 0);        /* no program may trace this one, or open its socket */
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans become our children, so none is missed */

    /* This also bounds how deep folder_remove goes. */
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){OPEN_FILE_LIMIT, OPEN_FILE_LIMIT});

    char folder[PATH_MAX];
    int place = 1;
    while (place < argc && !enter_new_folder(argv[place], folder))
        place++;
    if (place == argc) {
        perror("mkdtemp");
        return 1;
    }

    /* The first result is empty, and only shows that we have started. */
    while (send_result(&result)) {
        if (!serve_request(&result))
            break;
    }

    folder_remove(AT_FDCWD, folder);
    return 0;
}
