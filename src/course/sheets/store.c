#include "course/sheets/store.h"

#include <string.h>

/* A line's remarks, and the phrases that they were made from. */
enum { WORDS_OF_A_LINE = 3000 };

static void free_question(void *question)
{
    question_free(question);
}

Store store_start(Sheet *sheet)
{
    return (Store){.sheet = sheet,
                   .runs = g_array_new(FALSE, FALSE, sizeof(Run)),
                   .questions =
                       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_question)};
}

void store_end(Store *store)
{
    g_array_unref(store->runs);
    g_hash_table_unref(store->questions);
}

static size_t size_of_trace(const Trace *trace)
{
    size_t bytes = (size_t)trace_node_count(trace) * sizeof(Node);
    bytes += (size_t)trace->event_count * sizeof(Event);
    bytes += (size_t)trace_frame_count(trace) * sizeof(Frame);
    for (int i = 0; i < trace->listing_lines; i++)
        bytes += sizeof(char *) + strlen(trace->listing[i]);
    return bytes;
}

const Trace *store_trace(Store *store, const Run *run)
{
    for (guint i = 0; i < store->runs->len; i++)
        if (run_equal(&g_array_index(store->runs, Run, i), run))
            return store->sheet->traces->pdata[i];

    Trace *trace = run_record(run, NULL);
    g_array_append_val(store->runs, *run);
    g_ptr_array_add(store->sheet->traces, trace);
    store->bytes += size_of_trace(trace);
    return trace;
}

Question *store_question(Store *store, const QuestionKind *kind, const Trace *trace, Count position,
                         Support support)
{
    Narrator narrator = {.pool = store->sheet->pool, .trace = trace};
    if (kind->is_authored)
        return question_new(kind, narrator, position, support);

    g_autofree char *key = g_strdup_printf("%p %s %s %d", (const void *)trace, kind->name,
                                           pool_count(narrator.pool, position), (int)support);
    Question *posed = g_hash_table_lookup(store->questions, key);
    if (posed == NULL) {
        posed = question_new(kind, narrator, position, support);
        g_hash_table_insert(store->questions, g_steal_pointer(&key), posed);
        store->bytes += posed->lines->len * (sizeof(Line) + WORDS_OF_A_LINE);
    }

    Question *question = g_memdup2(posed, sizeof *posed);
    g_array_ref(question->lines);
    return question;
}
