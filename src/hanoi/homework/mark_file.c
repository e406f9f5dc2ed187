/* Gets the text out of a file, and marks it as a program, as a list, or as neither. */
#include "hanoi/homework/mark_file.h"

#include <string.h>

#include "hanoi/homework/code.h"
#include "hanoi/homework/contents.h"
#include "hanoi/homework/html.h"
#include "hanoi/homework/listing.h"
#include "hanoi/homework/word.h"
#include "hanoi/movelist/plausible.h"
#include "hanoi/movelist/prose.h"

enum { LONGEST_HAND_WRITTEN_SCRIPT = 1 << 16 };

static const char WORDS_OF_THE_PUZZLE[] = "(?i)hanoi|hannuo|汉诺|tower|\\bdis[ck]s?\\b|\\bpegs?\\b";
static const char MINIFIED_LINE[] = "^.{1000}";

/* ---- Text that holds a program ---- */

static Sources *sources_of(TextPool *pool, const DirEntry *entry, Dialect language,
                           const char *code)
{
    const char *name = pool_printf(pool, "program%s", language_extension(language));
    Sources *sources = sources_new(language);
    sources_add(sources, name, entry->label, code);
    return sources;
}

static Row *mark_code_in_report(Marker *marker, DirEntry *entry, Dialect language, const char *code,
                                const char *guess)
{
    g_autoptr(Sources) sources = sources_of(marker->pool, entry, language, code);
    Row *row = mark_program(marker, entry, sources, WORK_SOLVER_IN_REPORT, guess);
    row->reading = pool_then(marker->pool, SAY(marker->pool, MSG_READ_FROM_REPORT), row->reading);
    return row;
}

/* A report may quote parts of its program a second time, or give it in parts. So the longest whole
 * piece is tried, and then all the pieces together. */
static void mark_listing(Marker *marker, DirEntry *entry, const Listing *listing, const char *guess)
{
    const char *first_choice = listing->whole != NULL ? listing->whole : listing->all;
    Row *row = mark_code_in_report(marker, entry, listing->language, first_choice, guess);
    if (row->kind == VERDICT_BROKEN && listing->whole != NULL)
        row = mark_code_in_report(marker, entry, listing->language, listing->all, guess);

    if (row->kind == VERDICT_BROKEN && listing->pieces > 1)
        row_withdraw_verdict(marker->pool, row, SAY(marker->pool, MSG_REPORT_IN_PIECES));

    if (listing->had_curly_quotes)
        row->reading =
            pool_then(marker->pool, row->reading, SAY(marker->pool, MSG_READ_QUOTES_STRAIGHTENED));
}

static void mark_plain_program(Marker *marker, DirEntry *entry, const TextFile *file,
                               const char *text, Dialect language)
{
    g_autoptr(Sources) sources = sources_of(marker->pool, entry, language, text);
    if (entry->path != NULL)
        text_file_note_saved(file, sources_file(sources, 0));

    Work work = text_has_solver(text, language) ? WORK_SOLVER : WORK_PROGRAM;
    mark_program(marker, entry, sources, work, text_file_guess(file));
}

static bool is_document(const DirEntry *entry)
{
    return entry->kind == FILE_WORD || entry->kind == FILE_HTML;
}

/* False if it only quotes a line or two of code. */
static bool mark_if_program(Marker *marker, DirEntry *entry, TextFile *file, Dialect language)
{
    /* The first lines decide whether the rest is worth reading. */
    bool has_listing = false;
    bool may_hold_prose = entry->kind == FILE_TEXT || is_document(entry);
    if (may_hold_prose) {
        g_autofree char *start = text_file_start(file);
        g_autoptr(Listing) opening = listing_find(start);
        has_listing = opening != NULL;
        if (!has_listing && !lines_hold_a_solver(file->sample))
            return false;
    }

    HanoiError error = marker_new_error(marker);
    g_autofree char *text = text_file_read(file, &error);
    if (text == NULL) {
        mark_unreadable(marker, entry, WORK_PROGRAM, error.message);
        return true;
    }

    g_autoptr(Listing) listing = NULL;
    if (has_listing)
        listing = listing_find(text);

    if (listing != NULL && (listing->has_prose || is_document(entry))) {
        mark_listing(marker, entry, listing, text_file_guess(file));
    } else if (is_document(entry)) {
        mark_unreadable(marker, entry, WORK_PROGRAM, SAY(marker->pool, MSG_REPORT_CODE_UNCLEAR));
    } else {
        mark_plain_program(marker, entry, file, text, language);
    }
    return true;
}

/* ---- Any text ---- */

static bool is_binary(const TextFile *file)
{
    if (lines_are_whole(file->reader, NULL))
        return false;
    return file->saved == NULL || memchr(file->saved->data, '\0', file->saved->len) != NULL;
}

/* Whoever names a file is told why it gave no moves. Otherwise it is enough to say what it is. */
static void skip_without_moves(Marker *marker, DirEntry *entry, const char *why, Message what)
{
    if (entry->was_named)
        mark_skipped(marker, entry, why);
    else
        mark_skipped(marker, entry, SAY(marker->pool, what));
}

/* Only what is plainly something else is skipped. What may be a student's answer is unreadable, so
 * that someone looks at it. */
