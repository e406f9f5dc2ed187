/* Makes a student of each row of a class list, and refuses a row that is unclear. */
#include "course/sheets/roster.h"

#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "course/sheets/roster_columns.h"
#include "messages/error.h"

enum { LONGEST_NAME = 100, LONGEST_ID = 40 }; /* in characters */

/* ---- One row ---- */

static bool starts_with_han(const char *text)
{
    return text_is_han(g_utf8_get_char(text));
}

static const char *join_name(TextPool *pool, const char *family, const char *given)
{
    if (*family == '\0' || *given == '\0' || (starts_with_han(family) && starts_with_han(given)))
        return pool_printf(pool, "%s%s", family, given);
    return pool_printf(pool, "%s %s", given, family);
}

static const char *name_in(TextPool *pool, const RosterColumns *columns, const TableRow *row)
{
    const char *name = row_cell(row, columns->name);
    const char *family = row_cell(row, columns->family);
    const char *given = row_cell(row, columns->given);
    if (*name == '\0')
        return join_name(pool, family, given);

    /* Beside a column for only one part, "Name" may hold the other part, or else the whole. */
    if (columns->family == NO_COLUMN && strstr(name, given) == NULL)
        return join_name(pool, name, given);
    if (columns->given == NO_COLUMN && strstr(name, family) == NULL)
        return join_name(pool, family, name);
    return pool_printf(pool, "%s", name);
}

/* A spreadsheet may save 007 as '007 or ="007", and 12345 as 12345.0 or 12,345. NULL if empty. */
static const char *id_in(TextPool *pool, const char *cell)
{
    g_autofree char *plain = text_narrow(cell);
    g_autoptr(GString) id = g_string_new(plain);
    if (g_regex_match_simple("^=\".+\"$", plain, 0, 0)) {
        g_string_truncate(id, id->len - 1);
        g_string_erase(id, 0, strlen("=\""));
    } else if (*plain == '\'') {
        g_string_erase(id, 0, 1);
    } else if (g_regex_match_simple("^\\d+\\.0$", plain, 0, 0)) {
        g_string_truncate(id, id->len - strlen(".0"));
    } else if (g_regex_match_simple("^\\d{1,3}(,\\d{3})+$", plain, 0, 0)) {
        g_string_replace(id, ",", "", 0);
    }
    return id->len > 0 ? pool_printf(pool, "%s", id->str) : NULL;
}

/* A header that is repeated on each page, a row of totals, or the row that Canvas adds. */
static bool is_no_student(const RosterColumns *columns, const TableRow *row)
{
    const TableRow *header = columns->header;
    bool is_header = header != NULL;
    for (int column = 0; is_header && column < (int)header->cells->len; column++)
        is_header = strcmp(row_cell(row, column), row_cell(header, column)) == 0;

    const char *totals = "^(total|points possible|合计|总计|共计?\\s*\\d+\\s*人)[\\s:：\\d人]*$";
    return is_header || g_regex_match_simple(totals, row_cell(row, 0), G_REGEX_CASELESS, 0);
}

static bool check_text(const char *text, int longest, HanoiError *error)
{
    if (!text_is_printable(text) || g_utf8_strlen(text, -1) > longest)
        return FAIL(error, MSG_ROSTER_NOT_A_NAME, TYPED("typed", text), NUMBER("limit", longest));
    return true;
}

static bool read_student(TextPool *pool, const RosterColumns *columns, const TableRow *row,
                         Student *student, HanoiError *error)
{
    *student =
        (Student){name_in(pool, columns, row), id_in(pool, row_cell(row, columns->id)), row->line};
    if (columns->header != NULL && row->cells->len > columns->header->cells->len)
        return FAIL(error, MSG_ROSTER_EXTRA_CELLS);

    if (student->id != NULL) {
        if (g_regex_match_simple("^\\d([.,]\\d+)?E\\+\\d+$", student->id, G_REGEX_CASELESS, 0))
            return FAIL(error, MSG_ROSTER_ROUNDED_ID, TYPED("typed", student->id));
        if (!check_text(student->id, LONGEST_ID, error))
            return false;
    }

    /* In a list of numbers alone, those serve as names. */
    if (MAX(columns->name, MAX(columns->family, columns->given)) == NO_COLUMN)
        student->name = student->id;
    if (student->name == NULL || *student->name == '\0')
        return FAIL(error, MSG_ROSTER_NO_NAME);
    return check_text(student->name, LONGEST_NAME, error);
}

