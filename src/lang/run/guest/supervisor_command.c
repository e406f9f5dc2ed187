/* Runs one command for the supervisor, and holds it to the limits. */
#include "lang/run/guest/supervisor.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MEGABYTE = 1 << 20,
    RUN_MEMORY = 512 * MEGABYTE,
    BUILD_MEMORY = 1024 * MEGABYTE,
    STACK_LIMIT = 8 * MEGABYTE,
    FILE_SIZE_LIMIT = 16 * MEGABYTE,
    PROCESS_LIMIT = 64, /* threads count too */
    /* A busy machine stretches the time on the clock, so it is CPU time that is kept short. */
    WALL_SECONDS_PER_CPU_SECOND = 20,
    IDLE_SECONDS = 5,
    MEASURE_MILLISECONDS = 100,
    RELAY_PIECE_SIZE = 1 << 16,
    RELAY_PAUSE_MICROSECONDS = 500,
};

/* stdin, stdout, stderr and the probe's. */
enum { STREAMS = PROBE_DESCRIPTOR + 1 };

/* How a command has been getting on. The times are in seconds. */
typedef struct {
    const Request *request;
    pid_t command;
    double started, measured, last_busy;
    double cpu_seconds;
} Watch;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static rlim_t memory_limit(const Request *request)
{
    return request->kind == REQUEST_BUILD ? BUILD_MEMORY : RUN_MEMORY;
}

/* The kernel counts all of a user's processes, and outside the sandbox there are others. */
static rlim_t process_limit(void)
{
    struct sysinfo machine;
    if (getppid() == 1 || sysinfo(&machine) != 0)
        return PROCESS_LIMIT;
    return (rlim_t)machine.procs + (rlim_t)4 * PROCESS_LIMIT;
}

/* This fails only where a tighter limit is in force already. */
static void set_limit(unsigned resource, rlim_t value)
{
    setrlimit(resource, &(struct rlimit){value, value});
}

static void set_limits(const Request *request)
{
    set_limit(RLIMIT_CPU, request->cpu_seconds + 2); /* in case the supervisor is killed */
    set_limit(RLIMIT_DATA, memory_limit(request));
    set_limit(RLIMIT_STACK, STACK_LIMIT);
    set_limit(RLIMIT_FSIZE, FILE_SIZE_LIMIT);
    set_limit(RLIMIT_NPROC, process_limit());
    set_limit(RLIMIT_CORE, 0);
}

/* In the child. Returns only if the command cannot be started. */
static void execute(const Request *request, char *words, const int streams[STREAMS])
{
    for (int i = 0; i < STREAMS; i++)
        if (streams[i] >= 0)
            dup2(streams[i], i);

    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    char folder[PATH_MAX];
    if (request->kind != REQUEST_BUILD && chdir("work") != 0)
        return;
    if (getcwd(folder, sizeof folder) == NULL)
        return;
    setenv("HOME", folder, 1);
    setenv("TMPDIR", folder, 1);

    char **argv = calloc(request->head_size + 1, sizeof *argv);
    if (argv == NULL)
        return;
    size_t count = 0;
    for (char *word = words; word < words + request->head_size; word += strlen(word) + 1) {
        argv[count] = word;
        count++;
    }

    set_limits(request);
    execvp(words, argv);
    free(argv);
}

/* Returns the end to write to, or -1. */
static int pipe_open(int *reading_end)
{
    int ends[2] = {-1, -1};
    if (pipe2(ends, O_CLOEXEC) == 0)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *reading_end = ends[0];
    return ends[1];
}

static void pipe_close(int *end)
{
    if (*end >= 0)
        close(*end);
    *end = -1;
}

/* Takes what is waiting. False if the capture is full. */
static bool capture_read(Capture *capture)
{
    if (capture->pipe >= 0 && capture->size < capture->limit) {
        ssize_t count =
            read(capture->pipe, capture->bytes + capture->size, capture->limit - capture->size);
        if (count > 0)
            capture->size += (uint32_t)count;
        if (count == 0)
            pipe_close(&capture->pipe);
    }
    return capture->size < capture->limit;
}

/* Passes a piece of what is waiting on to hanoi. False if nothing was waiting. */
static bool relay_piece(Relay *relay)
{
    if (relay->pipe < 0 || relay->size >= PROBE_STREAM_LIMIT)
        return false;

    char piece[RELAY_PIECE_SIZE];
    ssize_t count = read(relay->pipe, piece, sizeof piece);
    if (count == 0)
        pipe_close(&relay->pipe);
    if (count <= 0)
        return false;
    relay->size += (uint32_t)count;

    Reply reply = {.stop = STOP_NOT_YET, .output_size = (uint32_t)count};
    if (!send_all(HANOI_SOCKET, &reply, sizeof reply))
        return false;
    return send_all(HANOI_SOCKET, piece, reply.output_size);
}

/* Takes what is waiting on stdout and stderr. False if any stream is full. */
static bool read_captures(Result *result)
{
    if (!capture_read(&result->output))
        return false;
    if (!capture_read(&result->errors))
        return false;
    return result->probe.size < PROBE_STREAM_LIMIT;
}

