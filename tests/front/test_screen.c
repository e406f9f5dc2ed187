/* The layout of the stepper's screen, in rooms of any size. */
#include "../unit/check.h"
#include "control/stepper/view.h"
#include "front/terminal/stepper_layout.h"

TEST(the_screen_fits_any_room)
{
    RunOptions options = {
        .value = {[RUN_DISKS] = "64", [RUN_PEGS] = "the leftmost peg of all,中间的那一根柱子,C"}};
    Run run;
    assert_true(run_resolve(&options, &run, NULL));
    g_autoptr(Trace) trace = run_record(&run, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int i = 0; i < 150; i++) {
        g_autoptr(Stepper) stepper = stepper_new(trace, (StepperOptions){0});
        g_autoptr(TextPool) pool = pool_new((TextOptions){i % 2, i % 3 == 0});
        cursor_seek(stepper->cursor, UNIT_STEPS,
                    random_count(random, trace->root->total[UNIT_STEPS]));
        stepper->selected = g_rand_int_range(random, 1, stepper->cursor->depth + 1);
        Room room = {g_rand_int_range(random, 1, i < 50 ? 20 : 160),
                     g_rand_int_range(random, 1, 60)};
        StepperView view = stepper_view(stepper, pool);
        PaneScreen screen = {view.moment, "title", "", view.sentence, "foot"};
        Lines *lines = lay_out_pane_screen(&screen, room);
        assert_int_equal(lines_count(lines), room.rows);
        assert_true(lines_width(lines) <= room.columns);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_fits_any_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
