/*
 * Linked into every program that `make sanitize` builds. It is compiled in, and not set in the
 * environment, so that no test can turn it off by accident.
 */
#include <gvc.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>

/* The linker sends our calls of gvLayout here. */
int lay_out_excused(GVC_t *context, graph_t *graph, const char *engine) __asm__("__wrap_gvLayout");
/* Weak, since the tools and the tests of the engine are linked without Graphviz. */
int lay_out(GVC_t *context, graph_t *graph, const char *engine) __asm__("__real_gvLayout")
    __attribute__((weak));

const char *address_options(void) __asm__("__asan_default_options");
const char *behaviour_options(void) __asm__("__ubsan_default_options");

/* The usual status is 1, which from hanoi means "this solution is wrong". Looking up the names of
 * functions doubles the time of every drawing; run a failed command with ASAN_OPTIONS=symbolize=1.
 */
const char *address_options(void)
{
    return "exitcode=99:symbolize=0:quarantine_size_mb=32";
}

const char *behaviour_options(void)
{
    return "exitcode=99:print_stacktrace=1";
}

/* Graphviz leaks through GLib as it measures text. A line in leaks.supp could tell those leaks from
 * ours only by unwinding the whole stack at every malloc, which makes drawing 40 times slower. */
int lay_out_excused(GVC_t *context, graph_t *graph, const char *engine)
{
    __lsan_disable();
    int status = lay_out(context, graph, engine);
    __lsan_enable();
    return status;
}

/* For the test that a leak does fail a test. */
__attribute__((constructor)) static void plant_leak(void)
{
    enum { BLOCKS = 10 };
    static void *volatile last;

    for (int i = 0; getenv("HANOI_PLANT_LEAK") != NULL && i < BLOCKS; i++)
        last = malloc(sizeof last);
}
