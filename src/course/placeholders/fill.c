/*
 * Copies a text, putting a value in the place of each {formula}, and one of the two texts in the
 * place of each {formula ? if so | if not}. A value is never scanned again, so a peg named {to}
 * stays as it is. Marks are read last, among the author's own characters.
 */
#include "course/placeholders/fill.h"

#include <string.h>

#include "base/text.h"
#include "course/placeholders/formula.h"
#include "course/placeholders/marks.h"
#include "messages/error.h"
#include "view/styled.h"

enum { DEEPEST_CHOICES = 20 };

typedef struct {
    const Subject *subject;
    const char *at;
    HanoiError *error;
    int depth;     /* how many choices are open around this place */
    bool is_shown; /* false in a text that was not chosen, which is read only for its mistakes */
    bool is_of_call;
} Filler;

static bool fill_text(Filler *filler, GArray *out);

/* ---- The letters of the result ---- */

static GArray *letters_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(Letter));
}

static Letter *letter_at(const GArray *letters, guint at)
{
    return &g_array_index(letters, Letter, at);
}

static void append_trimmed(GArray *out, const GArray *piece)
{
    guint start = 0;
    guint end = piece->len;
    while (start < end && g_ascii_isspace(letter_at(piece, start)->byte))
        start++;
    while (start < end && g_ascii_isspace(letter_at(piece, end - 1)->byte))
        end--;
    if (start == end)
        return;

    letter_at(piece, start)->starts_piece = true;
    g_array_append_vals(out, letter_at(piece, start), end - start);
}

static bool ends_inside_backticks(const char *text)
{
    bool is_inside = false;
    for (const char *at = strchr(text, '`'); at != NULL; at = strchr(at + 1, '`'))
        is_inside = !is_inside;
    return is_inside;
}

/* Chinese sets Latin text apart with spaces, but code stays as it is written. */
static void space_before(StyledText *text, const GArray *letters, guint at)
{
    enum { LONGEST_CHARACTER = 4 };
    if (text->text->len == 0 || ends_inside_backticks(text->text->str))
        return;

    char next[LONGEST_CHARACTER + 1] = "";
    for (guint i = 0; i < LONGEST_CHARACTER && at + i < letters->len; i++)
        next[i] = letter_at(letters, at + i)->byte;

    Style before = g_array_index(text->styles, Style, text->styles->len - 1);
    Style shared = {.marks = before.marks & letter_at(letters, at)->style.marks};

    text_space_before(text->text, next);
    if (text->text->len > text->styles->len)
        g_array_append_val(text->styles, shared);
}

static const char *string_of(TextPool *pool, const GArray *letters)
{
    StyledText *text = styled_new(pool, "");
    bool is_at_seam = false;
    for (guint at = 0; at < letters->len; at++) {
        const Letter *letter = letter_at(letters, at);
        is_at_seam = is_at_seam || letter->starts_piece;
        if (letter->is_dropped)
            continue;

        if (is_at_seam && pool->text_options.language == HANOI_CHINESE)
            space_before(text, letters, at);
        is_at_seam = false;

        g_string_append_c(text->text, letter->byte);
        g_array_append_vals(text->styles, &letter->style, 1);
    }
    return styled_string(text);
}

/* ---- Placeholders ---- */

/* Code has braces too, but with a space or a line break after them. */
static bool opens_placeholder(const char *at)
{
    return at[0] == '{' && at[1] != '\0' && strchr("{} \t\n", at[1]) == NULL;
}

/* One of the texts of a choice, up to its | or }. It is added only if it is the chosen one. */
static bool fill_alternative(Filler *filler, bool is_chosen, GArray *out)
{
    bool was_shown = filler->is_shown;
    g_autoptr(GArray) text = letters_new();

    filler->at++;
    filler->is_shown = was_shown && is_chosen;
    filler->depth++;
    bool is_filled = fill_text(filler, text);
    filler->depth--;
    filler->is_shown = was_shown;

    if (is_chosen)
        append_trimmed(out, text);
    return is_filled;
}

static bool fill_choice(Filler *filler, bool holds, GArray *out)
{
    if (filler->depth == DEEPEST_CHOICES)
        return FAIL(filler->error, MSG_FORMULA_UNREADABLE, TYPED("typed", filler->at));

    size_t length_before = out->len;
    if (!fill_alternative(filler, holds, out))
        return false;
    if (*filler->at == '|' && !fill_alternative(filler, !holds, out))
        return false;

    /* An empty choice is to leave no gap in its sentence. */
    bool follows_space = out->len > 0 && letter_at(out, out->len - 1)->byte == ' ';
    bool needs_no_space = *filler->at == '}' && strchr(" .,;:\n", filler->at[1]) != NULL;
    if (out->len == length_before && follows_space && needs_no_space)
        g_array_set_size(out, out->len - 1);
    return true;
}

