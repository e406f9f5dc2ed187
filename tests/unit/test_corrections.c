/*
 * Gives every possible answer for every call of 3 disks, to Predict and to child-roles, and checks
 * each sentence of the reply. What a sentence claims is read from its words, and is tested against
 * the plain solvers of plain.c. A sentence that is not in the table of claims fails the test.
 */
#include "check.h"
#include "course/questions/mark.h"
#include "plain.h"

enum { DISKS = 3, PEGS = 3, MOST_GIVEN = 4, LANGUAGES = 2 };
enum { N, FROM, TO, AUX, ARGUMENTS };

typedef struct {
    const char *name;
    const char *parameters[ARGUMENTS]; /* what its code calls N, FROM, TO and AUX */
    int order[ARGUMENTS];              /* in which its code takes them */
} PlainSolver;

static const PlainSolver plain_solvers[] = {
    {"classic", {"n", "from", "to", "aux"}, {N, FROM, TO, AUX}},
    {"base-zero", {"n", "from", "to", "aux"}, {N, FROM, TO, AUX}},
    {"abc", {"n", "a", "c", "b"}, {N, FROM, AUX, TO}},
    {"three-calls", {"n", "a", "c", "b"}, {N, FROM, AUX, TO}},
};

/* The facts of one call, an answer to it, and the sentence that is being checked. */
typedef struct {
    const PlainSolver *solver;
    char **listing;
    int right[ARGUMENTS], caller[ARGUMENTS], answer[ARGUMENTS];
    bool has_caller;
    const PlainStep *start, *end;           /* just after the call is made, and has returned */
    const PlainStep *last_move, *next_move; /* around it; NULL if there is none */
    const GMatchInfo *sentence;
} Case;

/* ---- Reading a sentence ---- */

static bool says(const Case *c, const char *group, const char *text)
{
    g_autofree char *said = g_match_info_fetch_named(c->sentence, group);
    return strcmp(said, text) == 0;
}

/* A number, or a peg as 0, 1 or 2. */
static int value(const Case *c, const char *group)
{
    g_autofree char *said = g_match_info_fetch_named(c->sentence, group);
    for (const char *at = said; *at != '\0'; at++)
        if (*at >= 'A' && *at <= 'C')
            return *at - 'A';
    return (int)strtol(said, NULL, 10);
}

/* A bit for each disk of "disk 3", "disks 1 and 2" or "disks 1-3". */
static uint64_t disks(const Case *c, const char *group)
{
    g_autofree char *said = g_match_info_fetch_named(c->sentence, group);
    uint64_t set = 0;
    for (const char *at = said; *at != '\0'; at++)
        if (g_ascii_isdigit(*at))
            set |= 1U << (*at - '1');
    if (strstr(said, "1-3") != NULL || strstr(said, "1～3") != NULL)
        set |= 1U << 1;
    return set;
}

static int argument_called(const Case *c, const char *name)
{
    int argument = N;
    while (argument < AUX && strcmp(name, c->solver->parameters[argument]) != 0)
        argument++;
    assert_string_equal(name, c->solver->parameters[argument]);
    return argument;
}

static int named(const Case *c)
{
    g_autofree char *name = g_match_info_fetch_named(c->sentence, "name");
    return argument_called(c, name);
}

static bool is_wrong(const Case *c, int argument)
{
    return c->answer[argument] != c->right[argument];
}

/* The disks that the call really takes from its start to its goal. */
static uint64_t carried(const Case *c)
{
    return c->start->pegs[c->right[FROM]] & c->end->pegs[c->right[TO]];
}

static bool contrasts(const Case *c, int argument)
{
    return is_wrong(c, argument) && value(c, "right") == c->right[argument] &&
           value(c, "given") == c->answer[argument];
}

static bool names_the_wrong_pegs(const Case *c)
{
    g_autofree char *names = g_match_info_fetch_named(c->sentence, "names");
    for (int argument = FROM; argument <= AUX; argument++) {
        g_autofree char *word =
            g_strdup_printf("(?<![a-z])%s(?![a-z])", c->solver->parameters[argument]);
        if (g_regex_match_simple(word, names, 0, 0) != is_wrong(c, argument))
            return false;
    }
    return true;
}

