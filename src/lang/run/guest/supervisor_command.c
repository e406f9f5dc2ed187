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
};

/* stdin, stdout and stderr. */
enum { STREAMS = 3 };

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
    return request->kind == REQUEST_RUN ? RUN_MEMORY : BUILD_MEMORY;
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
        dup2(streams[i], i);

    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    char folder[PATH_MAX];
    if (request->kind == REQUEST_RUN && chdir("work") != 0)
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
static int capture_open(Capture *capture)
{
    int ends[2] = {-1, -1};
    if (pipe2(ends, O_CLOEXEC) == 0)
        fcntl(ends[0], F_SETFL, O_NONBLOCK);
    capture->pipe = ends[0];
    return ends[1];
}

static void capture_close(Capture *capture)
{
    if (capture->pipe >= 0)
        close(capture->pipe);
    capture->pipe = -1;
}

/* Takes what is waiting. False if the capture is full. */
static bool capture_read(Capture *capture)
{
    if (capture->pipe >= 0 && capture->size < OUTPUT_LIMIT) {
        ssize_t count =
            read(capture->pipe, capture->bytes + capture->size, OUTPUT_LIMIT - capture->size);
        if (count > 0)
            capture->size += (uint32_t)count;
        if (count == 0)
            capture_close(capture);
    }
    return capture->size < OUTPUT_LIMIT;
}

/* Takes what is waiting on both streams. False if either is full. */
static bool read_captures(Result *result)
{
    if (!capture_read(&result->output))
        return false;
    return capture_read(&result->errors);
}

/* Returns the command's process, or -1. */
static pid_t start(const Request *request, char *words, const char *input, Result *result)
{
    int streams[STREAMS];
    streams[STDIN_FILENO] = memfd_create("input", MFD_CLOEXEC);
    streams[STDOUT_FILENO] = capture_open(&result->output);
    streams[STDERR_FILENO] = capture_open(&result->errors);
    ssize_t written = pwrite(streams[STDIN_FILENO], input, request->body_size, 0);

    pid_t command = -1;
    if (written == request->body_size && streams[STDOUT_FILENO] >= 0 && streams[STDERR_FILENO] >= 0)
        command = fork();
    if (command == 0) {
        execute(request, words, streams);
        perror(words);
        _exit(STATUS_NOT_STARTED);
    }

    for (int i = 0; i < STREAMS; i++)
        close(streams[i]);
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
        watch->request->kind == REQUEST_RUN && time - watch->last_busy > (double)IDLE_SECONDS;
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

    if (!read_captures(result))
        result->reply.stop = STOP_OUTPUT;
    capture_close(&result->output);
    capture_close(&result->errors);
    close(deaths);
}
