/* A name may be of any length, so we try each, and go on with the rest of the wording. */
#include "hanoi/movelist/blanks.h"

#include <string.h>

enum { LONGEST_LINE = 2048 };

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

static bool is_name_blank(const char *wording)
{
    return g_str_has_prefix(wording, "{from}") || g_str_has_prefix(wording, "{to}");
}

static bool is_number_blank(const char *wording)
{
    return g_str_has_prefix(wording, "{disk}") || g_str_has_prefix(wording, "{move}");
}

static void fill_rest(const char *wording, const char *at, Filling filling, GArray *fillings);

/* A line may have spaces after a blank where its wording has none, as our Chinese does. */
static void fill_after_blank(const char *wording, const char *at, Filling filling, GArray *fillings)
{
    const char *rest = strchr(wording, '}') + 1;
    if (!g_ascii_isspace(*rest))
        at = skip_spaces(at);
    fill_rest(rest, at, filling, fillings);
}

static void fill_number(const char *wording, const char *at, Filling filling, GArray *fillings)
{
    if (!g_ascii_isdigit(*at))
        return;

    char *end = NULL;
    uint64_t number = g_ascii_strtoull(at, &end, 10);
    if (g_str_has_prefix(wording, "{disk}"))
        filling.disk = written_number(number);
    else
        filling.step = written_number(number);
    fill_after_blank(wording, end, filling, fillings);
}

/* As in --pegs, a name holds no comma and does not end in a space. */
static void fill_name(const char *wording, const char *at, Filling filling, GArray *fillings)
{
    Slice *name = g_str_has_prefix(wording, "{from}") ? &filling.from : &filling.to;

    /* A blank that comes a second time holds the same name. */
    if (name->start != NULL) {
        if (strncmp(at, name->start, name->length) == 0)
            fill_after_blank(wording, at + name->length, filling, fillings);
        return;
    }

    const char *end = at;
    while (*end != '\0' && *end != ',' && !g_unichar_iscntrl(g_utf8_get_char(end))) {
        end = g_utf8_next_char(end);
        *name = (Slice){at, (size_t)(end - at)};
        if (name->length >= PEG_NAME_SIZE)
            return;
        if (end[-1] != ' ')
            fill_after_blank(wording, end, filling, fillings);
    }
}

static bool is_space(char character)
{
    return character == ' ' || character == '\t';
}

/* Adds each way in which the rest of a line fits the rest of the wording. */
static void fill_rest(const char *wording, const char *at, Filling filling, GArray *fillings)
{
    while (*wording != '\0') {
        if (*wording == '{' && is_name_blank(wording)) {
            fill_name(wording, skip_spaces(at), filling, fillings);
            return;
        }
        if (*wording == '{' && is_number_blank(wording)) {
            fill_number(wording, skip_spaces(at), filling, fillings);
            return;
        }

        if (is_space(*wording) && (is_space(*at) || *at == '\0')) {
            wording = skip_spaces(wording);
            at = skip_spaces(at);
        } else if (*wording == *at) {
            wording++;
            at++;
        } else {
            return;
        }
    }

    if (*skip_spaces(at) == '\0')
        g_array_append_val(fillings, filling);
}

GArray *blanks_fill(const char *wording, const char *line)
{
    const Filling empty = {.disk = NO_NUMBER, .step = NO_NUMBER};
    GArray *fillings = g_array_new(FALSE, FALSE, sizeof(Filling));
    if (strlen(line) > LONGEST_LINE)
        return fillings;

    wording = skip_spaces(wording);
    if (is_name_blank(wording) || is_number_blank(wording)) {
        fill_rest(wording, line, empty, fillings);
        return fillings;
    }

    /* A wording that opens with a word can be found after a prompt, too. */
    const char *at = strchr(line, *wording);
    while (at != NULL && fillings->len == 0) {
        fill_rest(wording, at, empty, fillings);
        at = strchr(at + 1, *wording);
    }
    return fillings;
}
