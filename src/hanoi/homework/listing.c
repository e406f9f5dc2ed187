/* A piece of code starts at a line that could start a statement. It goes on while a bracket is open
 * or, in Python, while lines are indented. */
#include "hanoi/homework/listing.h"

#include <string.h>

#include "hanoi/homework/code.h"

/* These see masked lines. */
static const char PYTHON_STATEMENT[] =
    "^\\s*(?:"
    "(?:def|class) +\\w+ *[(:]|@\\w|"                                  /* a definition */
    "import +[\\w.]+ *(?:$|,|;|as )|from +[\\w.]+ +import\\b|"         /* an import */
    "(?:if|elif|for|while|with|except)\\b.*:|(?:else|try|finally) *:|" /* the head of a block */
    "(?:print|assert|global|del) |"                                    /* a keyword */
    "[a-z_][\\w.]* +\\([\\w\", ]*,[\\w\", ]*\\)\\s*$|"                 /* f (a, b) */
    "[A-Za-z_][\\w.]*(?:\\[.*\\])?\\((?!.*:\\s*$)|"                    /* a call */
    "[^\\W\\d][\\w.]*(?:\\[.*\\])?(?: *, *\\w+)* *[-+*/]?=[^=>])";     /* an assignment */

static const char SCRIPT_STATEMENT[] =
    "^\\s*(?:"
    "(?:async +)?function\\b.*\\(|(?:const|let|var) +[\\w\\[{]|class +\\w+.*\\{|" /* a definition */
    "import\\b.*\"|export |(?:if|for|while|switch) *\\(|else\\b|"                 /* a keyword */
    "[{}]|\\((?:function|async|\\()|\\.\\w+\\(|"                                  /* a sign */
    "[A-Za-z_$][\\w.$]*(?:\\(| +\\(.*;| *=[^=]))"; /* a call or an assignment */

static const char TYPED_STATEMENT[] =
    "^\\s*(?:"
    "# *(?:include|define|undef|if|ifdef|ifndef|elif|else|endif|pragma)\\b|[{}]|@\\w|main *\\(|"
    "(?:using|import|package|typedef)\\b.*;|template *<|"
    "(?:public|private|static|final|const|extern|inline|class|struct|enum|interface|namespace|"
    "void|int|long|short|unsigned|char|bool|double|float|auto|string)\\b|"
    /* A declaration that starts with a type of the program's own. */
    "[A-Za-z_][\\w:<>,*& ]*[ *&>]\\w[\\w:]* *(?:\\(.*[{;]|=.*;)\\s*$|"
    "[A-Za-z_][\\w:<>,*&]* +[*&]?\\w+(?:\\[\\w*\\])*(?: *, *\\w+)* *;\\s*$)";

/* Three plain words in a row, Chinese punctuation, or only Chinese. */
static const char SENTENCE[] =
    "^(?!.*[;{}]\\s*$).*(?:"
    "(?:\\b(?!(?:and|or|not|in|is|if|elif|else|for|while|return|def|class|import|from|as|with|"
    "lambda|yield|print|of|new|const|let|var|function|async|await|export|default|extends|"
    "implements|throws|public|private|static|final|void|int|long|unsigned|char|struct|typedef|"
    "define|using)\\b)[A-Za-z]+\\b(?: +|[.:]?$)){3}|。|^[^(=]*\\p{Han}[^(=]*$)";

static const char DEFINITION[] = "^\\s*def +\\w+ *\\(|\\bfunction\\b|=>|\\)[\\w\\s]*\\{";

static const char LOOP[] = "^\\s*(?:for|while)\\b";

/* What a fence of Markdown is changed to, since its backticks would open a string. */
static const char FENCE[] = "~~~";

/* Some lines of code in a row. */
typedef struct {
    guint first, end; /* lines, from 0 */
    int indent;
} Piece;

typedef struct {
    Dialect language;
    GStrv lines, masked;
    GRegex *statement, *sentence;
    GArray *pieces;
    bool has_prose;
} Report;

static int indent_of(const char *line)
{
    return (int)strspn(line, " \t");
}

/* A blank line, a comment, or the inside of a long string. */
static bool is_neutral(const char *masked)
{
    return masked[strspn(masked, " \t\"")] == '\0';
}

/* Word curls the quotation marks of what is typed into it. A line that still has straight ones
 * was pasted, and means its curly ones. Markdown's fences are no part of the code. */
static GStrv split_and_tidy(const char *text)
{
    GStrv lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        GString *tidied = g_string_new(*line);
        if (g_str_has_prefix(*line + indent_of(*line), "```"))
            g_string_assign(tidied, FENCE);

        if (strpbrk(*line, "\"'") == NULL) {
            g_string_replace(tidied, "“", "\"", 0);
            g_string_replace(tidied, "”", "\"", 0);
            g_string_replace(tidied, "‘", "'", 0);
            g_string_replace(tidied, "’", "'", 0);
        }
        g_free(*line);
        *line = g_string_free(tidied, FALSE);
    }
    return lines;
}

static bool starts_statement(const Report *report, guint index)
{
    const char *line = report->masked[index];
    const char *next = report->masked[index + 1];
    if (g_regex_match(report->statement, line, 0, NULL))
        return true;

    /* Only the brace below it tells "Peg other(Peg a)" from "Lab report (week 5)". */
    return strchr(line, ')') != NULL && next != NULL && next[indent_of(next)] == '{';
}

