/* Makes a C or C++ program's stdin behave like a Windows keyboard, and marks where it runs dry. */
#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lang/run/guest/c_runtime.h"

/* A program may wait for a key after every move. One that waits far more is in a loop. */
enum { KEY_WAIT_DOUBT = 300, KEY_WAIT_LIMIT = 20000, SCANF_TARGET_LIMIT = 12 };

static void mark_no_input(void)
{
    static bool is_marked;
    if (!is_marked)
        dprintf(STDOUT_FILENO, NO_INPUT_MARK);
    is_marked = true;
}

static void count_key_wait(void)
{
    static int waits;
    waits++;
    if (waits == KEY_WAIT_DOUBT)
        mark_no_input();
    if (waits < KEY_WAIT_LIMIT)
        return;

    dprintf(STDERR_FILENO, "\n" NOTE_MARK "\tinput\t\t\n");
    _Exit(1);
}

PROVIDE(int, scanf, (const char *format, ...))
{
    va_list targets;
    va_start(targets, format);
    int count = vscanf(format, targets);
    va_end(targets);

    /* A pause such as scanf("%*c") has nothing to fill. */
    if (count <= 0 && strchr(format, '%') != NULL && strstr(format, "%*") == NULL)
        mark_no_input();
    return count;
}
PROVIDE_ALSO(__isoc99_scanf, scanf);
PROVIDE_ALSO(__isoc23_scanf, scanf);

/* Like scanf, but a size follows each target of %c, %s and %[. */
PROVIDE(int, scanf_s, (const char *format, ...))
{
    void *to[SCANF_TARGET_LIMIT] = {0};
    int count = 0;

    va_list arguments;
    va_start(arguments, format);
    const char *percent = strchr(format, '%');
    while (percent != NULL && count < SCANF_TARGET_LIMIT) {
        const char *conversion = percent + 1;
        conversion += strspn(conversion, "0123456789hlLjzt");
        if (*conversion == '\0')
            break;

        if (strchr("%*", *conversion) == NULL) {
            to[count] = va_arg(arguments, void *);
            count++;
        }
        if (strchr("cs[", *conversion) != NULL)
            (void)va_arg(arguments, unsigned);
        percent = strchr(conversion + 1, '%');
    }
    va_end(arguments);

    return provided_scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8],
                          to[9], to[10], to[11]);
}

/* C++'s cin reads through this. */
PROVIDE(int, getc, (FILE * stream))
{
    int character = getc_unlocked(stream);
    if (character == EOF && stream == stdin)
        mark_no_input();
    return character;
}

PROVIDE(int, getchar, (void))
{
    int character = getc_unlocked(stdin);
    if (character == EOF)
        count_key_wait();
    return character;
}

/* Nearly always "press any key", which must not eat the answer to the next question. */
PROVIDE(int, getch, (void))
{
    count_key_wait();
    return '\r';
}
PROVIDE_ALSO(_getch, getch);
PROVIDE_ALSO(getche, getch);
PROVIDE_ALSO(_getche, getch);

/* No key interrupts the moves, but a loop that waits for one soon ends. */
PROVIDE(int, kbhit, (void))
{
    static int looks;
    looks++;
    return looks % KEY_WAIT_DOUBT == 0;
}
PROVIDE_ALSO(_kbhit, kbhit);

PROVIDE(char *, fgets, (char *line, int size, FILE *stream))
{
    char *got = fgets_unlocked(line, size, stream);
    if (got == NULL && stream == stdin)
        mark_no_input();
    return got;
}

PROVIDE(char *, gets_s, (char *line, size_t size))
{
    if (provided_fgets(line, (int)size, stdin) == NULL)
        return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}

PROVIDE(char *, gets, (char *line))
{
    return provided_gets_s(line, BUFSIZ);
}

/* On Windows, fflush(stdin) and rewind(stdin) drop the rest of the line that was typed. */
static void drop_rest_of_line(void)
{
    if (ftell(stdin) <= 0 || fseek(stdin, -1, SEEK_CUR) != 0)
        return;

    int character = 0;
    while (character != '\n' && character != EOF)
        character = getc_unlocked(stdin);
}

PROVIDE(int, fflush, (FILE * stream))
{
    if (stream != stdin)
        return fflush_unlocked(stream);
    drop_rest_of_line();
    return 0;
}

PROVIDE(void, rewind, (FILE * stream))
{
    if (stream == stdin)
        drop_rest_of_line();
    else
        fseek(stream, 0, SEEK_SET);
    clearerr(stream);
}

/* C++'s ifstream opens its file through fopen64. */
PROVIDE(FILE *, fopen, (const char *path, const char *mode))
{
    FILE *(*library_fopen)(const char *, const char *);
    *(void **)&library_fopen = dlsym(RTLD_NEXT, "fopen64");

    FILE *file = library_fopen(path, mode);
    if (file == NULL && errno == ENOENT)
        dprintf(STDERR_FILENO, "\n" NOTE_MARK "\tfile\t\t%s\n", path);
    return file;
}
PROVIDE_ALSO(fopen64, fopen);

PROVIDE(int, fopen_s, (FILE * *file, const char *path, const char *mode))
{
    *file = provided_fopen(path, mode);
    return *file == NULL ? errno : 0;
}

/* Contest programs swap stdin and stdout for files. They keep ours instead. */
PROVIDE(FILE *, freopen, (const char *path, const char *mode, FILE *stream))
{
    (void)path;
    (void)mode;
    return stream;
}
