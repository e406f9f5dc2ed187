/* Stands in for the usual ways to print, to learn which line prints. cout uses fwrite and putc. */
#include <stdarg.h>
#include <stdio.h>

#include "lang/run/guest/c_runtime.h"
#include "lang/run/guest/native/basics.h"
#include "lang/run/guest/native/calls.h"

/* Returns the result that it is given. */
static int after_printing(FILE *stream, int result)
{
    if (stream == stdout)
        calls_note_printing();
    return result;
}

EXPORT PROVIDE(int, vprintf, (const char *format, va_list values))
{
    return after_printing(stdout, vfprintf(stdout, format, values));
}

EXPORT PROVIDE(int, printf, (const char *format, ...))
{
    va_list values;
    va_start(values, format);
    int count = vfprintf(stdout, format, values);
    va_end(values);
    return after_printing(stdout, count);
}

EXPORT PROVIDE(int, fprintf, (FILE * stream, const char *format, ...))
{
    va_list values;
    va_start(values, format);
    int count = vfprintf(stream, format, values);
    va_end(values);
    return after_printing(stream, count);
}

EXPORT PROVIDE(int, fputs, (const char *text, FILE *stream))
{
    return after_printing(stream, fputs_unlocked(text, stream));
}

EXPORT PROVIDE(int, puts, (const char *text))
{
    fputs_unlocked(text, stdout);
    return after_printing(stdout, fputs_unlocked("\n", stdout));
}

EXPORT PROVIDE(int, putc, (int character, FILE *stream))
{
    return after_printing(stream, putc_unlocked(character, stream));
}

EXPORT PROVIDE(int, fputc, (int character, FILE *stream))
{
    return provided_putc(character, stream);
}

EXPORT PROVIDE(int, putchar, (int character))
{
    return provided_putc(character, stdout);
}

EXPORT PROVIDE(size_t, fwrite, (const void *items, size_t size, size_t count, FILE *stream))
{
    size_t written = fwrite_unlocked(items, size, count, stream);
    after_printing(stream, 0);
    return written;
}
