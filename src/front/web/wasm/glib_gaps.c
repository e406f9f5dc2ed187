/* What GLib's portable files need from its others, which want threads and an operating system. */
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* ---- Starting */

void g_quark_init(void);
void g_error_init(void);

gboolean g_mem_gc_friendly = FALSE;

__attribute__((constructor)) static void start_glib(void)
{
    g_quark_init();
    g_error_init();
}

/* ---- With one thread, there is nothing to lock. */

void g_mutex_lock(GMutex *mutex)
{
}
void g_mutex_unlock(GMutex *mutex)
{
}
void g_rw_lock_reader_lock(GRWLock *lock)
{
}
void g_rw_lock_reader_unlock(GRWLock *lock)
{
}

gboolean(g_once_init_enter)(volatile void *location)
{
    return *(volatile gsize *)location == 0;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    *(volatile gsize *)location = result;
}

int(g_atomic_int_get)(const volatile int *number)
{
    return *number;
}

int(g_atomic_int_add)(volatile int *number, int amount)
{
    int before = *number;
    *number += amount;
    return before;
}

void(g_atomic_int_inc)(volatile int *number)
{
    (*number)++;
}

gboolean(g_atomic_int_dec_and_test)(volatile int *number)
{
    (*number)--;
    return *number == 0;
}

gpointer(g_atomic_pointer_get)(const volatile void *location)
{
    return *(const volatile gpointer *)location;
}

void(g_atomic_pointer_set)(volatile void *location, gpointer value)
{
    *(volatile gpointer *)location = value;
}

/* ---- Memory */

gpointer g_slice_alloc(gsize size)
{
    return g_malloc(size);
}

gpointer g_slice_alloc0(gsize size)
{
    return g_malloc0(size);
}

void g_slice_free1(gsize size, gpointer block)
{
    g_free(block);
}

void g_slice_free_chain_with_offset(gsize size, gpointer block, gsize next_offset)
{
    while (block != NULL) {
        gpointer next = G_STRUCT_MEMBER(gpointer, block, next_offset);
        g_free(block);
        block = next;
    }
}

/* ---- Complaints go to the browser's console. abort() is a trap, which restarts the engine. */

void g_log(const char *domain, GLogLevelFlags level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);

    if (level & G_LOG_LEVEL_ERROR)
        abort();
}

void g_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
}

void g_return_if_fail_warning(const char *domain, const char *function, const char *expression)
{
    fprintf(stderr, "%s: %s is false", function, expression);
}

void g_warn_message(const char *domain, const char *file, int line, const char *function,
                    const char *expression)
{
    fprintf(stderr, "%s: unexpected state at line %d", function, line);
}

void g_assertion_message_expr(const char *domain, const char *file, int line, const char *function,
                              const char *expression)
{
    fprintf(stderr, "%s:%d: assertion failed", file, line);
    abort();
}

/* GLib keeps this one among its tools for testing. */
int g_strcmp0(const char *a, const char *b)
{
    if (a == NULL || b == NULL)
        return (a != NULL) - (b != NULL);
    return strcmp(a, b);
}

/* ---- The surroundings */

const char *glib_gettext(const char *text)
{
    return text;
}

gboolean g_get_console_charset(const char **charset)
{
    if (charset != NULL)
        *charset = "UTF-8";
    return TRUE;
}

gint64 g_get_monotonic_time(void)
{
    enum { NANOSECONDS_IN_MICROSECOND = 1000 };
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / NANOSECONDS_IN_MICROSECOND;
}

/* ---- GLib calls these functions' callbacks with an argument too many, and WebAssembly traps on
 * that. The linker sends each call of NAME to __wrap_NAME. */

static int compare_without_data(gconstpointer a, gconstpointer b, gpointer compare)
{
    return ((GCompareFunc)compare)(a, b);
}

static void free_without_data(gpointer item, gpointer free_item)
{
    ((GDestroyNotify)free_item)(item);
}

void __wrap_g_array_sort(GArray *array, GCompareFunc compare)
{
    g_array_sort_with_data(array, compare_without_data, compare);
}

void __wrap_g_ptr_array_sort(GPtrArray *array, GCompareFunc compare)
{
    g_ptr_array_sort_with_data(array, compare_without_data, compare);
}

void __wrap_g_list_free_full(GList *list, GDestroyNotify free_item)
{
    g_list_foreach(list, free_without_data, free_item);
    g_list_free(list);
}

void __wrap_g_slist_free_full(GSList *list, GDestroyNotify free_item)
{
    g_slist_foreach(list, free_without_data, free_item);
    g_slist_free(list);
}

void __wrap_g_queue_free_full(GQueue *queue, GDestroyNotify free_item)
{
    g_queue_foreach(queue, free_without_data, free_item);
    g_queue_free(queue);
}