/* ---- What each sentence claims ---- */

static bool moves_so_many(const Case *c)
{
    return named(c) == N && contrasts(c, N) && disks(c, "disks") == carried(c) &&
           __builtin_popcountll(carried(c)) == c->right[N];
}

static bool is_no_smaller(const Case *c)
{
    return named(c) == N && c->has_caller && value(c, "given") == c->answer[N] &&
           c->answer[N] >= c->caller[N] && c->right[N] < c->caller[N];
}

static bool repeats_a_peg(const Case *c)
{
    const int *answer = c->answer;
    return answer[FROM] == answer[TO] || answer[FROM] == answer[AUX] || answer[TO] == answer[AUX];
}

static bool copies_the_caller(const Case *c)
{
    for (int argument = FROM; argument <= AUX; argument++)
        if (!c->has_caller || c->answer[argument] != c->caller[argument])
            return false;
    return names_the_wrong_pegs(c);
}

static bool mixes_up(const Case *c)
{
    return !repeats_a_peg(c) && names_the_wrong_pegs(c);
}

static bool disks_start_there(const Case *c)
{
    uint64_t said = disks(c, "disks");
    return named(c) == FROM && contrasts(c, FROM) && said == carried(c) &&
           (c->start->pegs[value(c, "given")] & said) == 0;
}

static bool disks_go_there(const Case *c)
{
    return named(c) == TO && contrasts(c, TO) && disks(c, "disks") == carried(c);
}

static bool disks_would_stay(const Case *c)
{
    return disks_go_there(c) && (c->start->pegs[value(c, "given")] & carried(c)) == carried(c);
}

static bool disks_would_block(const Case *c)
{
    const PlainStep *next = c->next_move;
    return disks_go_there(c) && next != NULL && next->to == value(c, "given") &&
           disks(c, "others") == 1U << (next->disk - 1) && disks(c, "others") > carried(c);
}

static bool disks_follow(const Case *c)
{
    const PlainStep *last = c->last_move;
    return disks_go_there(c) && last != NULL && last->to == c->right[TO] &&
           disks(c, "others") == 1U << (last->disk - 1);
}

static bool spare_is_taken(const Case *c)
{
    bool is_start = says(c, "role", "start") || says(c, "role", "起始柱");
    return named(c) == AUX && contrasts(c, AUX) && c->answer[AUX] == c->right[is_start ? FROM : TO];
}

/* Works out the line itself: its argument is a parameter of the caller. */
static bool line_passes(const Case *c)
{
    int argument = named(c);
    int place = 0;
    while (c->solver->order[place] != argument)
        place++;

    g_auto(GStrv) parts = g_strsplit_set(c->listing[value(c, "line") - 1], "(,)", -1);
    int passed = argument_called(c, g_strstrip(parts[1 + place]));
    return contrasts(c, argument) && c->caller[passed] == value(c, "right");
}

static bool line_reads(const Case *c)
{
    g_autofree char *code = g_strstrip(g_strdup(c->listing[value(c, "line") - 1]));
    return says(c, "code", code);
}

#define NAME "\"?(?<name>[a-z]+)\"?"
#define NAMES "(?<names>[a-z\", 、和]+)"
#define VALUE(group) "(?<" group ">\\d|peg [ABC]|Peg [ABC]|[ABC]柱)"
#define RIGHT VALUE("right")
#define GIVEN VALUE("given")
#define SET(group) "(?<" group ">[Dd]isks? \\d(?: and \\d|-\\d)?|\\d(?:[、～]\\d)?号盘)"
#define MOVED SET("disks")
#define OTHERS SET("others")
#define LINE "(?<line>\\d+)"
#define IS_GOAL NAME " is where a call leaves its disks\\. "

