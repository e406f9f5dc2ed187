/* Random commands and breakpoints, against a model that keeps every step in an array. */
#include "check.h"
#include "control/stepper/commands.h"
#include "plain.h"

enum { MOST_BREAKPOINTS = 3, UNSET = -1 };

typedef struct {
    int number, disk, n, depth, from, to, aux;
    bool base;
} Wanted;

typedef struct {
    const GArray *run;
    int step, last, selected;
    Wanted conditions[MOST_BREAKPOINTS];
    int condition_count, conditions_made;
} Model;

static const PlainStep *at(const Model *model, int step)
{
    return plain_step(model->run, step);
}

static bool is_in_base_case(const Model *model, int step)
{
    int depth = at(model, step)->depth;
    while (at(model, step)->kind != HANOI_CALL || at(model, step)->depth != depth)
        step--;
    return at(model, step)->starts_base_case;
}

static bool meets(const Model *model, const Wanted *c, int step)
{
    const PlainStep *plain = at(model, step);
    if (plain->kind != (c->disk == UNSET ? HANOI_CALL : HANOI_MOVE))
        return false;
    PlainFrame frame = plain->stack[plain->depth - 1];
    bool is_move = plain->kind == HANOI_MOVE;
    const int pairs[][2] = {{c->disk, plain->disk},
                            {c->n, frame.disks},
                            {c->depth, plain->depth},
                            {c->from, is_move ? plain->from : frame.from},
                            {c->to, is_move ? plain->to : frame.to},
                            {c->aux, frame.aux}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        if (pairs[i][0] != UNSET && pairs[i][0] != pairs[i][1])
            return false;
    return !c->base || is_in_base_case(model, step);
}

typedef bool Stop(const Model *model, int step);

static bool at_breakpoint(const Model *model, int step)
{
    for (int i = 0; i < model->condition_count; i++)
        if (meets(model, &model->conditions[i], step))
            return true;
    return false;
}

static bool at_move(const Model *model, int step)
{
    return at(model, step)->kind == HANOI_MOVE;
}

static bool no_deeper(const Model *model, int step)
{
    return at(model, step)->depth <= at(model, model->step)->depth;
}

static bool shallower(const Model *model, int step)
{
    return at(model, step)->depth < at(model, model->step)->depth;
}

static void go(Model *model, int step)
{
    model->step = CLAMP(step, 0, model->last);
    model->selected = at(model, model->step)->depth;
}

static char *scan(Model *model, GRand *random)
{
    static const struct {
        const char *name;
        Stop *stops_at;
    } scans[] = {
        {"next", no_deeper}, {"finish", shallower}, {"move", at_move}, {"continue", at_breakpoint}};
    int which = g_rand_int_range(random, 0, G_N_ELEMENTS(scans));
    int direction = g_rand_boolean(random) ? 1 : -1;
    int step = model->step + direction;
    while (step > 0 && step < model->last && !scans[which].stops_at(model, step))
        step += direction;
    if (scans[which].stops_at != shallower || at(model, model->step)->depth > 0)
        go(model, step);
    return g_strconcat(direction > 0 ? "" : "reverse-", scans[which].name, NULL);
}

static int maybe(GRand *random, GString *line, const char *name, int least, int most)
{
    if (g_rand_int_range(random, 0, 4) != 0)
        return UNSET;
    int value = g_rand_int_range(random, least, most + 1);
    if (strcmp(name, "from") == 0 || strcmp(name, "to") == 0 || strcmp(name, "aux") == 0)
        g_string_append_printf(line, " %s=%c", name, 'A' + value);
    else
        g_string_append_printf(line, " %s=%d", name, value);
    return value;
}

static char *set_or_delete(Model *model, GRand *random, int disks)
{
    if (model->condition_count == MOST_BREAKPOINTS) {
        int which = g_rand_int_range(random, 0, MOST_BREAKPOINTS);
        int number = model->conditions[which].number;
        model->conditions[which] = model->conditions[--model->condition_count];
        return g_strdup_printf("delete %d", number);
    }
    GString *line = g_string_new("break");
    Wanted *c = &model->conditions[model->condition_count++];
    c->number = ++model->conditions_made;
    c->disk = maybe(random, line, "disk", 1, disks);
    c->n = maybe(random, line, "n", 0, disks);
    c->depth = maybe(random, line, "depth", 0, disks + 2);
    c->from = maybe(random, line, "from", 0, 2);
    c->to = maybe(random, line, "to", 0, 2);
    c->aux = maybe(random, line, "aux", 0, 2);
    c->base = line->len == strlen("break") || g_rand_int_range(random, 0, 6) == 0;
    g_string_append(line, c->base ? " base" : "");
    return g_string_free(line, FALSE);
}

/* Picks a command, obeys it in the model, and returns it. */
static char *random_command(Model *model, GRand *random, int disks)
{
    int number = g_rand_int_range(random, 0, model->last + 5);
    switch (g_rand_int_range(random, 0, 14)) {
    case 0:
        go(model, model->step + number % 9);
        return g_strdup_printf("step %d", number % 9);
    case 1:
        go(model, model->step - number % 9);
        return g_strdup_printf("back %d", number % 9);
    case 2:
        if (number <= model->last)
            go(model, number);
        return g_strdup_printf("goto step:%d", number);
    case 3:
        model->selected -= model->selected > 1;
        return g_strdup("up");
    case 4:
        model->selected += model->selected < at(model, model->step)->depth;
        return g_strdup("down");
    case 5:
        return g_strdup(number % 2 ? "nonsense" : "break n=");
    case 6:
        return set_or_delete(model, random, disks);
    default:
        return scan(model, random);
    }
}

TEST(random_commands_match_the_model)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        for (int disks = 1; disks <= 6; disks++) {
            g_autoptr(Trace) trace = record_solver((*solver)->name, disks);
            g_autoptr(GArray) run = plain_run((*solver)->name, disks);
            g_autoptr(Stepper) stepper = stepper_new(trace, (StepperOptions){0});
            Model model = {.run = run, .last = (int)run->len - 1};
            for (int i = 0; i < 600; i++) {
                g_autofree char *line = random_command(&model, random, disks);
                stepper_obey(stepper, line);
                assert_cursor_at(stepper->cursor, run, model.step);
                assert_int_equal(stepper->selected, model.selected);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_commands_match_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
