/* A header says what the columns are. Without one, we go by what their cells look like. */
#include "course/sheets/roster_columns.h"

#include <string.h>

#include "base/text.h"
#include "messages/error.h"

typedef enum {
    HEADS_NAME,
    HEADS_FAMILY,
    HEADS_GIVEN,
    HEADS_ID,
    HEADS_STUDENT,   /* the name, unless another column is that */
    HEADS_PLAIN_ID,  /* the student's number, unless another column is that */
    HEADS_SOMETHING, /* that we do not print */
    HEADING_COUNT
} Heading;

/* In lower case, with only their letters. */
static const char *const heading_words[] = {
    [HEADS_NAME] = " name names fullname studentname studentnames studentsname studentfullname "
                   "displayname nom nombre 姓名 学生姓名 學生姓名 考生姓名 学员姓名 氏名 ",
    [HEADS_FAMILY] =
        " lastname last surname familyname family nachname apellido apellidos 姓 姓氏 ",
    [HEADS_GIVEN] = " firstname firstnames first givenname givennames given forename vorname "
                    "prénom 名 名字 ",
    [HEADS_ID] = " studentid studentno studentnumber studentidnumber idnumber sisuserid "
                 "matrikelnummer 学号 學號 学生学号 学工号 学籍号 ",
    [HEADS_STUDENT] = " student students pupil 学生 學生 ",
    [HEADS_PLAIN_ID] = " id sid userid number rollno rollnumber 考号 准考证号 编号 ",
};

/* The rarer a sign is in a name, the surer it is as a delimiter. */
static const char *const delimiters[] = {"\t", ";", ",", "，", "|"};

/* ---- With a header ---- */

static Heading heading_of_letters(const char *cell, bool only_han)
{
    g_autofree char *folded = text_fold(cell);
    g_autoptr(GString) word = g_string_new(" ");
    for (const char *at = folded; *at != '\0' && *at != '('; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (only_han ? text_is_han(character) : g_unichar_isalnum(character))
            g_string_append_unichar(word, character);
    }
    g_string_append_c(word, ' ');

    for (Heading heading = 0; heading < HEADS_SOMETHING; heading++)
        if (strstr(heading_words[heading], word->str) != NULL)
            return heading;
    return HEADS_SOMETHING;
}

/* A heading may be in two languages, as in "姓名 Name". */
static Heading heading_of(const char *cell)
{
    Heading heading = heading_of_letters(cell, false);
    if (heading == HEADS_SOMETHING && strpbrk(cell, "0123456789,;|") == NULL)
        return heading_of_letters(cell, true);
    return heading;
}

static int column_headed(const TableRow *row, Heading heading, int first)
{
    for (int column = first; column < (int)row->cells->len; column++)
        if (heading_of(row_cell(row, column)) == heading)
            return column;
    return NO_COLUMN;
}

/* Some headings are people's names too, and count only beside another. */
static int count_headings(const TableRow *row)
{
    int count = 0;
    bool may_be_a_name = false;
    for (int column = 0; column < (int)row->cells->len; column++) {
        const char *cell = row_cell(row, column);
        if (heading_of(cell) == HEADS_SOMETHING)
            continue;

        count++;
        may_be_a_name = g_regex_match_simple("^(sid|first|last|given)$", cell, G_REGEX_CASELESS, 0);
    }
    return count == 1 && may_be_a_name ? 0 : count;
}

/* A title may stand above the header, and may hold a heading's word too. NULL if there is none. */
static const TableRow *find_header(const Table *table)
{
    enum { MOST_ROWS_SEARCHED = 10 };
    const TableRow *header = NULL;
    int most = 0;
    for (guint i = 0; i < MIN(table->rows->len, MOST_ROWS_SEARCHED); i++) {
        int count = count_headings(table_row(table, i));
        if (count > most) {
            header = table_row(table, i);
            most = count;
        }
    }
    return header;
}

static bool read_header(RosterColumns *columns, HanoiError *error)
{
    const TableRow *header = columns->header;
    int found[HEADING_COUNT];
    for (Heading heading = 0; heading < HEADS_SOMETHING; heading++) {
        found[heading] = column_headed(header, heading, 0);
        int second = column_headed(header, heading, found[heading] + 1);
        if (heading <= HEADS_GIVEN && second != NO_COLUMN)
            return FAIL(error, MSG_ROSTER_TWO_NAME_COLUMNS,
                        TYPED("first", row_cell(header, found[heading])),
                        TYPED("second", row_cell(header, second)));
    }

    columns->name = found[HEADS_NAME] != NO_COLUMN ? found[HEADS_NAME] : found[HEADS_STUDENT];
    columns->id = found[HEADS_ID] != NO_COLUMN ? found[HEADS_ID] : found[HEADS_PLAIN_ID];
    columns->family = found[HEADS_FAMILY];
    columns->given = found[HEADS_GIVEN];

    /* "Student" may stand over numbers, beside the two parts of the name. */
    if (columns->family != NO_COLUMN && columns->given != NO_COLUMN)
        columns->name = found[HEADS_NAME];

    bool has_name = MAX(columns->name, MAX(columns->family, columns->given)) != NO_COLUMN;
    if (!has_name && header->cells->len > 1)
        return FAIL(error, MSG_ROSTER_NEEDS_HEADER);
    return true;
}

/* ---- Without one ---- */

typedef enum { HOLDS_NOTHING, HOLDS_ROW_NUMBERS, HOLDS_IDS, HOLDS_ADDRESSES, HOLDS_WORDS } Content;

static bool has_digit(const char *cell)
{
    return strpbrk(cell, "0123456789") != NULL;
}

