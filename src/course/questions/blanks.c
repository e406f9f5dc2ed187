#include "course/questions/blanks.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/puzzle/typed.h"

typedef struct {
    TextPool *pool;
    const Puzzle *puzzle;
    const Line *line;
    const char *labels[MAX_LINE_FIELDS]; /* the word before each blank; or NULL */
    const char **answers;
    const char *at;
} Reader;

/* What the pattern's one group matches, or NULL. */
static const char *capture(TextPool *pool, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? pool_keep(pool, g_match_info_fetch(match, 1))
                                                 : NULL;
}

/* A line may start with "move 2:" or "hanoi2(", whose digits are no answer if they are copied. */
static const char *after_caption(const Line *line, const char *typed)
{
    g_autofree char *caption = text_narrow(line->texts[0]);
    const char *after = typed;
    for (const char *own = caption; *own != '\0'; own++) {
        if (*own == ' ')
            continue;
        typed += strspn(typed, " ");
        if (g_ascii_tolower(*own) != g_ascii_tolower(*typed++))
            break;
        after = *own == ':' || *own == '(' ? typed : after;
    }
    return after;
}

static size_t word_length(const char *text)
{
    size_t length = 0;
    while (g_ascii_isalpha(text[length]) || text[length] == '_')
        length++;
    return length;
}

static bool line_has_word(const Line *line, const char *word)
{
    for (int i = 0; i <= line->field_count; i++) {
        g_autofree char *text = text_fold(line->texts[i]);
        g_auto(GStrv) words = g_regex_split_simple("[^a-z_0-9]+", text, 0, 0);
        if (g_strv_contains((const char *const *)words, word))
            return true;
    }
    return false;
}

/* The length of the word that comes next, if the line has that word too; or else 0. */
static size_t own_word_length(const Reader *reader)
{
    g_autofree char *word = g_ascii_strdown(reader->at, (gssize)word_length(reader->at));
    const Line *line = reader->line;
    bool asks_for_line = line->fields[line->field_count - 1].kind == FIELD_NEXT;
    if (line_has_word(line, word) || (asks_for_line && strcmp(word, "line") == 0))
        return strlen(word);
    return 0;
}

static const char *read_peg(Reader *reader)
{
    const char *end = reader->at;
    HanoiPeg peg = HANOI_NO_PEG;
    /* With a peg called a, the start of "aux" must not pass for it. */
    if (!typed_peg(&end, reader->puzzle, &peg) || end < reader->at + own_word_length(reader))
        return NULL;
    reader->at = end;
    return reader->puzzle->names[peg];
}

static const char *read_digits(Reader *reader)
{
    const char *start = reader->at;
    size_t length = strspn(start, "0123456789");
    reader->at += length;
    return length > 0 ? pool_keep(reader->pool, g_strndup(start, length)) : NULL;
}

static const char *read_line_or_return(Reader *reader)
{
    if (typed_word(&reader->at, RETURN_WORD) || typed_word(&reader->at, "返回"))
        return RETURN_WORD;
    return read_digits(reader);
}

static const char *read_one_of_kind(Reader *reader, FieldKind kind)
{
    if (kind == FIELD_PEG)
        return read_peg(reader);
    if (kind == FIELD_NEXT)
        return read_line_or_return(reader);
    return read_digits(reader);
}

/* The read_ functions move on only if they find what they want. */
static bool read_value(Reader *reader, int field)
{
    Reader ahead = *reader;
    if (field == reader->line->field_count || reader->answers[field] != NULL ||
        typed_end(&ahead.at))
        return false;
    reader->answers[field] = read_one_of_kind(&ahead, reader->line->fields[field].kind);
    reader->at = reader->answers[field] != NULL ? ahead.at : reader->at;
    return reader->answers[field] != NULL;
}

/* "to=C" or "to C", for whichever blank that names. A single letter needs its "=". */
static bool read_labelled(Reader *reader, bool needs_equals)
{
    for (int field = 0; field < reader->line->field_count; field++) {
        const char *label = reader->labels[field];
        Reader ahead = *reader;
        if (label == NULL || !typed_word(&ahead.at, label))
            continue;
        bool has_equals = typed_word(&ahead.at, "=") || typed_word(&ahead.at, ":");
        if ((has_equals || (!needs_equals && strlen(label) > 1)) && read_value(&ahead, field)) {
            reader->at = ahead.at;
            return true;
        }
    }
    return false;
}

