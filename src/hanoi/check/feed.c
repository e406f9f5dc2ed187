#include "hanoi/check/feed.h"

#include <string.h>

#include "hanoi/reader/reader.h"

typedef struct {
    TextPool *pool;
    const Reads *reads;
    const char *pegs[PEG_ROLES];
    Feeds feeds;
} Guesser;

void feed_pegs(const Requirement *requirement, const char *pegs[PEG_ROLES])
{
    const Run *run = &requirement->run;
    const char *from = requirement->options.value[RUN_FROM];
    const char *to = requirement->options.value[RUN_TO];
    pegs[HANOI_FROM] = from != NULL ? from : run->puzzle.names[run->from];
    pegs[HANOI_TO] = to != NULL ? to : run->puzzle.names[run->to];

    /* Of three names, one is always free. */
    static const char *const digits[] = {"2", "1", "3"};
    static const HanoiPeg middle_first[] = {1, 0, 2};
    for (int i = PEG_ROLES - 1; i >= 0; i--) {
        const char *name = run->puzzle.names[middle_first[i]];
        if (g_ascii_isdigit(*pegs[HANOI_FROM]))
            name = digits[i];
        if (strcmp(name, pegs[HANOI_FROM]) != 0 && strcmp(name, pegs[HANOI_TO]) != 0)
            pegs[HANOI_AUX] = name;
    }
}

const char *feed_text(TextPool *pool, const Feed *feed, int disks)
{
    GString *text = g_string_new(feed->input);
    g_string_replace(text, "{n}", pool_printf(pool, "%d", disks), 0);
    return pool_keep(pool, g_string_free(text, FALSE));
}

static int count_reads(const Reads *reads, ReadKind first, ReadKind last)
{
    int count = 0;
    for (guint i = 0; i < reads->values->len; i++) {
        ReadKind kind = g_array_index(reads->values, Read, i).kind;
        count += kind >= first && kind <= last;
    }
    return count;
}

static const char *peg_answer(const Guesser *guesser, Read read, HanoiRole role)
{
    static const char *const numbers[PEG_ROLES] = {"1", "3", "2"};
    const char *name = guesser->pegs[role];
    return read.is_number && !g_ascii_isdigit(*name) ? numbers[role] : name;
}

/* order gives the roles of the pegs whose prompts tell none. */
static Feed answer_all(const Guesser *guesser, const HanoiRole order[PEG_ROLES])
{
    Feed feed = {0};
    GString *input = g_string_new(NULL);
    int pegs = 0;
    for (guint i = 0; i < guesser->reads->values->len; i++) {
        Read read = g_array_index(guesser->reads->values, Read, i);
        const char *answer = "1";
        if (read.kind == READS_SIZE)
            answer = "{n}";
        else if (read.kind == READS_FROM)
            answer = feed.from = peg_answer(guesser, read, HANOI_FROM);
        else if (read.kind == READS_TO)
            answer = feed.to = peg_answer(guesser, read, HANOI_TO);
        else if (read.kind == READS_SPARE)
            answer = peg_answer(guesser, read, HANOI_AUX);
        else if (read.kind == READS_PEG)
            answer = peg_answer(guesser, read, order[pegs % PEG_ROLES]);
        else if (read.kind == READS_AGAIN)
            answer = read.is_number ? "0" : "n";
        pegs += read.kind >= READS_FROM && read.kind <= READS_PEG;

        if (read.shares_line && input->len > 0)
            input->str[input->len - 1] = ' ';
        g_string_append_printf(input, "%s\n", answer);
    }

    feed.input = pool_keep(guesser->pool, g_string_free(input, FALSE));
    feed.sets_size = count_reads(guesser->reads, READS_SIZE, READS_SIZE) > 0;
    feed.names_ends = feed.from != NULL && feed.to != NULL;
    return feed;
}

static void add(Guesser *guesser, Feed feed)
{
    enum { MOST_PAUSES = 5000 }; /* some programs wait after every move */
    if (guesser->reads->has_pause) {
        g_autofree char *enters = g_strnfill(MOST_PAUSES, '\n');
        feed.input = pool_printf(guesser->pool, "%s%s", feed.input, enters);
    }
    g_array_append_val(guesser->feeds.feeds, feed);
}

