/*
 * A reader takes the first character of any word in a name to stand for it: P or A for "Peg A".
 * We call those the name's initials. A stand-in is never an initial of another peg.
 */
#include "view/short_names.h"

#include <string.h>

#include "base/text.h"

typedef struct {
    gunichar at[PEG_NAME_SIZE];
    int count;
} Initials;

typedef struct {
    const Puzzle *puzzle;
    bool wants_narrow;
    Initials initials[HANOI_MAX_PEGS];
    gunichar chosen[HANOI_MAX_PEGS]; /* 0 for a peg that has no stand-in */
} Choice;

/* "pegA", "peg1" and "柱甲" are two words each. */
static bool starts_word(gunichar before, gunichar character)
{
    if (!g_unichar_isalnum(character) || g_unichar_iszerowidth(character))
        return false;
    if (!g_unichar_isalnum(before) || text_is_han(before) || text_is_han(character))
        return true;
    if (g_unichar_islower(before) && g_unichar_isupper(character))
        return true;
    return g_unichar_isdigit(before) != g_unichar_isdigit(character);
}

static Initials initials_of(const char *name)
{
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    Initials initials = {0};
    gunichar before = ' ';
    for (const char *at = composed; *at != '\0'; at = g_utf8_next_char(at)) {
        gunichar character = text_narrow_character(g_utf8_get_char(at));
        if (starts_word(before, character))
            initials.at[initials.count++] = character;
        if (!g_unichar_ismark(character))
            before = character;
    }
    return initials;
}

static bool is_too_broad(const Choice *choice, gunichar character)
{
    if (!choice->wants_narrow)
        return false;
    return g_unichar_iswide(character) || g_utf8_strchr("WMwm@%", -1, character) != NULL;
}

static bool keeps_name(const Choice *choice, HanoiPeg peg)
{
    const char *name = choice->puzzle->names[peg];
    bool is_one_character = text_width(name) == 1 || g_utf8_strlen(name, -1) == 1;
    return is_one_character && !is_too_broad(choice, g_utf8_get_char(name));
}

static bool read_alike(gunichar a, gunichar b)
{
    return g_unichar_tolower(a) == g_unichar_tolower(b);
}

static bool reads_as(const Choice *choice, gunichar character, HanoiPeg peg)
{
    const Initials *initials = &choice->initials[peg];
    for (int i = 0; i < initials->count; i++)
        if (read_alike(character, initials->at[i]))
            return true;
    return read_alike(character, choice->chosen[peg]);
}

static bool may_stand_for(const Choice *choice, gunichar character, HanoiPeg peg)
{
    for (HanoiPeg other = 0; other < choice->puzzle->pegs; other++)
        if (other != peg && reads_as(choice, character, other))
            return false;
    return !is_too_broad(choice, character);
}

/* The first of its initials that no other peg has, or 0. */
static gunichar own_initial(const Choice *choice, HanoiPeg peg)
{
    const Initials *initials = &choice->initials[peg];
    for (int i = 0; i < initials->count; i++)
        if (may_stand_for(choice, initials->at[i], peg))
            return initials->at[i];
    return 0;
}

/* A for the first peg, B for the second, and so on; or the next capital that is free. */
static gunichar letter_of_place(const Choice *choice, HanoiPeg peg)
{
    gunichar letter = (gunichar)('A' + peg);
    while (!g_unichar_isupper(letter) || !may_stand_for(choice, letter, peg))
        letter++;
    return letter;
}

static bool initials_tell_apart(const Choice *choice)
{
    for (HanoiPeg peg = 0; peg < choice->puzzle->pegs; peg++)
        if (!keeps_name(choice, peg) && own_initial(choice, peg) == 0)
            return false;
    return true;
}

void short_names_choose(const Puzzle *puzzle, bool wants_narrow, ShortNames *names)
{
    Choice choice = {.puzzle = puzzle, .wants_narrow = wants_narrow};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        choice.initials[peg] = initials_of(puzzle->names[peg]);

    /* One way for all the pegs, since "A, B, t" would look like a mistake. */
    bool uses_initials = initials_tell_apart(&choice);

    *names = (ShortNames){0};
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        if (keeps_name(&choice, peg)) {
            names->of[peg] = puzzle->names[peg];
            continue;
        }

        choice.chosen[peg] =
            uses_initials ? own_initial(&choice, peg) : letter_of_place(&choice, peg);
        g_unichar_to_utf8(choice.chosen[peg], names->letters[peg]);
        names->of[peg] = names->letters[peg];
    }
}

const char *short_names_key(TextPool *pool, const Puzzle *puzzle, const ShortNames *names)
{
    GString *key = g_string_new(NULL);
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        if (names->of[peg] == puzzle->names[peg])
            continue;
        if (key->len > 0)
            g_string_append(key, ", ");
        g_string_append_printf(key, "%s = %s", names->of[peg], puzzle->names[peg]);
    }
    return pool_keep(pool, g_string_free(key, FALSE));
}

static bool is_cut_like_another(const Puzzle *puzzle, HanoiPeg peg, int width, const char *ellipsis)
{
    g_autofree char *own = text_clip_name(puzzle->names[peg], width, ellipsis);
    for (HanoiPeg other = 0; other < puzzle->pegs; other++) {
        g_autofree char *theirs = text_clip_name(puzzle->names[other], width, ellipsis);
        if (other != peg && strcmp(own, theirs) == 0)
            return true;
    }
    return false;
}

char *short_name_within(const Puzzle *puzzle, HanoiPeg peg, int width, const char *ellipsis)
{
    const char *name = puzzle->names[peg];
    if (text_width(name) <= width || !is_cut_like_another(puzzle, peg, width, ellipsis))
        return text_clip_name(name, width, ellipsis);

    ShortNames names;
    short_names_choose(puzzle, width < 2, &names);
    return g_strdup(names.of[peg]);
}
