/* A number's meaning shows in how it changes down the list: steps count up, and disks do not. */
#include "hanoi/movelist/numbers.h"

#include "hanoi/movelist/direction.h"

static uint64_t number_at(const GPtrArray *records, guint index, int place)
{
    return records_token(records, index, place)->value;
}

static const char *const WORDS_FOR_DISK[] = {"disk",   "disc", "ring", "plate", "disco",
                                             "disque", "盘",   "子",   NULL};

bool pattern_calls_it_a_disk(const Pattern *pattern, int place)
{
    return pattern_follows_word(pattern, place, WORDS_FOR_DISK);
}

static bool precedes_word(const Pattern *pattern, int place, const char *const *words)
{
    return place + 1 < pattern->length && pattern_follows_word(pattern, place + 2, words);
}

bool pattern_surely_names_disk(const Pattern *pattern)
{
    static const char *const number[] = {"number", "no", "号", "號", "个", "個", NULL};
    int place = pattern_place(pattern, PART_DISK);
    if (pattern_calls_it_a_disk(pattern, place) || precedes_word(pattern, place, WORDS_FOR_DISK))
        return true;

    /* As in "disk number 3", "3号盘" and "第3个". */
    return pattern_follows_word(pattern, place, number) || precedes_word(pattern, place, number);
}

/* Disks rise on at most half of the moves. Steps rise on all but the first of each run, and by two
 * where the base case has its own wording. */
static bool counts_up(const GPtrArray *records, int place)
{
    const double most_rises_of_disks = 0.6;
    guint rises = 0;
    uint64_t last_rise = 0;

    for (guint i = 1; i < records->len; i++) {
        uint64_t rise = number_at(records, i, place) - number_at(records, i - 1, place);
        bool goes_by_twos = rise == 2 && (i == 1 || last_rise == 2);
        if (rise == 1 || goes_by_twos)
            rises++;
        last_rise = rise;
    }
    return rises > most_rises_of_disks * (records->len - 1);
}

/* A large number is no disk, unless the line calls it one: then printf has lost an argument. */
static bool may_be_step(const Pattern *pattern, const GPtrArray *records, int place)
{
    enum { LARGEST_LIKELY_DISK = 2 * HANOI_MAX_DISKS };
    if (counts_up(records, place))
        return true;

    uint64_t highest = 0;
    for (guint i = 1; i < records->len; i++)
        highest = MAX(highest, number_at(records, i, place));
    return highest > LARGEST_LIKELY_DISK && !pattern_calls_it_a_disk(pattern, place);
}

/* Whether the numbers open with 1, 2, 1, 3, 1, 2, 1, as the disks of a solution do. */
static bool runs_like_disks(const GPtrArray *records, int place)
{
    for (guint i = 0; i < MIN(records->len, MOVES_OF_THREE_DISKS); i++) {
        /* Move k carries the disk of the lowest bit that is set in k. */
        uint64_t disk = (uint64_t)smallest_disk(i + 1);
        if (number_at(records, i, place) != disk)
            return false;
    }
    return true;
}

static bool is_constant(const GPtrArray *records, int place)
{
    for (guint i = 1; i < records->len; i++)
        if (number_at(records, i, place) != number_at(records, 0, place))
            return false;
    return true;
}

/* As in "Move 1 disk" and "把1个盘子", but not "第1个盘子". */
static bool counts_one_disk(const Pattern *pattern, const GPtrArray *records, int place)
{
    static const char *const ordinal[] = {"第", NULL};
    static const char *const counted[] = {"disk",  "disc", "ring", "plate", "disks",
                                          "discs", "个",   "個",   "片",    NULL};
    if (!is_constant(records, place) || number_at(records, 0, place) != 1)
        return false;
    return precedes_word(pattern, place, counted) && !pattern_follows_word(pattern, place, ordinal);
}

/* Whether the number is plainly something else: the spare peg, a count or a measure. */
static bool is_no_disk(const Pattern *pattern, const GPtrArray *records, int place)
{
    static const char *const measures[] = {"depth", "level", "size", "width", "度", NULL};
    if (pattern_calls_it_spare(pattern, place) || pattern_holds_spare(pattern, records, place))
        return true;
    if (pattern_calls_it_a_disk(pattern, place))
        return false;
    if (counts_one_disk(pattern, records, place))
        return true;
    return pattern_follows_word(pattern, place, measures) && !runs_like_disks(records, place);
}

static bool is_likelier_disk(const Pattern *pattern, const GPtrArray *records, int place, int other)
{
    if (counts_up(records, place))
        return false;

    bool is_like_disks = runs_like_disks(records, place);
    if (is_like_disks != runs_like_disks(records, other))
        return is_like_disks;
    if (pattern_calls_it_a_disk(pattern, place) != pattern_calls_it_a_disk(pattern, other))
        return pattern_calls_it_a_disk(pattern, place);
    if (is_constant(records, other))
        return true;

    /* A tower's first move is of disk 1, which tells disks from depths and call numbers. */
    bool alone_opens_with_1 =
        number_at(records, 0, place) == 1 && number_at(records, 0, other) != 1;
    return alone_opens_with_1 && !is_constant(records, place);
}

void pattern_name_numbers(Pattern *pattern, const GPtrArray *records)
{
    bool has_source = pattern_has_part(pattern, PART_FROM);
    int disk_place = -1;

    for (int place = 0; place < pattern->length; place++) {
        Part *part = &pattern->parts[place];
        if (part->kind != PART_ANY || !part->token.is_number)
            continue;

        if (has_source && is_no_disk(pattern, records, place))
            continue;

        bool has_step = pattern_has_part(pattern, PART_STEP);
        if (!has_step && may_be_step(pattern, records, place)) {
            part->kind = PART_STEP;
            continue;
        }

        /* A number that never changes, after another, is a total: "step 3 of 7". */
        bool has_disk = disk_place >= 0;
        bool is_total = is_constant(records, place) && number_at(records, 0, place) != 1;
        if (is_total && (has_disk || has_step))
            continue;

        /* A move with no source is a disk and its target, so there the last number wins. */
        if (!has_disk || !has_source || is_likelier_disk(pattern, records, place, disk_place))
            disk_place = place;
    }

    if (disk_place >= 0)
        pattern->parts[disk_place].kind = PART_DISK;
}