static Content content_of_cell(const char *cell, guint row)
{
    g_autofree char *row_number = g_strdup_printf("%u", row + 1);
    if (*cell == '\0')
        return HOLDS_NOTHING;
    if (strcmp(cell, row_number) == 0)
        return HOLDS_ROW_NUMBERS;
    if (strchr(cell, '@') != NULL && strchr(cell, ' ') == NULL)
        return HOLDS_ADDRESSES;
    if (g_str_is_ascii(cell) && strchr(cell, ' ') == NULL && has_digit(cell))
        return HOLDS_IDS;
    return HOLDS_WORDS;
}

static Content content_of_column(const Table *table, int column)
{
    Content content = HOLDS_NOTHING;
    for (guint i = 0; i < table->rows->len; i++) {
        Content own = content_of_cell(row_cell(table_row(table, i), column), i);
        content = MAX(content, own);
    }
    return content;
}

/* It is clear only with one column of words, and at most one of numbers. */
static bool guess_columns(RosterColumns *columns, HanoiError *error)
{
    enum { MOST_COLUMNS = 16 };
    const Table *table = columns->table;
    guint width = table_row(table, 0)->cells->len;
    for (guint i = 0; i < table->rows->len; i++)
        if (table_row(table, i)->cells->len != width || width > MOST_COLUMNS)
            return FAIL(error, MSG_ROSTER_NEEDS_HEADER);

    for (int column = 0; column < (int)width; column++) {
        Content content = content_of_column(table, column);
        if (content != HOLDS_WORDS && content != HOLDS_IDS)
            continue;

        int *role = content == HOLDS_WORDS ? &columns->name : &columns->id;
        if (*role != NO_COLUMN)
            return FAIL(error, MSG_ROSTER_NEEDS_HEADER);
        *role = column;
    }

    if (columns->name == NO_COLUMN && columns->id == NO_COLUMN)
        return FAIL(error, MSG_ROSTER_NEEDS_HEADER);
    return true;
}

/* Above a bare list of names, a title or a heading that we do not know would get a sheet. */
static bool check_first_row(const RosterColumns *columns, HanoiError *error)
{
    const char *title = "\\b(class|list|roster|register|section|group|course|participants|members|"
                        "attendance|teilnehmer)\\b|[:：]|名单|名單|名册|班级|班$|人员|成员";
    const char *first = row_cell(table_row(columns->table, 0), columns->name);
    bool is_title = g_regex_match_simple(title, first, G_REGEX_CASELESS, 0);

    /* So is "CS 101", unless other names have digits too. */
    bool others_have_digits = false;
    for (guint i = 1; i < columns->table->rows->len; i++)
        if (has_digit(row_cell(table_row(columns->table, i), columns->name)))
            others_have_digits = true;

    if (is_title || (has_digit(first) && !others_have_digits))
        return FAIL(error, MSG_ROSTER_TITLE_OR_NAME, TYPED("typed", first));
    return true;
}

/* ---- The delimiter ---- */

static guint count_split_rows(const Table *table)
{
    guint count = 0;
    for (guint i = 0; i < table->rows->len; i++)
        if (table_row(table, i)->cells->len > 1)
            count++;
    return count;
}

/* 0 unless it makes columns of the header, or failing one of most rows. More with each heading. */
static int fit_of(const Table *table)
{
    const TableRow *header = find_header(table);
    if (header != NULL)
        return header->cells->len > 1 ? 1 + count_headings(header) : 0;
    return 2 * count_split_rows(table) > table->rows->len ? 1 : 0;
}

/* In a list with one column, a comma is part of a name. Only the ends of rows may have delimiters.
 */
static Table *parse_one_column(const char *text)
{
    for (size_t i = 0; i < G_N_ELEMENTS(delimiters); i++) {
        g_autoptr(Table) table = table_parse(text, delimiters[i]);
        g_autofree char *at_row_end = g_strconcat(delimiters[i], "\n", NULL);
        if (count_split_rows(table) == 0 && strstr(text, at_row_end) != NULL)
            return g_steal_pointer(&table);
    }
    return table_parse(text, "\n");
}

static Table *parse_with_best_delimiter(const char *text)
{
    const char *best = NULL;
    int best_fit = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(delimiters); i++) {
        g_autoptr(Table) table = table_parse(text, delimiters[i]);
        int fit = fit_of(table);
        if (fit > best_fit) {
            best = delimiters[i];
            best_fit = fit;
        }
    }
    return best != NULL ? table_parse(text, best) : parse_one_column(text);
}

bool roster_columns_find(RosterColumns *columns, const char *text, const char *path,
                         HanoiError *error)
{
    /* Excel's hint, "sep=;", is no row. Its line break stays, so that lines keep their numbers. */
    if (g_ascii_strncasecmp(text, "sep=", strlen("sep=")) == 0)
        text += strcspn(text, "\n");

    Table *table = parse_with_best_delimiter(text);
    *columns =
        (RosterColumns){table, find_header(table), 0, NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN};
    if (table->unclosed_quote > 0) {
        FAIL(error, MSG_ROSTER_UNCLOSED_QUOTE);
        return error_locate(error, path, table->unclosed_quote);
    }
    if (table->rows->len == 0)
        return FAIL(error, MSG_ROSTER_EMPTY, TYPED("path", path));

    if (columns->header == NULL) {
        if (guess_columns(columns, error) && check_first_row(columns, error))
            return true;
        return error_locate(error, path, table_row(table, 0)->line);
    }

    columns->first_row = (guint)(columns->header - table_row(table, 0)) + 1;
    return read_header(columns, error) || error_locate(error, path, columns->header->line);
}

void roster_columns_clear(RosterColumns *columns)
{
    g_clear_pointer(&columns->table, table_free);
}