/* The Chinese is matched without the spaces that stand beside its characters. */
static const struct {
    bool (*holds)(const Case *c);
    const char *words[LANGUAGES];
} claims[] = {
    {moves_so_many,
     {"This call must move " MOVED ", so " NAME " is " RIGHT ", not " GIVEN "\\.",
      "本次调用要移动" MOVED "，所以" NAME "是" RIGHT "，不是" GIVEN "。"}},
    {is_no_smaller,
     {"With " NAME " = " GIVEN ", the job is no smaller than the caller's\\. The job must [^.]*\\.",
      "若" NAME " = " GIVEN "，问题的规模就没有变小。规模不变小，递归就无法结束。"}},
    {repeats_a_peg,
     {"You used a peg more than once\\. Each role needs a peg of its own\\.",
      "你把同一根柱子填了不止一次。每个角色都要用不同的柱子。"}},
    {copies_the_caller,
     {"You copied the caller's pegs, but " NAMES " must change\\.",
      "你照搬了上一层的柱子，但" NAMES "要换。"}},
    {mixes_up, {"You mixed up " NAMES "\\.", "你把" NAMES "弄混了。"}},
    {disks_start_there,
     {NAME " is where a call finds its disks\\. When this call starts, " MOVED
           " (?:is|are) on " RIGHT ", not on " GIVEN "\\.",
      NAME "是起始柱。本次调用开始时，" MOVED "在" RIGHT "上，不在" GIVEN "上。"}},
    {disks_go_there,
     {IS_GOAL MOVED " must go to " RIGHT ", not to " GIVEN "\\.",
      NAME "是目标柱。" MOVED "要移到" RIGHT "，而不是" GIVEN "。"}},
    {disks_would_stay,
     {IS_GOAL "This call finds " MOVED " on " GIVEN ", and takes (?:it|them) to " RIGHT "\\.",
      NAME "是目标柱。本次调用开始时，" MOVED "就在" GIVEN "上，要把它们?移到" RIGHT "。"}},
    {disks_would_block,
     {IS_GOAL OTHERS " must go to " GIVEN " next, and cannot land on a smaller disk\\. "
                     "So this call takes " MOVED " to " RIGHT "\\.",
      NAME "是目标柱。接下来" OTHERS "要移到" GIVEN "，而大盘不能压在小盘上。所以先把" MOVED
           "移到" RIGHT "。"}},
    {disks_follow,
     {IS_GOAL MOVED " must follow " OTHERS " to " RIGHT ", not to " GIVEN "\\.",
      NAME "是目标柱。" MOVED "要跟着" OTHERS "移到" RIGHT "，而不是" GIVEN "。"}},
    {spare_is_taken,
     {NAME " is the spare, the peg that is left over\\. " GIVEN
           " is this call's (?<role>start|goal), so the spare is " RIGHT "\\.",
      NAME "是辅助柱，也就是剩下的那根。" GIVEN
           "是本次调用的(?<role>起始柱|目标柱)，所以辅助柱是" RIGHT "。"}},
    {line_passes,
     {"Line " LINE " passes " RIGHT " as " NAME ", not " GIVEN "\\.",
      "第" LINE "行传给" NAME "的是" RIGHT "，不是" GIVEN "。"}},
    {line_reads, {"Line " LINE " reads: (?<code>.*)", "第" LINE "行代码：(?<code>.*)"}},
};

enum { CLAIMS = G_N_ELEMENTS(claims) };

/* ---- Checking a reply ---- */

typedef struct {
    HanoiLanguage language;
    GRegex *patterns[CLAIMS];
    GRegex *verdict, *loose_space;
    int uses[CLAIMS];
} Checker;

/* Checks the claim that the text begins with, and returns what follows it. */
static const char *check_claim(Checker *checker, Case *c, const char *text)
{
    for (int i = 0; i < CLAIMS; i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(checker->patterns[i], text, 0, &match))
            continue;

        c->sentence = match;
        if (!claims[i].holds(c))
            fail_msg("%s, answer %d %d %d %d: false: %s", c->solver->name, c->answer[N],
                     c->answer[FROM], c->answer[TO], c->answer[AUX], text);
        checker->uses[i]++;

        int end = 0;
        g_match_info_fetch_pos(match, 0, NULL, &end);
        return text + end + strspn(text + end, " \n");
    }
    fail_msg("no claim is known for: %s", text);
    return "";
}