/* ---- The list ---- */

/* An earlier student with the same number; or, where neither has one, with the same name. */
static const Student *find_double(const Roster *roster, const Student *student)
{
    for (int i = 0; i < roster_length(roster); i++) {
        const Student *other = roster_student(roster, i);
        if (g_strcmp0(other->id, student->id) != 0)
            continue;
        if (student->id != NULL || strcmp(other->name, student->name) == 0)
            return other;
    }
    return NULL;
}

static bool add_student(Roster *roster, Student student, HanoiError *error)
{
    const Student *other = find_double(roster, &student);
    if (other != NULL) {
        Arg name = TYPED("name", other->name);
        Arg first = NUMBER("first", other->line);
        if (strcmp(other->name, student.name) != 0)
            return FAIL(error, MSG_ROSTER_SHARED_ID, TYPED("id", student.id), name, first);

        /* Two students may share a name, and a spare sheet does less harm than a missing one. */
        Message note = student.id != NULL ? MSG_NOTE_LISTED_TWICE : MSG_NOTE_SHARED_NAME;
        strings_add(roster->notes,
                    SAY(roster->pool, note, name, first, NUMBER("second", student.line)));
        if (student.id != NULL)
            return true;
    }

    if (roster_length(roster) == MAX_VERSIONS)
        return FAIL(error, MSG_ROSTER_TOO_LONG, NUMBER("limit", MAX_VERSIONS));
    g_array_append_val(roster->students, student);
    return true;
}

Roster *roster_parse(const char *text, const char *path, HanoiError *error)
{
    g_auto(RosterColumns) columns = {0};
    if (!roster_columns_find(&columns, text, path, error))
        return NULL;

    g_autoptr(Roster) roster = g_new(Roster, 1);
    roster->pool = pool_new((TextOptions){.language = error->language});
    roster->students = g_array_new(FALSE, FALSE, sizeof(Student));
    roster->notes = g_ptr_array_new();

    for (guint i = columns.first_row; i < columns.table->rows->len; i++) {
        const TableRow *row = table_row(columns.table, i);
        if (is_no_student(&columns, row))
            continue;

        Student student;
        if (!read_student(roster->pool, &columns, row, &student, error) ||
            !add_student(roster, student, error)) {
            error_locate(error, path, row->line);
            return NULL;
        }
    }

    int count = roster_length(roster);
    if (count == 0) {
        FAIL(error, MSG_ROSTER_EMPTY, TYPED("path", path));
        return NULL;
    }

    /* With this, a teacher sees at once if a title was taken for a student. */
    strings_add(roster->notes, SAY(roster->pool, MSG_NOTE_ROSTER_READ, NUMBER("count", count),
                                   TYPED("first", roster_student(roster, 0)->name),
                                   TYPED("last", roster_student(roster, count - 1)->name)));
    return g_steal_pointer(&roster);
}

void roster_free(Roster *roster)
{
    g_array_unref(roster->students);
    g_ptr_array_unref(roster->notes);
    pool_free(roster->pool);
    g_free(roster);
}

char *student_file_stem(const Student *student)
{
    enum { MOST_BYTES = 120 }; /* half of what a file's name may have */
    bool has_both = student->id != NULL && student->id != student->name;
    g_autofree char *words = g_strjoin(" ", has_both ? student->id : "", student->name, NULL);

    GString *stem = g_string_new(NULL);
    bool is_after_gap = false;
    for (const char *at = words; *at != '\0' && stem->len < MOST_BYTES; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character)) {
            is_after_gap = stem->len > 0;
            continue;
        }

        if (is_after_gap)
            g_string_append_c(stem, '-');
        g_string_append_unichar(stem, character);
        is_after_gap = false;
    }
    return g_string_free(stem, FALSE);
}