/* Returns the command's process, or -1. */
static pid_t start(const Request *request, char *words, const char *input, Result *result)
{
    bool is_probed = request->kind == REQUEST_PROBE;
    result->output.limit = is_probed ? PROBED_OUTPUT_LIMIT : OUTPUT_LIMIT;
    result->errors.limit = OUTPUT_LIMIT;
    result->probe = (Relay){.pipe = -1};

    int streams[STREAMS];
    streams[STDIN_FILENO] = memfd_create("input", MFD_CLOEXEC);
    streams[STDOUT_FILENO] = pipe_open(&result->output.pipe);
    streams[STDERR_FILENO] = pipe_open(&result->errors.pipe);
    streams[PROBE_DESCRIPTOR] = is_probed ? pipe_open(&result->probe.pipe) : -1;
    ssize_t written = pwrite(streams[STDIN_FILENO], input, request->body_size, 0);

    bool has_pipes = streams[STDOUT_FILENO] >= 0 && streams[STDERR_FILENO] >= 0 &&
                     (!is_probed || streams[PROBE_DESCRIPTOR] >= 0);
    pid_t command = -1;
    if (written == request->body_size && has_pipes)
        command = fork();
    if (command == 0) {
        execute(request, words, streams);
        perror(words);
        _exit(STATUS_NOT_STARTED);
    }

    for (int i = 0; i < STREAMS; i++)
        pipe_close(&streams[i]);
    return command;
}

/* The kernel limits each process by itself. This limits them all together. */
static bool is_over_a_limit(Watch *watch, Reply *reply)
{
    double time = now();
    if (time - watch->measured < (double)MEASURE_MILLISECONDS / 1000.0)
        return false;
    watch->measured = time;

    Usage usage = processes_measure(watch->command);
    if (usage.cpu_seconds != watch->cpu_seconds)
        watch->last_busy = time;
    watch->cpu_seconds = usage.cpu_seconds;

    if (usage.memory_bytes > (double)memory_limit(watch->request)) {
        reply->stop = STOP_MEMORY;
        return true;
    }

    double allowed = watch->request->cpu_seconds;
    bool is_stuck =
        watch->request->kind != REQUEST_BUILD && time - watch->last_busy > (double)IDLE_SECONDS;
    bool is_overdue = time - watch->started > allowed * (double)WALL_SECONDS_PER_CPU_SECOND;
    if (usage.cpu_seconds > allowed || is_stuck || is_overdue) {
        reply->stop = STOP_TIME;
        return true;
    }
    return false;
}

/* The command is left unreaped, so that its number cannot pass to a process that is not ours. */
static bool has_ended(pid_t command, Reply *reply)
{
    siginfo_t death = {0};
    waitid(P_PID, (id_t)command, &death, WEXITED | WNOHANG | WNOWAIT);
    if (death.si_pid == 0)
        return false;

    reply->stop = death.si_code == CLD_EXITED ? STOP_EXITED : STOP_SIGNALLED;
    reply->code = death.si_status;
    return true;
}

/* deaths becomes readable whenever a child ends. */
static void watch_until_over(Watch *watch, int deaths, Result *result)
{
    enum { FROM_HANOI, FROM_DEATHS };

    while (!has_ended(watch->command, &result->reply) && !is_over_a_limit(watch, &result->reply)) {
        struct pollfd events[] = {
            [FROM_HANOI] = {.fd = HANOI_SOCKET, .events = POLLIN},
            [FROM_DEATHS] = {.fd = deaths, .events = POLLIN},
            {.fd = result->output.pipe, .events = POLLIN},
            {.fd = result->errors.pipe, .events = POLLIN},
            {.fd = result->probe.pipe, .events = POLLIN},
        };
        poll(events, sizeof events / sizeof *events, MEASURE_MILLISECONDS);

        /* hanoi says nothing while it waits, so this means that it has gone. */
        if (events[FROM_HANOI].revents != 0)
            return;

        /* A death has only to wake us, but it must be read or it would do so again. */
        struct signalfd_siginfo death;
        if (events[FROM_DEATHS].revents != 0 && read(deaths, &death, sizeof death) < 0)
            continue;

        if (!read_captures(result))
            return;

        /* A probe writes a line at a time, and to wake for each would slow it down. */
        if (relay_piece(&result->probe))
            usleep(RELAY_PAUSE_MICROSECONDS);
    }
}

void command_run(const Request *request, char *words, const char *input, Result *result)
{
    folder_remove(AT_FDCWD, "work");
    mkdir("work", 0700);

    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &child_signal, NULL);
    int deaths = signalfd(-1, &child_signal, SFD_CLOEXEC);

    pid_t command = start(request, words, input, result);
    if (command < 0) {
        result->reply = (Reply){.stop = STOP_FAILED, .code = errno};
    } else {
        double time = now();
        Watch watch = {request, command, .started = time, .measured = time, .last_busy = time};
        watch_until_over(&watch, deaths, result);
        processes_kill(command);
    }

    while (relay_piece(&result->probe))
        continue;
    if (!read_captures(result))
        result->reply.stop = STOP_OUTPUT;
    pipe_close(&result->output.pipe);
    pipe_close(&result->errors.pipe);
    pipe_close(&result->probe.pipe);
    close(deaths);
}