static void add_typed(Guesser *guesser, const char *input)
{
    add(guesser, (Feed){.input = input, .sets_size = true, .is_blind = true});
}

/* For a program whose questions we may have misunderstood. */
static void add_other_ways(Guesser *guesser, Feed first)
{
    static const HanoiRole goal_second[] = {HANOI_FROM, HANOI_TO, HANOI_AUX};
    const Reads *reads = guesser->reads;
    TextPool *pool = guesser->pool;

    if (count_reads(reads, READS_PEG, READS_PEG) > 0)
        add(guesser, answer_all(guesser, goal_second));
    if (reads->is_in_loop) {
        first.input = pool_printf(pool, "%s0\n-1\nq\n", first.input);
        add(guesser, first);
    }
    if (first.names_ends)
        return;

    const char *const *pegs = guesser->pegs;
    add_typed(guesser, "{n}\n{n}\n{n}\n");
    add_typed(guesser, "1\n{n}\n0\n");
    add_typed(guesser, pool_printf(pool, "{n}\n%s\n%s\n%s\n", pegs[HANOI_FROM], pegs[HANOI_AUX],
                                   pegs[HANOI_TO]));
    add_typed(guesser, pool_printf(pool, "{n} %s %s %s\n", pegs[HANOI_FROM], pegs[HANOI_AUX],
                                   pegs[HANOI_TO]));
}

static Feed as_the_marker_typed(TextPool *pool, const char *typed)
{
    GString *input = g_string_new(typed);
    g_string_replace(input, "\\n", "\n", 0);
    if (!g_str_has_suffix(input->str, "\n"))
        g_string_append_c(input, '\n');
    return (Feed){.input = pool_keep(pool, g_string_free(input, FALSE)),
                  .sets_size = strstr(typed, "{n}") != NULL};
}

Feeds feeds_guess(TextPool *pool, const Requirement *requirement, const Sources *sources)
{
    static const HanoiRole left_to_right[] = {HANOI_FROM, HANOI_AUX, HANOI_TO};
    g_auto(Reads) reads = reads_none();
    for (guint i = 0; i < sources->files->len; i++)
        reads_add(&reads, sources_file(sources, i)->text, sources->language);

    Guesser guesser = {.pool = pool, .reads = &reads};
    guesser.feeds.feeds = g_array_new(FALSE, FALSE, sizeof(Feed));
    guesser.feeds.may_want_pegs =
        requirement->input == NULL && count_reads(&reads, READS_PEG, READS_PEG) > 0;
    guesser.feeds.may_ask_more = reads.is_in_loop;
    feed_pegs(requirement, guesser.pegs);

    /* One --input serves a whole class, of whom some ask for nothing. */
    bool asks = reads.values->len > 0;
    if (requirement->input != NULL && asks) {
        add(&guesser, as_the_marker_typed(pool, requirement->input));
        guesser.feeds.is_certain = true;
        return guesser.feeds;
    }

    Feed first = answer_all(&guesser, left_to_right);
    if (!asks) /* in case it reads in a way that we do not know */
        first.input = "3\n";
    if (reads.takes_argument) {
        Feed with_argument = first;
        with_argument.argument = pool_printf(pool, "%s", reads.size_option);
        with_argument.sets_size = true;
        add(&guesser, with_argument);
    }
    if (reads.values->len == 1 &&
        !first.sets_size) /* a lone question is most likely for the size */
        add_typed(&guesser, "{n}\n");
    add(&guesser, first);

    int understood = count_reads(&reads, READS_SIZE, READS_SPARE) +
                     count_reads(&reads, READS_AGAIN, READS_AGAIN);
    guesser.feeds.is_certain =
        understood == (int)reads.values->len && count_reads(&reads, READS_SIZE, READS_SIZE) <= 1;
    if (asks && !first.sets_size)
        guesser.feeds.is_certain = false;
    if (asks)
        add_other_ways(&guesser, first);
    return guesser.feeds;
}

void feeds_clear(Feeds *feeds)
{
    g_clear_pointer(&feeds->feeds, g_array_unref);
}