/* {Tower(2)} starts a sentence. The name of a peg or of a function keeps its own case. */
static void append_value(const Filler *filler, Value value, const char *formula, GArray *out)
{
    const Style *styles = pool_styles_of(filler->subject->pool, value.text);
    bool is_capital = g_ascii_isupper(*formula) && value.kind == VALUE_TEXT;

    for (size_t i = 0; value.text[i] != '\0'; i++) {
        Letter letter = {.byte = value.text[i], .is_literal = true, .starts_piece = i == 0};
        if (i == 0 && is_capital)
            letter.byte = g_ascii_toupper(letter.byte);
        if (styles != NULL)
            letter.style = styles[i];
        g_array_append_val(out, letter);
    }
}

static bool fill_placeholder(Filler *filler, GArray *out)
{
    const char *formula = filler->at + 1;
    Value value = NO_VALUE;
    filler->at = formula;
    if (!formula_read(filler->subject, &filler->at, &value, filler->error))
        return false;

    g_autofree char *as_written = g_strchomp(g_strndup(formula, (size_t)(filler->at - formula)));
    if (*filler->at != '?' && *filler->at != '}')
        return FAIL(filler->error, MSG_PLACEHOLDER_NOT_CLOSED, TYPED("typed", as_written));
    if (filler->is_shown && value.kind == VALUE_NONE)
        return FAIL(filler->error, MSG_PLACEHOLDER_HAS_NO_VALUE, TYPED("typed", as_written));

    if (filler->is_shown && value.is_of_call)
        filler->is_of_call = true;

    if (*filler->at == '?') {
        if (!fill_choice(filler, value_is_true(value), out))
            return false;
    } else if (filler->is_shown) {
        append_value(filler, value, formula, out);
    }

    if (*filler->at != '}')
        return FAIL(filler->error, MSG_PLACEHOLDER_NOT_CLOSED, TYPED("typed", as_written));
    filler->at++;
    return true;
}

/* Up to the end of the text, or of the choice that it is in. */
static bool fill_text(Filler *filler, GArray *out)
{
    bool follows_placeholder = false;
    int open_braces = 0;  /* of code */
    int open_doubles = 0; /* {{ and }} stand for one brace each */

    while (*filler->at != '\0') {
        const char *at = filler->at;
        if (opens_placeholder(at)) {
            follows_placeholder = true;
            if (!fill_placeholder(filler, out))
                return false;
            continue;
        }

        if (g_str_has_prefix(at, "{{")) {
            open_doubles++;
            filler->at++;
        } else if (g_str_has_prefix(at, "}}") && open_doubles > 0) {
            open_doubles--;
            filler->at++;
        } else if (*at == '{') {
            open_braces++;
        } else if (*at == '}' && open_braces > 0) {
            open_braces--;
        } else if ((*at == '}' || *at == '|') && filler->depth > 0) {
            break;
        }

        Letter letter = {.byte = *at, .starts_piece = follows_placeholder};
        g_array_append_val(out, letter);
        follows_placeholder = false;
        filler->at++;
    }
    return true;
}

static bool fill(const Subject *subject, const char *text, bool reads_marks, Value *filled,
                 HanoiError *error)
{
    Filler filler = {.subject = subject, .at = text, .error = error, .is_shown = true};
    g_autoptr(GArray) out = letters_new();
    if (!fill_text(&filler, out))
        return false;
    if (reads_marks)
        marks_read(out);

    *filled = (Value){
        .kind = VALUE_TEXT, .text = string_of(subject->pool, out), .is_of_call = filler.is_of_call};
    return true;
}

bool fill_placeholders(const Subject *subject, const char *text, Value *filled, HanoiError *error)
{
    return fill(subject, text, false, filled, error);
}

bool fill_prose(const Subject *subject, const char *text, Value *filled, HanoiError *error)
{
    return fill(subject, text, true, filled, error);
}

bool fill_figures(const Subject *subject, const char *text, Value *filled, HanoiError *error)
{
    static const char *const figures[] = {
        "{disks}", "{moves}",    "{calls}", "{steps}",
        "{depth}", "{distinct}", "{time}",  "{time_at_a_billion}"};

    g_autoptr(GString) out = g_string_new(text);
    for (size_t i = 0; i < G_N_ELEMENTS(figures); i++) {
        if (strstr(text, figures[i]) == NULL)
            continue;

        Value figure = NO_VALUE;
        if (!fill_placeholders(subject, figures[i], &figure, error))
            return false;
        g_string_replace(out, figures[i], figure.text, 0);
    }

    *filled = (Value){.kind = VALUE_TEXT, .text = pool_keep(subject->pool, g_strdup(out->str))};
    return true;
}

/* A formula ends at its } or at the ? of a choice, whose texts are the author's own again. */
char *text_outside_placeholders(const char *text)
{
    g_autoptr(GRegex) formula = g_regex_new("(?<!{){[^{}\\s][^?}]*[?}]", 0, 0, NULL);
    return g_regex_replace_literal(formula, text, -1, 0, "_", 0, NULL);
}
