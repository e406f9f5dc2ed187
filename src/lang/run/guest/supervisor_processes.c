/* Measures and kills all the processes that a command has started. */
#include "lang/run/guest/supervisor.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The numeric fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    FIELD_PARENT = 4,
    FIELD_SESSION = 6,
    FIELD_USER_TIME = 14, /* then its system time, and both again for its dead children */
    FIELD_CHILDRENS_SYSTEM_TIME = 17,
    FIELD_RESIDENT_PAGES = 24,
    FIELD_COUNT,
};

static bool is_in_sandbox(void)
{
    return getpid() == 1;
}

static bool read_fields(pid_t process, long fields[FIELD_COUNT])
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/stat", process);
    FILE *file = fopen(path, "re");
    if (file == NULL)
        return false;

    char line[1024] = "";
    size_t size = fread(line, 1, sizeof line - 1, file);
    fclose(file);

    /* The name, in brackets, may hold anything. A letter for the state follows it. */
    char *at = memrchr(line, ')', size);
    if (at == NULL)
        return false;

    at += strlen(") S");
    for (int i = FIELD_PARENT; i < FIELD_COUNT; i++)
        fields[i] = strtol(at, &at, 10);
    return true;
}

/* The next process that comes from the command, or 0. */
static pid_t next_process(DIR *all, pid_t command, long fields[FIELD_COUNT])
{
    for (struct dirent *entry = readdir(all); entry != NULL; entry = readdir(all)) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        if (process <= 1 || !read_fields(process, fields))
            continue;
        if (is_in_sandbox() || fields[FIELD_SESSION] == command || fields[FIELD_PARENT] == getpid())
            return process;
    }
    return 0;
}

Usage processes_measure(pid_t command)
{
    Usage usage = {0};
    DIR *all = opendir("/proc");
    if (all == NULL)
        return usage;

    long fields[FIELD_COUNT];
    while (next_process(all, command, fields) != 0) {
        for (int i = FIELD_USER_TIME; i <= FIELD_CHILDRENS_SYSTEM_TIME; i++)
            usage.cpu_seconds += (double)fields[i] / (double)sysconf(_SC_CLK_TCK);
        usage.memory_bytes += (double)fields[FIELD_RESIDENT_PAGES] * (double)getpagesize();
    }
    closedir(all);
    return usage;
}

/* Finds those that have left the command's process group. */
static void kill_strays(pid_t command)
{
    DIR *all = opendir("/proc");
    if (all == NULL)
        return;

    long fields[FIELD_COUNT];
    pid_t process = next_process(all, command, fields);
    while (process != 0) {
        kill(process, SIGKILL);
        process = next_process(all, command, fields);
    }
    closedir(all);
}

void processes_kill(pid_t command)
{
    if (is_in_sandbox())
        kill(-1, SIGKILL);
    else
        kill(-command, SIGKILL);

    /* Each death may hand us more orphans. waitpid fails when no child is left. */
    for (;;) {
        pid_t dead = waitpid(-1, NULL, WNOHANG);
        if (dead < 0)
            return;

        bool others_live = dead == 0;
        if (others_live) {
            kill_strays(command);
            waitpid(-1, NULL, 0);
        }
    }
}
