/* hanoi.h as a user's own solver meets it: loops, more pegs, wrong runs and misuse. */
#include "../unit/check.h"

static const HanoiFunction function = {
    .name = "solve",
    .parameters = {{"k", HANOI_DISKS}, {"s", HANOI_FROM}, {"t", HANOI_TO}, {"log", HANOI_OTHER}},
};

static HanoiRecorder *recorder_for(int disks, bool share_calls)
{
    return hanoi_recorder_new(&(HanoiSetup){.disks = disks, .share_calls = share_calls}, NULL);
}

static void assert_export_has(const HanoiTrace *trace, HanoiOutput output, const char *wanted)
{
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    assert_true(hanoi_export(trace, &(HanoiExport){.output = output}, file, NULL));
    fclose(file);
    if (memmem(text, length, wanted, strlen(wanted)) == NULL)
        fail_msg("no \"%s\" in:\n%s", wanted, text);
    free(text);
}

static void assert_every_export_works(const HanoiTrace *trace)
{
    assert_export_has(trace, HANOI_TRACE_TEXT, "solve(");
    assert_export_has(trace, HANOI_TRACE_JSON, "\"function\":\"solve\"");
    assert_export_has(trace, HANOI_TREE_DOT, "digraph");
    assert_export_has(trace, HANOI_TREE_SVG, "</svg>");
    assert_export_has(trace, HANOI_TREE_PNG, "IEND");
    assert_export_has(trace, HANOI_TREE_PDF, "%%EOF");
    assert_export_has(trace, HANOI_TREE_MERMAID, "solve(");
}

static void loop(HanoiRecorder *rec, int n, HanoiPeg from, HanoiPeg to, HanoiPeg aux)
{
    if (!hanoi_enter(rec, &function, 0, n, from, to, aux))
        return;
    while (n > 0) {
        loop(rec, n - 1, from, aux, to);
        hanoi_move(rec, 0, n--, from, to);
        HanoiPeg emptied = from;
        from = aux;
        aux = emptied;
        hanoi_rebind(rec, 0, n, from, to, aux);
    }
    hanoi_leave(rec, 0);
}

TEST(a_loop_is_recorded_alike_with_and_without_sharing)
{
    for (int shares = 0; shares <= 1; shares++) {
        HanoiRecorder *rec = recorder_for(3, shares);
        loop(rec, 3, 0, 2, 1);
        g_autoptr(Trace) trace = hanoi_recorder_finish(rec, NULL);
        assert_int_equal(hanoi_trace_outcome(trace), HANOI_SOLVED);
        assert_int_equal(hanoi_trace_total(trace, HANOI_CALLS).low, 8);
        assert_int_equal(hanoi_trace_total(trace, HANOI_STEPS).low, 8 + 8 + 7 + 7);
        assert_export_has(trace, HANOI_TRACE_TEXT, "solve(3, s=A, t=C, log=…)");
        assert_export_has(trace, HANOI_TRACE_JSON,
                          "\"kind\":\"rebind\",\"call\":\"1\",\"depth\":1,\"function\":\"solve\","
                          "\"args\":{\"k\":\"2\",\"s\":\"B\",\"t\":\"C\",\"log\":\"…\"},"
                          "\"disks\":2,\"from\":\"B\",\"to\":\"C\",\"aux\":\"A\","
                          "\"swap\":[\"from\",\"aux\"]");
        assert_export_has(trace, HANOI_MOVES_TEXT, "Move disk 3 from A to C\n");
        assert_every_export_works(trace);
    }
}

static HanoiTrace *record_moves(HanoiSetup setup, const Move *moves, size_t count)
{
    HanoiRecorder *rec = hanoi_recorder_new(&setup, NULL);
    hanoi_enter(rec, &function, 0, setup.disks, 0, 2, HANOI_NO_PEG);
    for (size_t i = 0; i < count; i++)
        hanoi_move(rec, 0, moves[i].disk, moves[i].from, moves[i].to);
    hanoi_leave(rec, 0);
    return hanoi_recorder_finish(rec, NULL);
}

TEST(eight_pegs_work)
{
    const Move moves[] = {{1, 0, 5}, {2, 0, 6}, {3, 0, 7}, {2, 6, 7}, {1, 5, 7}};
    g_autoptr(Trace) trace = record_moves((HanoiSetup){.disks = 3, .pegs = 8}, moves, 5);
    assert_int_equal(hanoi_trace_outcome(trace), HANOI_SOLVED);
    assert_export_has(trace, HANOI_MOVES_JSON,
                      "{\"move\":\"5\",\"disk\":1,\"from\":\"F\",\"to\":\"H\"}");
    assert_every_export_works(trace);
}