static void check_reason(Checker *checker, Case *c, const char *reply)
{
    g_autofree char *tight = g_regex_replace(checker->loose_space, reply, -1, 0, "", 0, NULL);
    g_autofree char *reason = g_regex_replace(checker->verdict, tight, -1, 0, "", 0, NULL);
    assert_string_not_equal(reason, "");

    for (const char *rest = reason; *rest != '\0';)
        rest = check_claim(checker, c, rest);
}

static void check_marking(Checker *checker, Case *c, Marking marking)
{
    bool is_right = memcmp(c->answer, c->right, sizeof c->right) == 0;
    assert_int_equal(marking.mark, is_right ? MARK_RIGHT : MARK_WRONG);
    if (!is_right)
        check_reason(checker, c, marking.feedback);
}

/* ---- Giving every answer ---- */

static void take_arguments(PlainFrame frame, int arguments[ARGUMENTS])
{
    arguments[N] = frame.disks;
    arguments[FROM] = frame.from;
    arguments[TO] = frame.to;
    arguments[AUX] = frame.aux;
}

static const PlainStep *nearest_move(const GArray *run, int step, int direction)
{
    for (; step >= 0 && step < (int)run->len; step += direction)
        if (plain_step(run, step)->kind == HANOI_MOVE)
            return plain_step(run, step);
    return NULL;
}

static void find_facts(Case *c, const GArray *run, int step)
{
    c->start = plain_step(run, step);
    int depth = c->start->depth;
    take_arguments(c->start->stack[depth - 1], c->right);
    c->has_caller = depth > 1;
    if (c->has_caller)
        take_arguments(c->start->stack[depth - 2], c->caller);

    int end = step;
    while (plain_step(run, end)->depth >= depth)
        end++;
    c->end = plain_step(run, end);
    c->last_move = nearest_move(run, step, -1);
    c->next_move = nearest_move(run, end, 1);
}

/* The line of a child-roles question that asks for this call. */
static const Line *line_for(const Question *question, const Event *call)
{
    int index = 0;
    while (question_line(question, index)->call != call)
        index++;
    return question_line(question, index);
}

static void give_every_answer(Checker *checker, Case *c, const Narrator *narrator, Step step,
                              const Question *child_roles)
{
    const int *order = c->solver->order;
    for (int n = 0; n <= MOST_GIVEN; n++) {
        for (int pegs = 0; pegs < PEGS * PEGS * PEGS; pegs++) {
            PlainFrame answer = {0, n, pegs % PEGS, pegs / PEGS % PEGS, pegs / PEGS / PEGS};
            take_arguments(answer, c->answer);
            const char *typed =
                pool_printf(narrator->pool, "%d %c %c %c", n, 'A' + c->answer[order[1]],
                            'A' + c->answer[order[2]], 'A' + c->answer[order[3]]);

            check_marking(checker, c, mark_prediction(narrator, step.owner, step.event, typed));
            if (child_roles != NULL)
                check_marking(checker, c,
                              mark_line(child_roles, line_for(child_roles, step.event), typed));
        }
    }
}

/* Moodle and the page show a remark on one blank, whatever the others hold. */
static void check_single_blanks(Checker *checker, Case *c, const Line *line)
{
    for (int place = 0; place < line->field_count; place++) {
        const Field *field = &line->fields[place];
        int argument = c->solver->order[place];
        if (argument != N)
            assert_int_equal(field->wrong_count, PEGS - 1);

        for (int i = 0; i < field->wrong_count; i++) {
            memcpy(c->answer, c->right, sizeof c->right);
            c->answer[argument] = field->wrong[i].answer[0] - (argument == N ? '0' : 'A');
            check_reason(checker, c, field->wrong[i].remark);
        }
    }
}