/* The n of "n-1", or the sign of "-1". To pass over either would change the number. */
static bool is_at_formula(const Reader *reader, int field)
{
    const Line *line = reader->line;
    const char *at = reader->at;
    if (g_str_has_suffix(line->texts[0], "=") && reader->labels[0] != NULL &&
        typed_word(&at, reader->labels[0]))
        return true;
    return field < line->field_count && line->fields[field].kind != FIELD_PEG &&
           g_regex_match_simple("^[-−+*×/^.] *[0-9]", at, 0, 0);
}

/* Passes over a sign, or one of the line's own words. False at anything that may be an answer. */
static bool skip_wording(Reader *reader, int field)
{
    Reader ahead = *reader;
    bool is_stray_setting = *reader->at == '='; /* its name is unknown, or was given before */
    if (g_ascii_isdigit(*reader->at) || is_stray_setting || read_peg(&ahead) != NULL ||
        is_at_formula(reader, field))
        return false;
    size_t length = own_word_length(reader);
    if (length != word_length(reader->at))
        return false;
    reader->at = length > 0 ? reader->at + length : g_utf8_next_char(reader->at);
    return true;
}

static int first_open_field(const Reader *reader)
{
    int field = 0;
    while (field < reader->line->field_count && reader->answers[field] != NULL)
        field++;
    return field;
}

/* Where a peg is called "to", that word with no "=" after it may be the peg or a label. */
typedef enum { PEGS_FIRST, LABELS_FIRST } Preference;

static bool read_fields(Reader reader, Preference preference)
{
    for (int field = 0; field < reader.line->field_count; field++)
        reader.answers[field] = NULL;
    while (!typed_end(&reader.at)) {
        int field = first_open_field(&reader);
        if (!read_labelled(&reader, preference == PEGS_FIRST) && !read_value(&reader, field) &&
            !read_labelled(&reader, false) && !skip_wording(&reader, field))
            return false;
    }
    return first_open_field(&reader) == reader.line->field_count;
}

/* Words that may stand beside a number and leave it as it is, as "million" would not. */
static bool is_idle(const Line *line, const char *text)
{
    static const char units[] = "^((move|call|step|disk|frame|level|line|time)s?|"
                                "[共是第次数个步层行号盘子移动调用栈帧]+)$";
    g_auto(GStrv) words = g_regex_split_simple("[ ,.:()。]+", text, 0, 0);
    for (char **word = words; *word != NULL; word++)
        if (**word != '\0' && !line_has_word(line, *word) &&
            !g_regex_match_simple(units, *word, 0, 0))
            return false;
    return true;
}

/* "7", "2^3-1" or "7 moves". Of working such as "3+1+3=7", the result counts. */
static const char *read_number(const Reader *reader)
{
    const char *equals = strrchr(reader->at, '=');
    g_autofree char *result = text_fold(equals != NULL ? equals + 1 : reader->at);
    g_auto(GStrv) parts = g_regex_split_simple("([0-9](?:.*[0-9])?)", result, 0, 0);
    Count number = 0;
    if (g_strv_length(parts) != 3 || !is_idle(reader->line, parts[0]) ||
        !count_parse(parts[1], &number) || !is_idle(reader->line, parts[2]))
        return NULL;
    return pool_count(reader->pool, number);
}

static const char *read_pile(const Reader *reader)
{
    g_autofree char *folded = text_fold(reader->at);
    g_auto(GStrv) disks = g_regex_split_simple("[][, ]+", folded, 0, 0);
    const char *pile = pool_keep(reader->pool, g_strstrip(g_strjoinv(" ", disks)));
    if (g_regex_match_simple("^(|-|0|none|empty|无|空)$", pile, 0, 0))
        return "-";
    return pile[strspn(pile, "0123456789. ")] == '\0' ? pile : NULL;
}

bool blanks_read(const Question *question, const Line *line, const char *typed,
                 const char *answers[MAX_LINE_FIELDS])
{
    g_autofree char *plain = text_narrow(typed);
    Reader reader = {.pool = question->narrator.pool,
                     .puzzle = trace_puzzle(question->narrator.trace),
                     .line = line,
                     .answers = answers,
                     .at = after_caption(line, plain)};
    FieldKind kind = line->fields[0].kind;
    if (*reader.at == '\0')
        return false;
    if (line->field_count == 1 && kind != FIELD_PEG) {
        answers[0] = kind == FIELD_PILE ? read_pile(&reader) : read_number(&reader);
        return answers[0] != NULL;
    }
    for (int field = 0; field < line->field_count; field++)
        reader.labels[field] = capture(reader.pool, "(\\w+)[= ]*$", line->texts[field]);
    return read_fields(reader, PEGS_FIRST) || read_fields(reader, LABELS_FIRST);
}