/* Where the piece that starts at this line ends. */
static guint end_of_piece(const Report *report, Piece piece)
{
    guint end = piece.first;
    int depth = 0;
    for (guint i = piece.first; report->masked[i] != NULL; i++) {
        const char *line = report->masked[i];
        if (is_neutral(line)) {
            bool goes_on_with_string = strchr(line, '"') != NULL && end == i;
            if (goes_on_with_string)
                end++;
            continue;
        }

        bool is_in_block = report->language == DIALECT_PYTHON && indent_of(line) > piece.indent;
        bool is_code = depth > 0 || is_in_block || starts_statement(report, i);
        if (!is_code || strcmp(line, FENCE) == 0 || g_regex_match(report->sentence, line, 0, NULL))
            break;

        depth += code_bracket_balance(line);
        end = i + 1;
    }
    return end;
}

static void find_pieces(Report *report)
{
    guint line = 0;
    while (report->masked[line] != NULL) {
        const char *masked = report->masked[line];
        if (is_neutral(masked)) {
            line++;
            continue;
        }

        Piece piece = {.first = line, .indent = indent_of(masked)};
        piece.end = end_of_piece(report, piece);
        if (piece.end > line) {
            g_array_append_val(report->pieces, piece);
            line = piece.end;
        } else {
            report->has_prose = true;
            line++;
        }
    }
}

/* So many pieces from the first on, each moved to the left margin. */
static char *join_pieces(const Report *report, guint first, guint count)
{
    GString *code = g_string_new(NULL);
    guint line = 0;
    for (guint i = first; i < first + count; i++) {
        Piece piece = g_array_index(report->pieces, Piece, i);
        for (; line < piece.end; line++) {
            const char *text = report->lines[line];
            if (line >= piece.first)
                g_string_append(code, text + MIN(piece.indent, indent_of(text)));
            g_string_append_c(code, '\n');
        }
    }
    return g_string_free(code, FALSE);
}

/* Whether it has a main function, or a call at the top level. */
static bool starts_itself(const char *masked, Dialect language)
{
    if (language_is_script(language))
        return text_matches(masked, "^(?:if __name__|(?!def |function |class )\\w.*\\()");
    return code_has_main(masked);
}

/* The longest piece that is a program by itself; or NULL. */
static char *find_whole(const Report *report)
{
    enum { FEWEST_LINES = 4, MOST_PIECES = 200 };
    char *whole = NULL;
    guint longest = FEWEST_LINES;
    for (guint i = 0; i < MIN(report->pieces->len, MOST_PIECES); i++) {
        Piece piece = g_array_index(report->pieces, Piece, i);
        guint lines = piece.end - piece.first;
        if (lines < longest)
            continue;

        g_autofree char *code = join_pieces(report, i, 1);
        g_autofree char *masked = code_mask(code, report->language);
        if (code_has_solver(masked) && starts_itself(masked, report->language)) {
            g_free(whole);
            whole = g_steal_pointer(&code);
            longest = lines;
        }
    }
    return whole;
}

static const char *statement_of(Dialect language)
{
    if (language == DIALECT_PYTHON)
        return PYTHON_STATEMENT;
    if (language == DIALECT_JAVASCRIPT)
        return SCRIPT_STATEMENT;
    return TYPED_STATEMENT;
}

/* Whether tidying changed a line of code. */
static bool has_tidied_code(const Report *report, const char *text)
{
    g_auto(GStrv) originals = g_strsplit(text, "\n", -1);
    for (guint i = 0; i < report->pieces->len; i++) {
        Piece piece = g_array_index(report->pieces, Piece, i);
        for (guint line = piece.first; line < piece.end; line++)
            if (strcmp(originals[line], report->lines[line]) != 0)
                return true;
    }
    return false;
}

static Listing *listing_of(const Report *report, const char *text)
{
    g_autofree char *all = join_pieces(report, 0, report->pieces->len);
    g_autofree char *masked = code_mask(all, report->language);
    if (!text_matches(masked, DEFINITION) && !text_matches(masked, LOOP))
        return NULL;

    Listing *listing = g_new0(Listing, 1);
    listing->language = report->language;
    listing->all = g_steal_pointer(&all);
    listing->pieces = (int)report->pieces->len;
    listing->has_prose = report->has_prose;
    listing->had_curly_quotes = has_tidied_code(report, text);
    if (listing->pieces > 1)
        listing->whole = find_whole(report);
    return listing;
}

Listing *listing_find(const char *text)
{
    g_auto(GStrv) lines = split_and_tidy(text);
    g_autofree char *tidied = g_strjoinv("\n", lines);
    Dialect language = dialect_of(tidied);
    if (language == DIALECT_NONE)
        return NULL;

    g_autofree char *masked = code_mask(tidied, language);
    g_auto(GStrv) masked_lines = g_strsplit(masked, "\n", -1);
    g_autoptr(GRegex) statement = g_regex_new(statement_of(language), 0, 0, NULL);
    g_autoptr(GRegex) sentence = g_regex_new(SENTENCE, 0, 0, NULL);
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));

    Report report = {.language = language,
                     .lines = lines,
                     .masked = masked_lines,
                     .statement = statement,
                     .sentence = sentence,
                     .pieces = pieces};
    find_pieces(&report);
    return listing_of(&report, text);
}

void listing_free(Listing *listing)
{
    g_free(listing->all);
    g_free(listing->whole);
    g_free(listing);
}