static void check_solver(Checker *checker, const PlainSolver *solver)
{
    g_autoptr(Trace) trace = record_solver(solver->name, DISKS);
    g_autoptr(GArray) run = plain_run(solver->name, DISKS);
    g_autoptr(Cursor) cursor = cursor_new(trace);

    for (int step = 1; cursor_forward(cursor); step++) {
        if (plain_step(run, step)->kind != HANOI_CALL)
            continue;

        g_autoptr(TextPool) pool = pool_new((TextOptions){.language = checker->language});
        Narrator narrator = {.pool = pool, .trace = trace};
        Case c = {.solver = solver, .listing = trace->listing};
        find_facts(&c, run, step);

        g_autoptr(Question) child_roles = NULL;
        if (c.has_caller) {
            Count caller = (Count)c.start->stack[c.start->depth - 2].call;
            child_roles = question_new(&child_roles_kind, narrator, caller, SUPPORT_NONE);
            check_single_blanks(checker, &c, line_for(child_roles, cursor_step(cursor).event));
        }
        give_every_answer(checker, &c, &narrator, cursor_step(cursor), child_roles);
    }
}

static void check_language(HanoiLanguage language)
{
    g_autoptr(GRegex) loose_space = g_regex_new("(?<=\\p{Han}) | (?=\\p{Han})", 0, 0, NULL);
    g_autoptr(GRegex) verdict = g_regex_new(
        "^(Not quite: it is [^.]*\\. |\".*?\" is not right\\. |不对，[^。]*。|“.*?”不对。)", 0, 0,
        NULL);
    Checker checker = {.language = language, .verdict = verdict, .loose_space = loose_space};
    for (int i = 0; i < CLAIMS; i++)
        checker.patterns[i] = g_regex_new(claims[i].words[language], G_REGEX_ANCHORED, 0, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(plain_solvers); i++)
        check_solver(&checker, &plain_solvers[i]);

    for (int i = 0; i < CLAIMS; i++) {
        assert_int_not_equal(checker.uses[i], 0);
        g_regex_unref(checker.patterns[i]);
    }
}

TEST(every_reason_is_true_in_english)
{
    check_language(HANOI_ENGLISH);
}

TEST(every_reason_is_true_in_chinese)
{
    check_language(HANOI_CHINESE);
}

/* ---- Moves ---- */

static void give_every_move(const Question *question, const PlainSolver *solver,
                            const PlainStep *move)
{
    TextPool *pool = question->narrator.pool;
    int maker[ARGUMENTS];
    take_arguments(move->stack[move->depth - 1], maker);
    const char *call = pool_printf(pool, "(%d", maker[N]);
    for (int place = 1; place < ARGUMENTS; place++)
        call = pool_printf(pool, "%s, %s=%c", call, solver->parameters[solver->order[place]],
                           'A' + maker[solver->order[place]]);
    const char *reason = CONCAT(pool, call, ") makes this move.");

    for (int disk = 1; disk <= DISKS; disk++) {
        for (int pegs = 0; pegs < PEGS * PEGS; pegs++) {
            int from = pegs % PEGS;
            int to = pegs / PEGS;
            const char *typed = pool_printf(pool, "%d %c %c", disk, 'A' + from, 'A' + to);
            Marking marking = mark_line(question, question_line(question, 0), typed);

            bool has_right_pegs = from == move->from && to == move->to;
            assert_int_equal(marking.mark == MARK_RIGHT, has_right_pegs && disk == move->disk);
            assert_int_equal(strstr(marking.feedback, reason) != NULL, !has_right_pegs);
        }
    }
}

TEST(a_move_with_wrong_pegs_is_sent_to_the_call_that_makes_it)
{
    for (size_t i = 0; i < G_N_ELEMENTS(plain_solvers); i++) {
        g_autoptr(Trace) trace = record_solver(plain_solvers[i].name, DISKS);
        g_autoptr(GArray) run = plain_run(plain_solvers[i].name, DISKS);
        g_autoptr(TextPool) pool = pool_new((TextOptions){0});
        Narrator narrator = {.pool = pool, .trace = trace};

        for (int step = 1; step < (int)run->len; step++) {
            const PlainStep *move = plain_step(run, step);
            if (move->kind != HANOI_MOVE)
                continue;

            g_autoptr(Question) question = question_new(question_kind_find("move-at", NULL),
                                                        narrator, (Count)move->moves, SUPPORT_NONE);
            give_every_move(question, &plain_solvers[i], move);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reason_is_true_in_english),
        cmocka_unit_test(every_reason_is_true_in_chinese),
        cmocka_unit_test(a_move_with_wrong_pegs_is_sent_to_the_call_that_makes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
