/* Names built-in things, and carries the rest. It holds no path of the teacher's machine. */
#include "front/web/packing.h"

#include "base/json_writer.h"
#include "front/web/engine/address.h"
#include "front/web/engine/recorded_trace.h"
#include "front/web/excerpt.h"
#include "listings/language.h"
#include "messages/error.h"

static const char *without_folder(TextPool *pool, const char *path)
{
    return pool_keep(pool, g_path_get_basename(path));
}

static void put_run(GString *json, TextPool *pool, const char *key, RunOptions options)
{
    const char **value = options.value;
    if (value[RUN_CODE] != NULL)
        value[RUN_CODE] = without_folder(pool, value[RUN_CODE]);
    if (value[RUN_CODE_LANG] != NULL)
        value[RUN_CODE_LANG] = code_language_name(code_language_named(value[RUN_CODE_LANG]));

    json_open(json, key, '{');
    for (RunOption option = 0; option < RUN_OPTION_COUNT; option++)
        if (value[option] != NULL)
            json_put_text(json, run_option_name(option), value[option]);
    json_close(json, '}');
}

static bool put_program(GString *json, const char *key, const ProgramCache *cache, const char *path,
                        HanoiError *error)
{
    g_autofree char *text = program_excerpt(cache, path);
    if (text == NULL || g_hash_table_size(cache->runnables) > 0)
        return FAIL(error, MSG_WEB_CANNOT_RUN, TYPED("path", path));

    json_put_text(json, key, text);
    return true;
}

static bool add_lesson(GString *json, const char *name, const Lesson *lesson, HanoiError *error)
{
    json_open(json, NULL, '{');
    json_put_text(json, "name", name);
    if (lesson->text != NULL)
        json_put_text(json, "text", lesson->text);

    json_open(json, "programs", '{');
    GHashTableIter programs;
    void *written = NULL;
    void *path = NULL;
    g_hash_table_iter_init(&programs, lesson->program_paths);
    while (g_hash_table_iter_next(&programs, &written, &path))
        if (!put_program(json, written, lesson->program_cache, path, error))
            return false;

    json_close(json, '}');
    json_close(json, '}');
    return true;
}

static bool put_lessons(GString *json, TextPool *pool, const PageOptions *page, HanoiError *error)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    json_open(json, "lessons", '[');
    for (guint i = 0; i < page->lessons->len; i++) {
        const Lesson *lesson = page->lessons->pdata[i];
        const char *name = without_folder(pool, lesson->path);
        if (!g_hash_table_add(names, (void *)name))
            return FAIL(error, MSG_WEB_SAME_NAME, TYPED("name", name));
        if (!add_lesson(json, name, lesson, error))
            return false;
    }
    json_close(json, ']');

    const char *code = page->changes.value[RUN_CODE];
    put_run(json, pool, "run", page->changes);
    return code == NULL || put_program(json, "program", page->program_cache, code, error);
}

/* The page has only the trace, so the cause of a failure is worked out here. */
static void put_blame(GString *json, const Run *run, const Trace *trace)
{
    if (run->program == NULL || trace_outcome(trace) == HANOI_SOLVED)
        return;

    int line = 0;
    json_put_number(json, "mistake", (int)program_mistake(run->program, trace, &line));
    json_put_number(json, "mistake_line", line);
}

static void put_first_run(GString *json, TextPool *pool, const PageOptions *page)
{
    if (page->run->code == NULL) {
        put_run(json, pool, "first_run", run_describe(pool, page->run));
        return;
    }

    put_blame(json, page->run, page->trace);
    json_open(json, "trace", '{');
    recorded_trace_put_run(json, page->trace);
    recorded_trace_put_listing(json, page->trace);
    json_close(json, '}');
}

static void put_opening(GString *json, TextPool *pool, const PageOptions *page)
{
    Address *address = address_new(pool);
    if (page->lessons->len == 1) {
        const Lesson *lesson = page->lessons->pdata[0];
        address_add_part(address, "lesson");
        address_add_part(address, without_folder(pool, lesson->path));
    } else if (page->lessons->len == 0 && page->run != NULL) {
        address_add_part(address, "step");
        address_add_part(address, CONCAT(pool, "step:", pool_count(pool, page->step)));
    }
    json_put_text(json, "opens", address_text(address));
}

char *pack_cargo(const PageOptions *page, HanoiError *error)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = page->language});
    g_autoptr(GString) json = g_string_new("{");
    json_put_text(json, "language", page->language == HANOI_CHINESE ? "zh" : "en");
    json_put_flag(json, "no_fix", page->no_fix);
    if (page->title != NULL)
        json_put_text(json, "title", page->title);

    put_opening(json, pool, page);
    if (page->run != NULL)
        put_first_run(json, pool, page);
    if (!put_lessons(json, pool, page, error))
        return NULL;
    json_close(json, '}');

    if (json->len > MAX_PAGE_DATA_BYTES) {
        FAIL(error, MSG_WEB_TOO_LARGE, NUMBER("limit", MAX_PAGE_DATA_BYTES / MEBIBYTE));
        return NULL;
    }
    return g_string_free(g_steal_pointer(&json), FALSE);
}
