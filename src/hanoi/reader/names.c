#include "hanoi/reader/names.h"

#include <glib.h>
#include <string.h>

#include "base/limits.h"
#include "hanoi/puzzle/roles.h"

bool name_suggests(const char *name, HanoiRole role)
{
    static const char *const words[PEG_ROLES] = {
        [HANOI_FROM] = "fr src sou start orig beg init 起 源",
        [HANOI_TO] = "to des dst tar end goal fin 目 终",
        [HANOI_AUX] = "aux via tem tmp hel spa buf mid inter using other by with 辅 中"};
    name += strspn(name, "_");
    for (const char *word = words[role]; *word != '\0'; word += strspn(word, " ")) {
        size_t length = strcspn(word, " ");
        if (g_ascii_strncasecmp(name, word, length) == 0 &&
            g_ascii_strncasecmp(name, "tow", 3) != 0)
            return true;
        word += length;
    }
    return false;
}

static int place_by_word(const char *name)
{
    static const char *const words[][6] = {
        {"l", "first", "左", "甲"}, {"m", "c", "second", "中", "乙"}, {"r", "third", "右", "丙"}};
    for (int place = 0; place < MIN_PEGS; place++)
        for (const char *const *word = words[place]; *word != NULL; word++)
            if (g_ascii_strncasecmp(name, *word, strlen(*word)) == 0)
                return place;
    return -1;
}

/* A, B, C or T1, T2, T3. */
static bool form_a_series(const char *const *names, int count)
{
    int differences = 0;
    for (int i = 0; i < MAX(count, 1); i++)
        if (names[i] == NULL || strlen(names[i]) != strlen(names[0]))
            return false;
    for (size_t at = 0; names[0][at] != '\0'; at++) {
        bool differs = false;
        for (int i = 1; i < count; i++)
            differs = differs || names[i][at] != names[0][at];
        differences += differs ? 1 + !g_ascii_isalnum(names[0][at]) : 0;
    }
    return differences == 1;
}

static int place_by_role_word(const char *name)
{
    static const HanoiRole from_the_left[] = {HANOI_FROM, HANOI_AUX, HANOI_TO};
    for (int place = 0; place < MIN_PEGS; place++)
        if (name_suggests(name, from_the_left[place]))
            return place;
    return -1;
}

/* True if each of three names has a place of its own. */
static bool place_each(const char *const *names, int count, int (*place_of)(const char *),
                       HanoiPeg *places)
{
    unsigned taken = 0;
    for (int i = 0; i < count && names[i] != NULL; i++) {
        places[i] = place_of(names[i]);
        taken |= places[i] >= 0 ? 1U << places[i] : 0;
    }
    return count == MIN_PEGS && taken == (1U << MIN_PEGS) - 1;
}

bool names_tell_order(const char *const *names, int count, HanoiPeg *places)
{
    if (place_each(names, count, place_by_word, places) ||
        place_each(names, count, place_by_role_word, places))
        return true;
    if (!form_a_series(names, count))
        return false;
    for (int i = 0; i < count; i++) {
        places[i] = 0;
        for (int other = 0; other < count; other++)
            places[i] += strcmp(names[other], names[i]) < 0;
    }
    return true;
}
