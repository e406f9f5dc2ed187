/* Empties lines, and reads the program again to see whether it still does the same. */
#include "front/web/excerpt.h"

#include "front/web/engine/recorded_trace.h"

/* The size at which runs are compared: enough to pass any base case. */
#define TRIAL_DISKS "4"

typedef struct {
    GStrv lines;
    int count;
    bool *is_shown, *is_emptied; /* by index */
    GPtrArray *functions;        /* that are picked from it; an empty name for none */
    char *behaviour;
    int trials_left;
} Excerpt;

static Trace *trial_run(Program *program)
{
    Run run;
    RunOptions options = {.value[RUN_DISKS] = TRIAL_DISKS, .program = program};
    HanoiError ignored = {0};
    return run_resolve(&options, &run, &ignored) ? run_record(&run, &ignored) : NULL;
}

static char *excerpt_text(const Excerpt *excerpt)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < excerpt->count; i++)
        g_string_append_printf(text, "%s\n", excerpt->is_emptied[i] ? "" : excerpt->lines[i]);
    return g_string_free(text, FALSE);
}

/* All that its functions now do, as text to compare. */
static char *behaviour_of(const Excerpt *excerpt)
{
    g_autofree char *text = excerpt_text(excerpt);
    GString *json = g_string_new(NULL);
    for (guint i = 0; i < excerpt->functions->len; i++) {
        const char *function = excerpt->functions->pdata[i];
        ReaderError ignored = {0};
        Program *program = program_read(text, *function != '\0' ? function : NULL, &ignored);
        if (program == NULL)
            continue;

        Trace *trace = trial_run(program);
        if (trace != NULL) {
            recorded_trace_put_run(json, trace);
            g_string_append(json, trace->language);
        }
        trace_free(trace);
        program_free(program);
    }
    return g_string_free(json, FALSE);
}

/* Empties the lines from first to before end that are not shown, unless that changes anything. */
static bool try_to_empty(Excerpt *excerpt, int first, int end)
{
    g_autofree bool *before = g_memdup2(excerpt->is_emptied, (size_t)excerpt->count * sizeof(bool));
    bool has_changed = false;
    for (int i = first; i < end; i++) {
        if (!excerpt->is_shown[i] && !excerpt->is_emptied[i]) {
            excerpt->is_emptied[i] = true;
            has_changed = true;
        }
    }
    if (!has_changed)
        return true;

    excerpt->trials_left--;
    g_autofree char *behaviour = behaviour_of(excerpt);
    if (g_str_equal(behaviour, excerpt->behaviour))
        return true;

    for (int i = first; i < end; i++)
        excerpt->is_emptied[i] = before[i];
    return false;
}

static void empty_what_can_be(Excerpt *excerpt, int first, int end)
{
    if (excerpt->trials_left <= 0 || try_to_empty(excerpt, first, end) || end - first == 1)
        return;

    int middle = (first + end) / 2;
    empty_what_can_be(excerpt, middle, end);
    empty_what_can_be(excerpt, first, middle);
}

static void add_function(Excerpt *excerpt, Program *program, const char *function)
{
    if (excerpt->lines == NULL) {
        excerpt->lines = g_strsplit(program_outline(program)->text, "\n", -1);
        excerpt->count = (int)g_strv_length(excerpt->lines);
        excerpt->is_shown = g_new0(bool, (size_t)excerpt->count);
        excerpt->is_emptied = g_new0(bool, (size_t)excerpt->count);
    }
    strings_add(excerpt->functions, function);

    g_autoptr(Trace) trace = trial_run(program);
    if (trace == NULL)
        return;
    g_autofree bool *is_shown = lines_shown(trace);
    for (int i = 0; i < MIN(excerpt->count, trace->listing_lines); i++)
        if (is_shown[i + 1])
            excerpt->is_shown[i] = true;
}

char *program_excerpt(const ProgramCache *cache, const char *path)
{
    enum { MOST_TRIALS = 1000 };
    g_autoptr(GPtrArray) functions = g_ptr_array_new();
    Excerpt excerpt = {.functions = functions, .trials_left = MOST_TRIALS};

    /* The cache's key is the path, a line break, and any function. */
    g_autofree char *prefix = g_strconcat(path, "\n", NULL);
    GHashTableIter programs;
    void *key = NULL;
    void *program = NULL;
    g_hash_table_iter_init(&programs, cache->programs);
    while (g_hash_table_iter_next(&programs, &key, &program))
        if (g_str_has_prefix(key, prefix))
            add_function(&excerpt, program, (char *)key + strlen(prefix));
    if (excerpt.lines == NULL)
        return NULL;

    /* If it cannot be followed at this size, nothing tells which lines it needs. */
    excerpt.behaviour = behaviour_of(&excerpt);
    char *text = NULL;
    if (*excerpt.behaviour != '\0') {
        empty_what_can_be(&excerpt, 0, excerpt.count);
        text = excerpt_text(&excerpt);
    }

    g_free(excerpt.behaviour);
    g_free(excerpt.is_shown);
    g_free(excerpt.is_emptied);
    g_strfreev(excerpt.lines);
    return text;
}
