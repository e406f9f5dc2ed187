/*
 * Copies a text, putting a value in the place of each {formula}, and one of the two texts in the
 * place of each {formula ? if so | if not}. A value is never scanned again, so a peg named {to}
 * stays as it is.
 */
#include "course/placeholders/fill.h"

#include <string.h>

#include "base/text.h"
#include "course/placeholders/formula.h"
#include "messages/error.h"

enum { DEEPEST_CHOICES = 20 };

typedef struct {
    const Subject *subject;
    const char *at;
    HanoiError *error;
    int depth;     /* how many choices are open around this place */
    bool is_shown; /* false in a text that was not chosen, which is read only for its mistakes */
    bool is_of_call;
} Filler;

static bool fill_text(Filler *filler, GString *out);

static bool ends_inside_backticks(const char *text)
{
    bool is_inside = false;
    for (const char *at = strchr(text, '`'); at != NULL; at = strchr(at + 1, '`'))
        is_inside = !is_inside;
    return is_inside;
}

/* Chinese sets Latin text apart with spaces, but code stays as it is written. */
static void append_piece(const Filler *filler, GString *out, const char *piece)
{
    bool is_chinese = filler->subject->pool->text_options.language == HANOI_CHINESE;
    if (is_chinese && !ends_inside_backticks(out->str))
        text_space_before(out, piece);
    g_string_append(out, piece);
}

/* Code has braces too, but with a space or a line break after them. */
static bool opens_placeholder(const char *at)
{
    return at[0] == '{' && at[1] != '\0' && strchr("{} \t\n", at[1]) == NULL;
}

/* One of the texts of a choice, up to its | or }. It is added only if it is the chosen one. */
static bool fill_alternative(Filler *filler, bool is_chosen, GString *out)
{
    bool was_shown = filler->is_shown;
    g_autoptr(GString) text = g_string_new(NULL);

    filler->at++;
    filler->is_shown = was_shown && is_chosen;
    filler->depth++;
    bool is_filled = fill_text(filler, text);
    filler->depth--;
    filler->is_shown = was_shown;

    if (is_chosen)
        append_piece(filler, out, g_strstrip(text->str));
    return is_filled;
}

static bool fill_choice(Filler *filler, bool holds, GString *out)
{
    if (filler->depth == DEEPEST_CHOICES)
        return FAIL(filler->error, MSG_FORMULA_UNREADABLE, TYPED("typed", filler->at));

    size_t length_before = out->len;
    if (!fill_alternative(filler, holds, out))
        return false;
    if (*filler->at == '|' && !fill_alternative(filler, !holds, out))
        return false;

    /* An empty choice is to leave no gap in its sentence. */
    bool follows_space = out->len > 0 && out->str[out->len - 1] == ' ';
    bool needs_no_space = *filler->at == '}' && strchr(" .,;:\n", filler->at[1]) != NULL;
    if (out->len == length_before && follows_space && needs_no_space)
        g_string_truncate(out, out->len - 1);
    return true;
}

/* {Tower(2)} starts a sentence. The name of a peg or of a function keeps its own case. */
static void append_value(const Filler *filler, Value value, const char *formula, GString *out)
{
    g_autofree char *text = g_strdup(value.text);
    if (g_ascii_isupper(*formula) && value.kind == VALUE_TEXT)
        *text = g_ascii_toupper(*text);
    append_piece(filler, out, text);
}

static bool fill_placeholder(Filler *filler, GString *out)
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
static bool fill_text(Filler *filler, GString *out)
{
    g_autoptr(GString) plain = g_string_new(NULL);
    int open_braces = 0;  /* of code */
    int open_doubles = 0; /* {{ and }} stand for one brace each */

    while (*filler->at != '\0') {
        const char *at = filler->at;
        if (opens_placeholder(at)) {
            append_piece(filler, out, plain->str);
            g_string_truncate(plain, 0);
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

        g_string_append_c(plain, *at);
        filler->at++;
    }

    append_piece(filler, out, plain->str);
    return true;
}

bool fill_placeholders(const Subject *subject, const char *text, Value *filled, HanoiError *error)
{
    Filler filler = {.subject = subject, .at = text, .error = error, .is_shown = true};
    g_autoptr(GString) out = g_string_new(NULL);
    if (!fill_text(&filler, out))
        return false;

    *filled = (Value){.kind = VALUE_TEXT,
                      .text = pool_keep(subject->pool, g_strdup(out->str)),
                      .is_of_call = filler.is_of_call};
    return true;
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
