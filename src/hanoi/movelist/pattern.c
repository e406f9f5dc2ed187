/* A pattern's parts, and its text as a template. */
#include "hanoi/movelist/pattern.h"

#include <string.h>

#include "messages/error.h"

static const char *const FIELD_NAMES[] = {
    [PART_ANY] = "*",   [PART_IGNORED] = "*",   [PART_FROM] = "{from}",
    [PART_TO] = "{to}", [PART_DISK] = "{disk}", [PART_STEP] = "{move}",
};

static const char ANY_FIELD[] = "(\\{(?:from|to|disk|move)\\})";

void pattern_add_part(Pattern *pattern, Part part)
{
    if (pattern->length == MAX_RECORD_TOKENS)
        return;

    pattern->parts[pattern->length] = part;
    pattern->length++;
}

void pattern_add_field(Pattern *pattern, PartKind kind)
{
    bool is_number = kind == PART_DISK || kind == PART_STEP;
    pattern_add_part(pattern, (Part){kind, {.is_number = is_number}});
}

int pattern_place(const Pattern *pattern, PartKind kind)
{
    for (int i = 0; i < pattern->length; i++)
        if (pattern->parts[i].kind == kind)
            return i;
    return -1;
}

bool pattern_has_part(const Pattern *pattern, PartKind kind)
{
    return pattern_place(pattern, kind) >= 0;
}

bool pattern_follows_word(const Pattern *pattern, int place, const char *const *words)
{
    if (place <= 0)
        return false;

    const Part *before = &pattern->parts[place - 1];
    return before->kind == PART_FIXED && token_is_among(&before->token, words);
}

bool pattern_says_what_moves(const Pattern *pattern)
{
    if (!pattern_has_part(pattern, PART_TO))
        return false;
    return pattern_has_part(pattern, PART_FROM) || pattern_has_part(pattern, PART_DISK);
}

/* A piece of a template is one field, or the words between two. */
static void add_piece(Pattern *pattern, const char *piece)
{
    for (PartKind kind = PART_FROM; kind <= PART_STEP; kind++) {
        if (strcmp(piece, FIELD_NAMES[kind]) == 0) {
            pattern_add_field(pattern, kind);
            return;
        }
    }

    Record words = record_with_breaks(piece, pattern->syntax.breaks);
    for (int i = 0; i < words.count; i++)
        pattern_add_part(pattern, (Part){PART_FIXED, words.tokens[i]});
}

bool pattern_parse(const char *template, Pattern *pattern, HanoiError *error)
{
    bool pegs_touch =
        strstr(template, "{from}{to}") != NULL || strstr(template, "{to}{from}") != NULL;
    *pattern = (Pattern){.syntax.breaks.at_letters = pegs_touch};

    g_autofree char *valid = g_utf8_make_valid(template, -1);
    g_auto(GStrv) pieces = g_regex_split_simple(ANY_FIELD, valid, 0, 0);
    for (char **piece = pieces; *piece != NULL; piece++)
        add_piece(pattern, *piece);

    if (pattern->length == MAX_RECORD_TOKENS)
        return FAIL(error, MSG_TEMPLATE_TOO_LONG, NUMBER("limit", MAX_RECORD_TOKENS - 1));
    if (!pattern_says_what_moves(pattern))
        return FAIL(error, MSG_TEMPLATE_SAYS_TOO_LITTLE);
    return true;
}

/* Chinese has no spaces between its words. */
static bool needs_space_between(const GString *text, const char *word)
{
    if (text->len == 0)
        return false;

    gunichar last = g_utf8_get_char(g_utf8_prev_char(text->str + text->len));
    return !g_unichar_iswide(last) || !g_unichar_iswide(g_utf8_get_char(word));
}

const char *pattern_text(TextPool *pool, const Pattern *pattern)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < pattern->length; i++) {
        const Part *part = &pattern->parts[i];
        const char *word = part->kind == PART_FIXED ? part->token.text : FIELD_NAMES[part->kind];
        if (needs_space_between(text, word))
            g_string_append_c(text, ' ');
        g_string_append(text, word);
    }
    return pool_keep(pool, g_string_free(text, FALSE));
}