TEST(a_wrong_run_stops_at_its_fault_and_says_why)
{
    const struct {
        Move second;
        const char *reason;
    } cases[] = {
        {{0, 2, 0}, "no disk on peg C"},
        {{0, 0, 0}, "to the same peg"},
        {{0, 0, 1}, "puts disk 2 on the smaller disk 1, on peg B"},
        {{3, 0, 2}, "names disk 3, but the top disk of peg A is disk 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const Move moves[] = {{1, 0, 1}, cases[i].second, {1, 1, 2}};
        g_autoptr(Trace) trace = record_moves((HanoiSetup){.disks = 3}, moves, 3);
        assert_int_equal(hanoi_trace_outcome(trace), HANOI_ILLEGAL);
        assert_int_equal(hanoi_trace_total(trace, HANOI_STEPS).low, 3);
        assert_export_has(trace, HANOI_TRACE_TEXT, cases[i].reason);
        assert_every_export_works(trace);
    }
    g_autoptr(Trace) unsolved = record_moves((HanoiSetup){.disks = 3}, &(Move){1, 0, 1}, 1);
    assert_int_equal(hanoi_trace_outcome(unsolved), HANOI_UNSOLVED);
}

static void forever(HanoiRecorder *rec, int n, int progress)
{
    if (!hanoi_enter(rec, &function, 0, n, 0, 2, 1))
        return;
    forever(rec, n - progress, progress);
    hanoi_move(rec, 0, n, 0, 2);
    forever(rec, n - progress, progress);
    hanoi_leave(rec, 0);
}

TEST(an_endless_run_is_cut_short)
{
    for (int progress = 0; progress <= 1; progress++) {
        HanoiRecorder *rec = recorder_for(3, true);
        forever(rec, 3, progress);
        g_autoptr(Trace) trace = hanoi_recorder_finish(rec, NULL);
        assert_int_equal(hanoi_trace_outcome(trace), HANOI_ENDLESS);
        assert_int_equal(hanoi_trace_total(trace, HANOI_STEPS).low, progress ? 1001 : 2);
        assert_export_has(trace, HANOI_TRACE_TEXT, progress ? "1000 calls deep" : "never ends");
        assert_every_export_works(trace);
    }
}

static void assert_refused(HanoiRecorder *rec, const char *cause)
{
    HanoiError error = {0};
    assert_null(hanoi_recorder_finish(rec, &error));
    assert_non_null(strstr(error.message, cause));
}

TEST(misuse_is_reported_at_the_finish)
{
    assert_refused(recorder_for(1, false), "Nothing was recorded");

    HanoiRecorder *rec = recorder_for(1, false);
    hanoi_leave(rec, 0);
    assert_refused(rec, "no call was running");

    rec = recorder_for(1, false);
    hanoi_enter(rec, &function, 0, 1, 0, 2, 1);
    assert_refused(rec, "never returned");

    rec = recorder_for(1, false);
    assert_false(hanoi_enter(rec, &function, 0, 1, 'A', 'C', 'B'));
    assert_refused(rec, "no peg 65");

    rec = recorder_for(1, false);
    loop(rec, 1, 0, 2, 1);
    loop(rec, 1, 2, 0, 1);
    assert_refused(rec, "holds one run");
}

static void branch(HanoiRecorder *rec, int n)
{
    if (!hanoi_enter(rec, &function, 0, n, 0, 2, 1))
        return;
    for (int i = 0; n > 0 && i < 2; i++)
        branch(rec, n - 1);
    hanoi_leave(rec, 0);
}

TEST(a_run_too_long_to_count_is_refused)
{
    HanoiRecorder *rec = recorder_for(1, true);
    branch(rec, 127);
    assert_refused(rec, "2^128 steps");

    char text[HANOI_COUNT_TEXT_SIZE];
    rec = recorder_for(1, true);
    branch(rec, 126);
    g_autoptr(Trace) trace = hanoi_recorder_finish(rec, NULL);
    assert_string_equal(hanoi_count_text(hanoi_trace_total(trace, HANOI_CALLS), text),
                        "170141183460469231731687303715884105727"); /* 2^127 - 1 */
}

TEST(a_bad_setup_is_refused_in_the_language_asked_for)
{
    HanoiError error = {.language = HANOI_CHINESE};
    assert_null(hanoi_recorder_new(&(HanoiSetup){.disks = 65}, &error));
    assert_non_null(strstr(error.message, "盘子数"));
    assert_null(hanoi_recorder_new(&(HanoiSetup){.disks = 3, .pegs = 9}, NULL));
    assert_null(hanoi_recorder_new(&(HanoiSetup){.disks = 3, .to = 3}, NULL));
    assert_null(hanoi_recorder_new(&(HanoiSetup){.disks = 3, .peg_names = {"B"}}, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_is_recorded_alike_with_and_without_sharing),
        cmocka_unit_test(eight_pegs_work),
        cmocka_unit_test(a_wrong_run_stops_at_its_fault_and_says_why),
        cmocka_unit_test(an_endless_run_is_cut_short),
        cmocka_unit_test(misuse_is_reported_at_the_finish),
        cmocka_unit_test(a_run_too_long_to_count_is_refused),
        cmocka_unit_test(a_bad_setup_is_refused_in_the_language_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
