/* Loads each file as a module, links the modules into programs, and marks each of those. */
#include "hanoi/homework/mark_sources.h"

#include <string.h>

#include "files/decode.h"
#include "hanoi/homework/code.h"
#include "hanoi/homework/contents.h"
#include "hanoi/homework/link.h"

/* What no list of moves holds, though a program that only prints one does. */
static const char SIGNS_OF_CODE[] = "\\b(?:print\\w*|puts|cout|console|def|function|return|import|"
                                    "include|define)\\b|[{}]|= *[\\[\"']";

/* ---- Loading ---- */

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
    if (json == NULL)
        return false;

    module->notebook = notebook_read(json, error);
    if (module->notebook == NULL)
        return false;

    module->language = module->notebook->language;
    module->file.text = g_strdup(module->notebook->code->str);

    /* lab_ipynb.py, since there may be a lab.py too. */
    g_autofree char *name = module->file.name;
    char *last_dot = strrchr(name, '.');
    *last_dot = '_';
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
    if (may_be_a_list) {
        if (mark_list(marker, entry, file, error))
            return false;
    }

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
    HanoiError error = marker_new_error(marker);
    g_autofree char *path = path_within(root, entry);
    g_autoptr(Module) module = module_new(entry, path);

    bool is_loaded = false;
    if (entry->kind == FILE_NOTEBOOK)
        is_loaded = load_notebook(marker, module, &error);
    else
        is_loaded = load_source(marker, module, &error);
    if (!is_loaded) {
        if (entry->rows == NULL)
            mark_unreadable(marker, entry, WORK_PROGRAM, error.message);
        return NULL;
    }

    /* Tests use the student's program, but are not where it starts. */
    module_scan(module);
    if (module->is_test && !entry->was_named) {
        mark_skipped(marker, entry, SAY(marker->pool, MSG_SKIPPED_TESTS));
        return NULL;
    }
    return g_steal_pointer(&module);
}

/* ---- Marking ---- */

static void note_cell(TextPool *pool, const LinkedProgram *program, const Notebook *notebook,
                      Row *row)
{
    row->reading = pool_then(pool, SAY(pool, MSG_READ_FROM_NOTEBOOK), row->reading);

    int line = row->mistake_line;
    if (line == 0 && row->kind == VERDICT_UNREADABLE)
        line = (int)row->line;

    /* With other files, the line may be in one of those. */
    if (line == 0 || program->modules->len > 1)
        return;

    CodeCell cell = notebook_cell_at(notebook, line);
    const char *place = SAY(pool, MSG_NOTEBOOK_PLACE, NUMBER("line", line),
                            NUMBER("cell", cell.number), NUMBER("own", line - cell.first_line + 1));
    row->message = pool_then(pool, row->message, place);
}

static void note_other_files(TextPool *pool, const LinkedProgram *program, Row *row)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 1; i < program->modules->len; i++) {
        const Module *module = program->modules->pdata[i];
        if (!g_ptr_array_find(names, module->file.name, NULL))
            strings_add(names, module->file.name);
    }
    if (names->len == 0)
        return;

    const char *list = pool_list_strings(pool, names);
    row->reading =
        pool_then(pool, SAY(pool, MSG_READ_WITH_FILES, TEXT("files", list)), row->reading);
}

/* Python 3 takes a file for UTF-8, unless one of its first two lines names another encoding. */
static void note_undeclared_encoding(TextPool *pool, const Module *start, Row *row)
{
    if (start->language != DIALECT_PYTHON || start->notebook != NULL || start->guess == NULL)
        return;

    bool was_converted = decode_note(pool, row->file, start->guess) != NULL;
    bool is_declared = text_matches(start->file.text, "\\A(?:.*\\n)?[ \\t]*#.*coding[:=]");
    if (was_converted && !is_declared)
        row->reading = pool_then(pool, row->reading, SAY(pool, MSG_READ_PYTHON_CONVERTED));
}

/* A program must not fail for lack of a file that we kept from it. */
static void note_withheld_file(TextPool *pool, const Module *start, const Sources *sources,
                               Row *row)
{
    bool fails_by_its_moves = verdict_fails(row->kind) && row->kind != VERDICT_BROKEN;
    if (verdict_passes(row->kind) || fails_by_its_moves)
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

static bool holds_a_solver(const LinkedProgram *program)
{
    for (guint i = 0; i < program->modules->len; i++) {
        const Module *module = program->modules->pdata[i];
        if (module->has_solver)
            return true;
    }
    return false;
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\n")] == '\0';
}

static void mark_linked_program(Marker *marker, const LinkedProgram *program)
{
    TextPool *pool = marker->pool;
    const Module *start = linked_program_start(program);
    DirEntry *entry = start->entry;

    bool is_helper = entry->kind == FILE_HEADER || strcmp(entry->name, "__init__.py") == 0;
    if (is_helper && !start->has_solver) {
        mark_skipped(marker, entry, SAY(pool, MSG_SKIPPED_UNUSED));
        return;
    }
    if (is_blank(start->file.text)) {
        mark_unreadable(marker, entry, WORK_UNKNOWN, SAY(pool, MSG_LIST_IS_EMPTY));
        return;
    }

    g_autoptr(Sources) sources = linked_program_sources(program);
    Work work = holds_a_solver(program) ? WORK_SOLVER : WORK_PROGRAM;
    Row *row = mark_program(marker, entry, sources, work, start->guess);

    note_withheld_file(pool, start, sources, row);
    note_other_files(pool, program, row);
    note_undeclared_encoding(pool, start, row);
    if (start->notebook != NULL)
        note_cell(pool, program, start->notebook, row);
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
        mark_linked_program(marker, programs->pdata[i]);
}
