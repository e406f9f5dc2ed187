/* Guesses what a program wants to be given, from the questions that its text seems to ask. */
#include "hanoi/setup/inputs.h"

#include <string.h>

#include "hanoi/reader/reader.h"

const char *input_to_type(TextPool *pool, const Input *input, int disks)
{
    GString *text = g_string_new(input->text);
    g_string_replace(text, "{n}", pool_printf(pool, "%d", disks), 0);
    return pool_keep(pool, g_string_free(text, FALSE));
}

const char *input_to_pass(TextPool *pool, const Input *input, int disks)
{
    if (input->argument == NULL)
        return NULL;
    return pool_printf(pool, "%s%d", input->argument, disks);
}

/* ---- Answering a program's questions ---- */

typedef struct {
    TextPool *pool;
    const Reads *reads;
    const char *const *pegs; /* by HanoiRole */
    GArray *inputs;          /* the guesses so far */
} Guesser;

static int count_reads(const Reads *reads, ReadKind kind)
{
    int count = 0;
    for (guint i = 0; i < reads->values->len; i++)
        if (g_array_index(reads->values, Read, i).kind == kind)
            count++;
    return count;
}

static bool asks_for_a_peg(ReadKind kind)
{
    return kind == READS_FROM || kind == READS_TO || kind == READS_SPARE || kind == READS_PEG;
}

static const char *peg_answer(const Guesser *guesser, Read read, HanoiRole role)
{
    static const char *const numbers[PEG_ROLES] = {
        [HANOI_FROM] = "1", [HANOI_AUX] = "2", [HANOI_TO] = "3"};

    const char *name = guesser->pegs[role];
    if (read.is_number && !g_ascii_isdigit(*name))
        return numbers[role];
    return name;
}

/* role_by_turn is for a peg whose prompt tells no role. */
static const char *answer_to(const Guesser *guesser, Read read, HanoiRole role_by_turn)
{
    switch (read.kind) {
    case READS_SIZE:
        return "{n}";
    case READS_FROM:
        return peg_answer(guesser, read, HANOI_FROM);
    case READS_TO:
        return peg_answer(guesser, read, HANOI_TO);
    case READS_SPARE:
        return peg_answer(guesser, read, HANOI_AUX);
    case READS_PEG:
        return peg_answer(guesser, read, role_by_turn);
    case READS_AGAIN:
        return read.is_number ? "0" : "n";
    default:
        return "1";
    }
}

/* order is that in which the program is taken to ask for its pegs. */
static Input answer_all(const Guesser *guesser, const HanoiRole order[PEG_ROLES])
{
    Input input = {0};
    GString *text = g_string_new(NULL);
    int pegs_asked = 0;

    for (guint i = 0; i < guesser->reads->values->len; i++) {
        Read read = g_array_index(guesser->reads->values, Read, i);
        const char *answer = answer_to(guesser, read, order[pegs_asked % PEG_ROLES]);
        if (asks_for_a_peg(read.kind))
            pegs_asked++;

        if (read.kind == READS_SIZE)
            input.sets_size = true;
        else if (read.kind == READS_FROM)
            input.from = answer;
        else if (read.kind == READS_TO)
            input.to = answer;

        if (read.shares_line && text->len > 0) {
            g_string_truncate(text, text->len - 1);
            if (*read.lead == '\0')
                g_string_append_c(text, ' ');
        }
        g_string_append_printf(text, "%s%s\n", read.lead, answer);
    }

    input.text = pool_keep(guesser->pool, g_string_free(text, FALSE));
    return input;
}

static Input as_the_user_typed(TextPool *pool, const char *typed)
{
    GString *text = g_string_new(typed);
    g_string_replace(text, "\\n", "\n", 0);
    if (!g_str_has_suffix(text->str, "\n"))
        g_string_append_c(text, '\n');

    return (Input){.text = pool_keep(pool, g_string_free(text, FALSE)),
                   .sets_size = strstr(typed, "{n}") != NULL};
}

/* ---- The guesses, in order ---- */