static void mark_without_moves(Marker *marker, DirEntry *entry, const TextFile *file,
                               const char *why)
{
    bool is_whole = lines_are_whole(file->reader, NULL);
    bool may_be_a_list = file->sample->len == 0 || lines_are_regular(file->sample);

    if (lines_hold_a_solver(file->sample))
        mark_unreadable(marker, entry, WORK_PROGRAM, why);
    else if (entry->kind == FILE_UNKNOWN && is_binary(file))
        skip_without_moves(marker, entry, why, MSG_SKIPPED_COMPILED);
    else if (!is_whole || (may_be_a_list && !is_document(entry)))
        mark_unreadable(marker, entry, WORK_UNKNOWN, why);
    else
        skip_without_moves(marker, entry, why, MSG_SKIPPED_NOTES);
}

void mark_text(Marker *marker, DirEntry *entry, FILE *stream)
{
    /* The text of a document has been decoded already. */
    const char *encoding = is_document(entry) ? NULL : marker->requirement.encoding;
    g_autoptr(TextFile) file = text_file_open(stream, encoding);
    if (!entry->was_named && marker->is_our_report(file->sample)) {
        entry->kind = FILE_OUR_REPORT;
        mark_skipped(marker, entry, SAY(marker->pool, MSG_SKIPPED_OUR_REPORT));
        return;
    }

    g_autofree char *start = text_file_start(file);
    Dialect language = dialect_of(start);
    if (language != DIALECT_NONE) {
        if (mark_if_program(marker, entry, file, language))
            return;
    }

    HanoiError error = marker_new_error(marker);
    if (mark_list(marker, entry, file, &error))
        return;

    mark_without_moves(marker, entry, file, error.message);
    note_reading(marker->pool, &marker->requirement, text_file_guess(file), entry->rows);
}

/* ---- Each kind of file ---- */

static void mark_document_text(Marker *marker, DirEntry *entry, char *text)
{
    FILE *stream = fmemopen(text, strlen(text), "r");
    mark_text(marker, entry, stream);
    fclose(stream);
}

static bool mark_word(Marker *marker, DirEntry *entry, HanoiError *error)
{
    g_autoptr(GBytes) bytes = entry_read(entry, error);
    if (bytes == NULL)
        return false;

    g_autofree char *text = word_text(bytes, &marker->allowance, error);
    if (text == NULL)
        return false;

    mark_document_text(marker, entry, text);
    return true;
}

/* Many pages carry scripts that an editor put there, for formulas or for colouring code. */
static bool is_the_program(const GString *script)
{
    if (script->len > LONGEST_HAND_WRITTEN_SCRIPT)
        return false;
    if (text_matches(script->str, WORDS_OF_THE_PUZZLE))
        return true;
    if (text_matches(script->str, MINIFIED_LINE))
        return false;
    return text_has_solver(script->str, DIALECT_JAVASCRIPT);
}

static bool mark_html(Marker *marker, DirEntry *entry, HanoiError *error)
{
    const char *guess = NULL;
    g_autofree char *html = read_markup(marker, entry, &guess, error);
    if (html == NULL)
        return false;
    if (strstr(html, "<!-- Made by hanoi") != NULL) {
        mark_skipped(marker, entry, SAY(marker->pool, MSG_SKIPPED_OUR_REPORT));
        return true;
    }

    g_autoptr(GString) script = g_string_new(NULL);
    g_autofree char *text = text_of_html(html, script);
    if (is_the_program(script)) {
        g_autoptr(Sources) sources =
            sources_of(marker->pool, entry, DIALECT_JAVASCRIPT, script->str);
        mark_program(marker, entry, sources, WORK_SOLVER, guess);
        return true;
    }

    /* The text is UTF-8 already, so only here is the guess known. */
    mark_document_text(marker, entry, text);
    for (guint i = 0; i < entry->rows->len; i++)
        note_encoding(marker->pool, guess, &g_array_index(entry->rows, Row, i));
    return true;
}

static bool mark_stream(Marker *marker, DirEntry *entry, HanoiError *error)
{
    g_autoptr(Stream) stream = entry_stream(entry, error);
    if (stream == NULL)
        return false;

    mark_text(marker, entry, stream->file);
    return true;
}

/* False, with the reason, if it cannot be read. */
static bool mark_by_kind(Marker *marker, DirEntry *entry, HanoiError *error)
{
    static const Message reasons_to_skip[] = {
        [FILE_PICTURE] = MSG_SKIPPED_PICTURE,
        [FILE_DOCUMENT] = MSG_SKIPPED_DOCUMENT,
        [FILE_COMPILED] = MSG_SKIPPED_COMPILED,
        [FILE_PROJECT] = MSG_SKIPPED_PROJECT,
    };

    switch (entry->kind) {
    case FILE_WORD:
        return mark_word(marker, entry, error);
    case FILE_HTML:
        return mark_html(marker, entry, error);
    case FILE_OTHER_LANGUAGE:
        return FAIL(error, MSG_HANDIN_OTHER_LANGUAGE);
    case FILE_PICTURE:
    case FILE_DOCUMENT:
    case FILE_COMPILED:
    case FILE_PROJECT:
        mark_skipped(marker, entry, SAY(marker->pool, reasons_to_skip[entry->kind]));
        return true;
    default:
        return mark_stream(marker, entry, error);
    }
}

void mark_file(Marker *marker, DirEntry *entry)
{
    HanoiError error = marker_new_error(marker);
    Work work = entry->kind == FILE_OTHER_LANGUAGE ? WORK_PROGRAM : WORK_UNKNOWN;
    if (!mark_by_kind(marker, entry, &error))
        mark_unreadable(marker, entry, work, error.message);
}
