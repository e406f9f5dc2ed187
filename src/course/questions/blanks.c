/*
 * Reads the answers to a line's blanks from what a student has typed.
 *
 * For "hanoi(n=__, from=__, to=__, aux=__)" that may be "2 A B C", the whole line written out, or
 * "to=B from=A 2 C". So we take values, labelled or not, and pass over the line's own words.
 */
#include "course/questions/blanks.h"

#include <string.h>

#include "base/text.h"
#include "course/questions/typed_number.h"
#include "hanoi/puzzle/typed.h"

typedef struct {
    TextPool *pool;
    const Puzzle *puzzle;
    const Line *line;
    const char *labels[MAX_LINE_FIELDS]; /* the word before each blank; or NULL */
    const char **answers;                /* NULL for a blank that is still open */
    const char *at;                      /* what is left to read */
} Scanner;

/* The word that a text ends with, but for spaces and "="; or NULL. */
static const char *last_word(TextPool *pool, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new("(\\w+)[= ]*$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(regex, text, 0, &match))
        return NULL;
    return pool_keep(pool, g_match_info_fetch(match, 1));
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
        if (g_ascii_tolower(*own) != g_ascii_tolower(*typed))
            break;

        typed++;
        if (*own == ':' || *own == '(')
            after = typed;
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

/* Words that say nothing of which blank a value is for. */
static bool is_filler(const char *word)
{
    static const char fillers[] =
        "^(dis[ck]s?|peg|rod|pole|tower|move|call|line|next|the|and|then|it|is|goes)$";
    return g_regex_match_simple(fillers, word, 0, 0);
}

/* A move may be typed in English under a Chinese line, if its pegs are in the order of the blanks.
 */
static bool is_word_of_a_move(const Scanner *scanner, const char *word)
{
    enum { DISK_AND_TWO_PEGS = 3 };
    if (scanner->line->field_count != DISK_AND_TWO_PEGS)
        return false;
    if (strcmp(word, "from") == 0)
        return scanner->answers[1] == NULL;
    if (strcmp(word, "to") == 0 || strcmp(word, "onto") == 0)
        return scanner->answers[1] != NULL && scanner->answers[2] == NULL;
    return false;
}

/* The length of the word that comes next, if it is only wording; or else 0. */
static size_t own_word_length(const Scanner *scanner)
{
    g_autofree char *word = g_ascii_strdown(scanner->at, (gssize)word_length(scanner->at));
    if (line_has_word(scanner->line, word) || is_filler(word) || is_word_of_a_move(scanner, word))
        return strlen(word);
    return 0;
}

/* The read_ functions move on only if they find what they want. */
static const char *read_peg(Scanner *scanner)
{
    const char *end = scanner->at;
    HanoiPeg peg = HANOI_NO_PEG;
    if (!typed_peg(&end, scanner->puzzle, &peg))
        return NULL;

    /* With a peg called a, the start of "aux" must not pass for it. */
    if (end < scanner->at + own_word_length(scanner))
        return NULL;

    scanner->at = end;
    return scanner->puzzle->names[peg];
}

static const char *read_digits(Scanner *scanner)
{
    size_t length = strspn(scanner->at, "0123456789");
    if (length == 0)
        return NULL;

    const char *digits = pool_keep(scanner->pool, g_strndup(scanner->at, length));
    scanner->at += length;
    return digits;
}

static const char *read_line_or_return(Scanner *scanner)
{
    static const char *const words[] = {RETURN_WORD, "returns", "返回"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (typed_word(&scanner->at, words[i]))
            return RETURN_WORD;
    return read_digits(scanner);
}

static const char *read_one_of_kind(Scanner *scanner, FieldKind kind)
{
    if (kind == FIELD_PEG)
        return read_peg(scanner);
    if (kind == FIELD_NEXT)
        return read_line_or_return(scanner);
    return read_digits(scanner);
}

/* Fills in a blank, if it is open and its kind of value comes next. */
static bool read_value(Scanner *scanner, int field)
{
    if (field == scanner->line->field_count || scanner->answers[field] != NULL)
        return false;

    Scanner ahead = *scanner;
    if (typed_end(&ahead.at))
        return false;
    const char *answer = read_one_of_kind(&ahead, scanner->line->fields[field].kind);
    if (answer == NULL)
        return false;

    scanner->answers[field] = answer;
    scanner->at = ahead.at;
    return true;
}

/* "to=C" or "to C", for whichever blank that names. A single letter needs its "=". */
static bool read_labelled(Scanner *scanner, bool needs_equals)
{
    for (int field = 0; field < scanner->line->field_count; field++) {
        const char *label = scanner->labels[field];
        Scanner ahead = *scanner;
        if (label == NULL || !typed_word(&ahead.at, label))
            continue;

        bool has_equals = typed_word(&ahead.at, "=") || typed_word(&ahead.at, ":");
        if (!has_equals && (needs_equals || strlen(label) <= 1))
            continue;

        if (read_value(&ahead, field)) {
            scanner->at = ahead.at;
            return true;
        }
    }
    return false;
}

/* The n of "n-1", or the sign of "-1". To pass over either would change the number. */
static bool is_at_formula(const Scanner *scanner, int field)
{
    const Line *line = scanner->line;
    const char *at = scanner->at;
    for (int i = 0; i < line->field_count; i++) {
        bool is_size =
            line->fields[i].kind == FIELD_NUMBER && g_str_has_suffix(line->texts[i], "=");
        if (is_size && scanner->labels[i] != NULL && typed_word(&at, scanner->labels[i]))
            return true;
    }

    bool wants_number = field < line->field_count && line->fields[field].kind != FIELD_PEG;
    return wants_number && g_regex_match_simple("^[-−+*×/^.] *[0-9]", at, 0, 0);
}

/* Passes over a sign, or one of the line's own words. False at anything that may be an answer. */
static bool skip_wording(Scanner *scanner, int field)
{
    /* An "=" that no label has taken follows a name that is unknown, or was given before. */
    if (*scanner->at == '=' || g_ascii_isdigit(*scanner->at))
        return false;

    Scanner ahead = *scanner;
    if (read_peg(&ahead) != NULL || is_at_formula(scanner, field))
        return false;

    size_t length = word_length(scanner->at);
    if (length == 0) {
        scanner->at = g_utf8_next_char(scanner->at);
        return true;
    }
    if (own_word_length(scanner) != length)
        return false;

    scanner->at += length;
    return true;
}

static int first_open_field(const Scanner *scanner)
{
    int field = 0;
    while (field < scanner->line->field_count && scanner->answers[field] != NULL)
        field++;
    return field;
}

/* Where a peg is called "to", that word with no "=" after it may be the peg or a label. */
typedef enum { PEGS_FIRST, LABELS_FIRST } Preference;

static bool read_fields(Scanner scanner, Preference preference)
{
    for (int field = 0; field < scanner.line->field_count; field++)
        scanner.answers[field] = NULL;

    while (!typed_end(&scanner.at)) {
        int field = first_open_field(&scanner);
        if (read_labelled(&scanner, preference == PEGS_FIRST))
            continue;
        if (read_value(&scanner, field))
            continue;
        if (read_labelled(&scanner, false))
            continue;
        if (!skip_wording(&scanner, field))
            return false;
    }
    return first_open_field(&scanner) == scanner.line->field_count;
}

static const char *read_number(const Scanner *scanner)
{
    const Line *line = scanner->line;
    Count number = 0;
    if (!typed_count(scanner->at, CONCAT(scanner->pool, line->texts[0], line->texts[1]), &number))
        return NULL;
    return pool_count(scanner->pool, number);
}

/* "A: 3 2" names its peg more briefly than the line does. */
static const char *after_peg_label(const Line *line, const char *typed)
{
    const char *colon = strchr(typed, ':');
    if (colon == NULL)
        return typed;

    g_autofree char *label = g_strstrip(g_strndup(typed, (size_t)(colon - typed)));
    return line_has_word(line, label) ? colon + 1 : typed;
}

/* "3 2", "disks 3 and 2", "[3、2]", or "40..1" for a tall pile. */
static const char *read_pile(const Scanner *scanner)
{
    static const char no_disks[] =
        "^(it'?s |it is |is )?(|[-—–−/∅]+|0|none|nothing|empty|no|null|无|没有?|[是为]?空的?)$";
    static const char between_disks[] =
        "(?:\\b(?:dis[ck]s?|and|then)\\b|[(),; >→和号盘]|->|(?<=盘)子|(?<=[0-9])\\.(?=[0-9]))+";

    g_autofree char *plain = typed_plainly(scanner->at);
    const char *list = after_peg_label(scanner->line, plain);
    if (*list == '\0')
        return NULL;

    g_auto(GStrv) disks = g_regex_split_simple(between_disks, list, 0, 0);
    const char *pile = pool_keep(scanner->pool, g_strstrip(g_strjoinv(" ", disks)));

    if (g_regex_match_simple(no_disks, pile, 0, 0))
        return "-";
    if (pile[strspn(pile, "0123456789. ")] != '\0')
        return NULL;
    return pile;
}

bool blanks_read(const Question *question, const Line *line, const char *typed,
                 const char *answers[MAX_LINE_FIELDS])
{
    g_autofree char *plain = text_narrow(typed);
    Scanner scanner = {
        .pool = question->narrator.pool,
        .line = line,
        .answers = answers,
        .at = after_caption(line, plain),
    };
    if (*scanner.at == '\0')
        return false;

    /* A lone number or pile takes the whole text, which may hold spaces and signs. */
    FieldKind kind = line->fields[0].kind;
    if (line->field_count == 1 && kind != FIELD_PEG) {
        answers[0] = kind == FIELD_PILE ? read_pile(&scanner) : read_number(&scanner);
        return answers[0] != NULL;
    }

    scanner.puzzle = trace_puzzle(question->narrator.trace);
    for (int field = 0; field < line->field_count; field++)
        scanner.labels[field] = last_word(scanner.pool, line->texts[field]);
    if (read_fields(scanner, PEGS_FIRST))
        return true;
    return read_fields(scanner, LABELS_FIRST);
}