static void add_guess(Guesser *guesser, Input input)
{
    enum { MOST_PAUSES = 5000 }; /* some programs wait after every move */
    if (guesser->reads->has_pause) {
        g_autofree char *enters = g_strnfill(MOST_PAUSES, '\n');
        input.text = pool_printf(guesser->pool, "%s%s", input.text, enters);
    }
    g_array_append_val(guesser->inputs, input);
}

static void add_blind_guess(Guesser *guesser, const char *text)
{
    add_guess(guesser, (Input){.text = text, .sets_size = true, .is_blind = true});
}

/* For a program whose questions we may have misunderstood. */
static void add_second_guesses(Guesser *guesser, Input answers)
{
    static const HanoiRole goal_second[] = {HANOI_FROM, HANOI_TO, HANOI_AUX};
    TextPool *pool = guesser->pool;
    if (count_reads(guesser->reads, READS_PEG) > 0)
        add_guess(guesser, answer_all(guesser, goal_second));

    /* One of these may be what ends its loop. */
    if (guesser->reads->is_in_loop) {
        answers.text = pool_printf(pool, "%s0\n-1\nq\n", answers.text);
        add_guess(guesser, answers);
    }

    /* A program that asks for both ends by name is held to our answers. */
    if (answers.from != NULL && answers.to != NULL)
        return;

    const char *from = guesser->pegs[HANOI_FROM];
    const char *aux = guesser->pegs[HANOI_AUX];
    const char *to = guesser->pegs[HANOI_TO];
    add_blind_guess(guesser, "{n}\n{n}\n{n}\n");
    add_blind_guess(guesser, "1\n{n}\n0\n");
    add_blind_guess(guesser, pool_printf(pool, "{n}\n%s\n%s\n%s\n", from, aux, to));
    add_blind_guess(guesser, pool_printf(pool, "{n} %s %s %s\n", from, aux, to));
}

static void add_own_guesses(Guesser *guesser)
{
    static const HanoiRole left_to_right[] = {HANOI_FROM, HANOI_AUX, HANOI_TO};
    const Reads *reads = guesser->reads;
    guint questions = reads->values->len;

    Input answers = answer_all(guesser, left_to_right);
    if (questions == 0) /* in case it reads in a way that we do not know */
        answers.text = "3\n";

    if (reads->takes_argument) {
        Input with_argument = answers;
        with_argument.argument = pool_printf(guesser->pool, "%s", reads->size_option);
        with_argument.sets_size = true;
        add_guess(guesser, with_argument);
    }

    /* A lone question is most likely for the size. */
    if (questions == 1 && !answers.sets_size)
        add_blind_guess(guesser, "{n}\n");

    add_guess(guesser, answers);
    if (questions > 0)
        add_second_guesses(guesser, answers);
}

static bool understands_every_question(const Reads *reads)
{
    if (reads->values->len == 0)
        return true;

    bool has_unknown = count_reads(reads, READS_PEG) > 0 || count_reads(reads, READS_OTHER) > 0;
    return !has_unknown && count_reads(reads, READS_SIZE) == 1;
}

InputGuesses guess_inputs(TextPool *pool, const Sources *sources, const char *typed,
                          const char *const pegs[PEG_ROLES])
{
    g_auto(Reads) reads = reads_none();
    for (guint i = 0; i < sources->files->len; i++)
        reads_add(&reads, sources_file(sources, i)->text, sources->language);

    InputGuesses guesses = {
        .inputs = g_array_new(FALSE, FALSE, sizeof(Input)),
        .may_ask_more = reads.is_in_loop,
    };
    Guesser guesser = {.pool = pool, .reads = &reads, .pegs = pegs, .inputs = guesses.inputs};

    /* One --input serves a whole class, of whom some ask for nothing. */
    if (typed != NULL && reads.values->len > 0) {
        add_guess(&guesser, as_the_user_typed(pool, typed));
        guesses.is_certain = true;
    } else {
        add_own_guesses(&guesser);
        guesses.is_certain = understands_every_question(&reads);
        guesses.may_want_pegs = count_reads(&reads, READS_PEG) > 0;
    }
    return guesses;
}

void input_guesses_clear(InputGuesses *guesses)
{
    g_clear_pointer(&guesses->inputs, g_array_unref);
}
