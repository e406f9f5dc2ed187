/* The traces and questions that a sheet has made so far. */
#include "course/sheets/cache.h"

#include <string.h>

/* A line's remarks, and the phrases that they were made from. */
enum { TEXT_BYTES_PER_LINE = 3000 };

static void free_question(void *question)
{
    question_free(question);
}

SheetCache sheet_cache_start(Sheet *sheet)
{
    return (SheetCache){
        .sheet = sheet,
        .runs = g_array_new(FALSE, FALSE, sizeof(Run)),
        .questions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_question),
    };
}

void sheet_cache_end(SheetCache *cache)
{
    g_array_unref(cache->runs);
    g_hash_table_unref(cache->questions);
}

const Trace *sheet_cache_trace(SheetCache *cache, const Run *run)
{
    for (guint i = 0; i < cache->runs->len; i++)
        if (run_equal(&g_array_index(cache->runs, Run, i), run))
            return cache->sheet->traces->pdata[i];

    Trace *trace = run_record(run, NULL);
    g_array_append_val(cache->runs, *run);
    g_ptr_array_add(cache->sheet->traces, trace);
    cache->bytes += trace_bytes(trace);
    return trace;
}

Question *sheet_cache_question(SheetCache *cache, const QuestionKind *kind, const Trace *trace,
                               Count position, Support support)
{
    Narrator narrator = {.pool = cache->sheet->pool, .trace = trace};
    if (kind->is_authored)
        return question_new(kind, narrator, position, support);

    g_autofree char *key = g_strdup_printf("%p %s %s %d", (const void *)trace, kind->name,
                                           pool_count(narrator.pool, position), (int)support);
    Question *posed = g_hash_table_lookup(cache->questions, key);
    if (posed == NULL) {
        posed = question_new(kind, narrator, position, support);
        g_hash_table_insert(cache->questions, g_steal_pointer(&key), posed);
        cache->bytes += posed->lines->len * (sizeof(Line) + TEXT_BYTES_PER_LINE);
    }

    /* The copy has words of its own, but shares the lines. */
    Question *question = g_memdup2(posed, sizeof *posed);
    g_array_ref(question->lines);
    return question;
}
