/* Source files and notebooks: each program that they make gets one row, in the file that starts it.
 */
#include <string.h>

#include "hanoi/homework/code.h"
#include "hanoi/homework/link.h"
#include "hanoi/homework/marker.h"

/* What no list of moves holds, though a program that only prints one does. */
static const char SIGNS_OF_CODE[] = "\\b(?:print\\w*|puts|cout|console|def|function|return|import|"
                                    "include|define)\\b|[{}]|= *[\\[\"']";

static char *path_within(const DirEntry *root, const DirEntry *entry)
{
    if (entry == root || entry->parent == root)
        return g_strdup(entry->name);

    g_autofree char *folder = path_within(root, entry->parent);
    return g_build_filename(folder, entry->name, NULL);
}

static bool load_notebook(Marker *marker, Module *module, HanoiError *error)
{
    g_autofree char *json = read_markup(marker, module->entry, &module->guess, error);
    module->notebook = json != NULL ? notebook_read(json, error) : NULL;
    if (module->notebook == NULL)
        return false;

    module->language = module->notebook->language;
    module->file.text = g_strdup(module->notebook->code->str);

    /* lab_ipynb.py, since there may be a lab.py too. */
    g_autofree char *name = module->file.name;
    *strrchr(name, '.') = '_';
    module->file.name = g_strconcat(name, language_extension(module->language), NULL);
    return true;
}

/* False also for a list of moves under a program's name, which gets its rows here. */
static bool load_source(Marker *marker, Module *module, HanoiError *error)
{
    DirEntry *entry = module->entry;
    g_autoptr(Stream) stream = entry_stream(entry, error);
    if (stream == NULL)
        return false;

    g_autoptr(TextFile) file = text_file_open(stream->file, marker->requirement.encoding);
    g_autofree char *start = text_file_start(file);
    bool may_be_a_list = !text_matches(start, SIGNS_OF_CODE) && dialect_of(start) == DIALECT_NONE;
    if (may_be_a_list && mark_list(marker, entry, file, error))
        return false;

    module->file.text = text_file_read(file, error);
    if (module->file.text == NULL)
        return false;

    module->guess = text_file_guess(file);
    if (entry->path != NULL)
        text_file_note_saved(file, &module->file);

    module->language = language_of_name(entry->name);
    if (entry->kind == FILE_HEADER)
        module->language = dialect_of(start) == DIALECT_CPP ? DIALECT_CPP : DIALECT_C;
    return true;
}

/* NULL once the entry has its row. */
static Module *load_module(Marker *marker, DirEntry *entry, const DirEntry *root)
{
    HanoiError error = {.language = marker->pool->text_options.language};
    Module *module = g_new0(Module, 1);
    module->entry = entry;
    module->file.name = path_within(root, entry);

    bool is_loaded = entry->kind == FILE_NOTEBOOK ? load_notebook(marker, module, &error)
                                                  : load_source(marker, module, &error);
    if (is_loaded)
        module_scan(module);
    else if (entry->rows == NULL)
        mark_unreadable(marker, entry, WORK_PROGRAM, error.message);

    /* Tests use the student's program, but are not where it starts. */
    if (is_loaded && module->is_test && !entry->was_named)
        mark_skipped(marker, entry, SAY(marker->pool, MSG_SKIPPED_TESTS));

    if (entry->rows != NULL)
        g_clear_pointer(&module, module_free);
    return module;
}

static void note_cell(TextPool *pool, const Linked *linked, const Notebook *notebook, Row *row)
{
    row->reading = pool_then(pool, SAY(pool, MSG_READ_FROM_NOTEBOOK), row->reading);

    int line = row->mistake_line;
    if (line == 0 && row->kind == VERDICT_UNREADABLE)
        line = (int)row->line;

    /* With other files, the line may be in one of those. */
    if (line == 0 || linked->modules->len > 1)
        return;

    CodeCell cell = notebook_cell_at(notebook, line);
    row->message =
        pool_then(pool, row->message,
                  SAY(pool, MSG_NOTEBOOK_PLACE, NUMBER("line", line), NUMBER("cell", cell.number),
                      NUMBER("own", line - cell.first_line + 1)));
}

static void note_other_files(TextPool *pool, const Linked *linked, Row *row)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 1; i < linked->modules->len; i++) {
        const Module *module = linked->modules->pdata[i];
        if (!g_ptr_array_find(names, module->file.name, NULL))
            strings_add(names, module->file.name);
    }
    if (names->len == 0)
        return;

    const char *list = pool_list(pool, (const char *const *)names->pdata, (int)names->len);
    row->reading =
        pool_then(pool, SAY(pool, MSG_READ_WITH_FILES, TEXT("files", list)), row->reading);
}

/* A program must not fail for lack of a file that we kept from it. */
static void note_withheld_file(TextPool *pool, const Module *start, const Sources *sources,
                               Row *row)
{
    if (verdict_passes(row->kind) || (verdict_fails(row->kind) && row->kind != VERDICT_BROKEN))
        return;

    g_autofree char *withheld = module_find_withheld(start, sources);
    if (withheld == NULL)
        return;

    Message why = start->entry->was_named ? MSG_HANDIN_FILE_NOT_NAMED : MSG_HANDIN_FILE_WITHHELD;
    row->message = "";
    row->details = "";
    row->mistake_line = 0;
    row_withdraw_verdict(pool, row, SAY(pool, why, TYPED("file", withheld)));
}

static void mark_linked(Marker *marker, const Linked *linked)
{
    TextPool *pool = marker->pool;
    const Module *start = linked->modules->pdata[0];
    DirEntry *entry = start->entry;
    bool has_solver = false;
    for (guint i = 0; i < linked->modules->len; i++) {
        const Module *module = linked->modules->pdata[i];
        has_solver = has_solver || module->has_solver;
    }

    bool is_helper = entry->kind == FILE_HEADER || strcmp(entry->name, "__init__.py") == 0;
    if (is_helper && !start->has_solver) {
        mark_skipped(marker, entry, SAY(pool, MSG_SKIPPED_UNUSED));
        return;
    }
    if (start->file.text[strspn(start->file.text, " \t\n")] == '\0') {
        mark_unreadable(marker, entry, WORK_UNKNOWN, SAY(pool, MSG_LIST_IS_EMPTY));
        return;
    }

    g_autoptr(Sources) sources = linked_sources(linked);
    Work work = has_solver ? WORK_SOLVER : WORK_PROGRAM;
    Row *row = mark_program(marker, entry, sources, work, start->guess);
    note_withheld_file(pool, start, sources, row);
    note_other_files(pool, linked, row);
    if (start->notebook != NULL)
        note_cell(pool, linked, start->notebook, row);
}

static void free_module(void *module)
{
    module_free(module);
}

void mark_sources(Marker *marker, const GPtrArray *entries, const DirEntry *root)
{
    g_autoptr(GPtrArray) modules = g_ptr_array_new_with_free_func(free_module);
    for (guint i = 0; i < entries->len; i++) {
        Module *module = load_module(marker, entries->pdata[i], root);
        if (module != NULL)
            g_ptr_array_add(modules, module);
    }

    g_autoptr(GPtrArray) programs = link_programs(modules);
    for (guint i = 0; i < programs->len; i++)
        mark_linked(marker, programs->pdata[i]);
}
