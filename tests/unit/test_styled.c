/* Styled text: what a stretch stands for goes with it through sentences, cuts and wrapping. */
#include "check.h"
#include "view/lines.h"
#include "view/panes/tiles.h"

/* Each span as <peg>text</> or [text] or plain text. */
static void assert_spans(const StyledText *line, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (Span span = {0}; styled_next_span(line, &span);) {
        const char *format = span.meaning != MEANS_NOTHING_SPECIAL ? "[%.*s]" : "%.*s";
        if (span.peg != HANOI_NO_PEG)
            g_string_append_printf(found, "<%d>", span.peg);
        g_string_append_printf(found, format, (int)span.length, span.text);
        if (span.peg != HANOI_NO_PEG)
            g_string_append(found, "</>");
    }
    assert_string_equal(found->str, expected);
}

TEST(a_peg_stays_a_peg_inside_a_sentence)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    const char *names[] = {as_peg(pool, 2, "and"), "and", as_peg(pool, 0, "and")};
    const char *list = pool_list(pool, names, 3);

    assert_string_equal(list, "and, and and and");
    assert_spans(styled_new(pool, list), "<2>and</>, and and <0>and</>");
    assert_spans(styled_new(pool, as_meaning(pool, MEANS_NOTICE, list)),
                 "<2>[and]</>[, and and ]<0>[and]</>");
}

TEST(styles_follow_the_spaces_of_chinese_typesetting)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){.language = HANOI_CHINESE});
    const char *line = SAY(pool, MSG_MOVE_LINE, NUMBER("disk", 1),
                           TEXT("from", as_peg(pool, 0, "A")), TEXT("to", as_peg(pool, 1, "右")));

    assert_spans(styled_new(pool, line), "把 1 号盘从 <0>A</> 移到<1>右</>");
}

TEST(cutting_and_wrapping_keep_styles)
{
    g_autoptr(TextPool) pool = pool_new((TextOptions){0});
    const char *text = CONCAT(pool, "to ", as_peg(pool, 1, "中间 rod"), " now");

    StyledText *cut = styled_new(pool, text);
    styled_clip(cut, 7, "…");
    assert_spans(cut, "to <1>中…</>");

    Lines *lines = lines_new(pool);
    lines_add_wrapped(lines, text, 1, 7);
    assert_int_equal(lines_count(lines), 2);
    assert_spans(lines_at(lines, 0), " to <1>中间</>");
    assert_spans(lines_at(lines, 1), " <1>rod</> now");
}

TEST(every_pane_keeps_to_any_room)
{
    RunOptions options = {.value = {[RUN_DISKS] = "3", [RUN_PEGS] = "the leftmost peg,中间,C"}};
    Run run;
    assert_true(run_resolve(&options, &run, NULL));
    g_autoptr(Trace) trace = run_record(&run, NULL);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);

    for (int round = 0; round < 200; round++) {
        g_autoptr(TextPool) pool = pool_new((TextOptions){round % 2, round % 3 == 0});
        cursor_seek(cursor, UNIT_STEPS, random_count(random, trace->root->total[UNIT_STEPS]));
        Moment moment = moment_at(pool, cursor);
        moment.run = &run;

        Panel panels[MAX_PANELS];
        int count = 0;
        for (int i = 0; i < pane_count(); i++)
            if (g_rand_boolean(random) || i == round % pane_count())
                panels[count++] = (Panel){pane_at(i), moment, NULL};

        Room room = {g_rand_int_range(random, 4, 120), g_rand_int_range(random, 2, 50)};
        Tiling tiling;
        tile_panels(panels, count, room, &tiling);
        Lines *lines = lines_new(pool);
        tiling_write(&tiling, lines);

        assert_true(lines_count(lines) >= 1 && lines_count(lines) <= room.rows);
        assert_true(lines_width(lines) >= 1 && lines_width(lines) <= room.columns);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_peg_stays_a_peg_inside_a_sentence),
        cmocka_unit_test(styles_follow_the_spaces_of_chinese_typesetting),
        cmocka_unit_test(cutting_and_wrapping_keep_styles),
        cmocka_unit_test(every_pane_keeps_to_any_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
