/* The words that authors use for the roles of pegs, and for their places. */
#include "hanoi/puzzle/names.h"

#include <glib.h>
#include <string.h>

#include "base/limits.h"
#include "hanoi/puzzle/roles.h"

enum { NO_PLACE = -1 };

/* The prefixes are parted by spaces. */
static bool starts_with_any(const char *name, const char *prefixes)
{
    while (*prefixes != '\0') {
        size_t length = strcspn(prefixes, " ");
        if (g_ascii_strncasecmp(name, prefixes, length) == 0)
            return true;

        prefixes += length;
        prefixes += strspn(prefixes, " ");
    }
    return false;
}

bool name_suggests(const char *name, HanoiRole role)
{
    static const char *const prefixes[PEG_ROLES] = {
        [HANOI_FROM] = "fr src sou start orig beg init 起 源",
        [HANOI_TO] = "to des dst tar end goal fin 目 终",
        [HANOI_AUX] = "aux via tem tmp hel spa buf mid inter using other by with 辅 中"};

    /* A tower is not "to". */
    name += strspn(name, "_");
    return starts_with_any(name, prefixes[role]) && !starts_with_any(name, "tow");
}

static int place_by_position_word(const char *name)
{
    static const char *const prefixes[MIN_PEGS] = {"l first 左 甲", "m c second 中 乙",
                                                   "r third 右 丙"};
    for (int place = 0; place < MIN_PEGS; place++)
        if (starts_with_any(name, prefixes[place]))
            return place;
    return NO_PLACE;
}

static int place_by_role_word(const char *name)
{
    static const HanoiRole from_the_left[MIN_PEGS] = {HANOI_FROM, HANOI_AUX, HANOI_TO};
    for (int place = 0; place < MIN_PEGS; place++)
        if (name_suggests(name, from_the_left[place]))
            return place;
    return NO_PLACE;
}

/* True if there are three names, and each has a place of its own. */
static bool place_each(const char *const *names, int count, int (*place_of)(const char *),
                       HanoiPeg *places)
{
    if (count != MIN_PEGS)
        return false;

    bool is_taken[MIN_PEGS] = {false};
    for (int i = 0; i < count; i++) {
        int place = place_of(names[i]);
        if (place == NO_PLACE || is_taken[place])
            return false;
        is_taken[place] = true;
        places[i] = place;
    }
    return true;
}

static bool differ_at(const char *const *names, int count, size_t at)
{
    for (int i = 1; i < count; i++)
        if (names[i][at] != names[0][at])
            return true;
    return false;
}

/* A, B, C or T1, T2, T3: they differ in just one letter or digit. */
static bool form_a_series(const char *const *names, int count)
{
    size_t length = strlen(names[0]);
    for (int i = 1; i < count; i++)
        if (strlen(names[i]) != length)
            return false;

    int differences = 0;
    for (size_t at = 0; at < length; at++) {
        if (!differ_at(names, count, at))
            continue;
        if (!g_ascii_isalnum(names[0][at]))
            return false;
        differences++;
    }
    return differences == 1;
}

bool names_tell_order(const char *const *names, int count, HanoiPeg *places)
{
    if (count < 2)
        return false;
    for (int i = 0; i < count; i++)
        if (names[i] == NULL)
            return false;

    if (place_each(names, count, place_by_position_word, places))
        return true;
    if (place_each(names, count, place_by_role_word, places))
        return true;
    if (!form_a_series(names, count))
        return false;

    for (int i = 0; i < count; i++) {
        places[i] = 0;
        for (int other = 0; other < count; other++)
            if (strcmp(names[other], names[i]) < 0)
                places[i]++;
    }
    return true;
}
