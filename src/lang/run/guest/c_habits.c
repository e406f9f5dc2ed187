/* Functions of Visual C++, Dev-C++ and Turbo C. Pauses, sleeps and colours do nothing. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "lang/run/guest/c_runtime.h"

/* It takes no notice of its arguments, so it can stand for any function. */
PROVIDE(long, system, (void))
{
    return 0;
}
PROVIDE_ALSO(sleep, system);
PROVIDE_ALSO(usleep, system);
PROVIDE_ALSO(nanosleep, system);
PROVIDE_ALSO(clock_nanosleep, system);
PROVIDE_ALSO(Sleep, system);
PROVIDE_ALSO(_sleep, system);
PROVIDE_ALSO(delay, system);
PROVIDE_ALSO(clrscr, system);
PROVIDE_ALSO(textcolor, system);
PROVIDE_ALSO(textbackground, system);
PROVIDE_ALSO(Beep, system);
PROVIDE_ALSO(GetStdHandle, system);
PROVIDE_ALSO(GetTickCount, system);
PROVIDE_ALSO(SetConsoleCP, system);
PROVIDE_ALSO(SetConsoleOutputCP, system);
PROVIDE_ALSO(SetConsoleTextAttribute, system);
PROVIDE_ALSO(SetConsoleTitle, system);
PROVIDE_ALSO(SetConsoleTitleA, system);

/* Each look at the clock puts it forward, which ends a loop that waits for it. */
PROVIDE(clock_t, clock, (void))
{
    static clock_t ticks;
    ticks += CLOCKS_PER_SEC / 1000;
    return ticks;
}

PROVIDE(int, printf_s, (const char *format, ...))
{
    va_list values;
    va_start(values, format);
    int count = vprintf(format, values);
    va_end(values);
    return count;
}
PROVIDE_ALSO(cprintf, printf_s);

PROVIDE(int, sprintf_s, (char *text, size_t size, const char *format, ...))
{
    va_list values;
    va_start(values, format);
    int count = vsnprintf(text, size, format, values);
    va_end(values);
    return count;
}

PROVIDE(int, strcpy_s, (char *to, size_t size, const char *from))
{
    snprintf(to, size, "%s", from);
    return 0;
}

PROVIDE(int, strcat_s, (char *to, size_t size, const char *from))
{
    size_t length = strlen(to);
    return provided_strcpy_s(to + length, size - length, from);
}
