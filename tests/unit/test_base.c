#include "base/text.h"
#include "check.h"

TEST(counts_are_read_as_people_write_them)
{
    const struct {
        const char *text;
        Count value;
    } cases[] = {
        {"1000", 1000},         {"1,000", 1000},
        {" １２ ", 12},         {"2^63+5", ((Count)1 << 63) + 5},
        {"2^64-1", UINT64_MAX}, {"3*2^4 - 1", 47},
        {"1^999999999999", 1},  {"2^999-1", COUNT_MAX},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Count count = 0;
        assert_true(count_parse(cases[i].text, &count));
        assert_count_equal(count, cases[i].value);
    }
    const char *wrong[] = {"", "-1", "1-2", "1,00", "1,0000", "2^", "three", "3x", "1.5", "2³"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_false(count_parse(wrong[i], &(Count){0}));
}

TEST(ascii_is_folded_as_it_is_within_other_text)
{
    for (int character = 1; character <= '~'; character++) {
        g_autofree char *ascii = g_strdup_printf("%cA%cb", character, character);
        g_autofree char *mixed = g_strdup_printf("%cA%cｂ", character, character);
        g_autofree char *folded_ascii = text_fold(ascii);
        g_autofree char *folded_mixed = text_fold(mixed);
        assert_string_equal(folded_ascii, folded_mixed);
    }
}

TEST(a_brief_count_is_still_exact)
{
    char text[HANOI_COUNT_TEXT_SIZE];
    count_format_brief(((Count)3 << 61) + 1, text);
    assert_string_equal(text, "3×2^61+1");

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 2000; i++) {
        Count count = (random_count(random, 200) << i % 120) + random_count(random, 2000);
        count -= MIN(count, 1000);
        Count read = 0;
        count_format_brief(count, text);
        assert_true(count_parse(text, &read));
        assert_count_equal(read, count);
    }
}

TEST(width_is_counted_in_cells)
{
    assert_int_equal(text_width("A柱e\u0301"), 4);
    g_autofree char *clipped = text_clip("起始柱子", 6, "…");
    assert_string_equal(clipped, "起始…");
}

static void assert_wraps(const char *text, int width, const char *expected)
{
    g_auto(GStrv) lines = text_wrap(text, width);
    g_autofree char *joined = g_strjoinv("|", lines);
    assert_string_equal(joined, expected);
}

TEST(lines_break_where_readers_expect)
{
    assert_wraps("one two three", 7, "one two|three");
    assert_wraps("unbreakable", 5, "unbre|akabl|e");
    assert_wraps("先移开，再移回", 6, "先移|开，再|移回");
    assert_wraps("a\n\nb", 9, "a||b");
}

TEST(arguments_are_never_expanded_again)
{
    g_autofree char *line = message_format(
        HANOI_ENGLISH, MSG_MOVE_LINE,
        (const Arg[]){NUMBER("disk", 1), TEXT("from", "{to}"), TEXT("to", "{disk}"), END_OF_ARGS},
        NULL);
    assert_string_equal(line, "Move disk 1 from {to} to {disk}");
}

TEST(every_message_is_in_both_languages)
{
    for (int message = MSG_NONE + 1; message < MESSAGE_COUNT; message++)
        for (int language = 0; language < LANGUAGE_COUNT; language++)
            assert_string_not_equal(message_catalogue[message][language], "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_read_as_people_write_them),
        cmocka_unit_test(ascii_is_folded_as_it_is_within_other_text),
        cmocka_unit_test(a_brief_count_is_still_exact),
        cmocka_unit_test(width_is_counted_in_cells),
        cmocka_unit_test(lines_break_where_readers_expect),
        cmocka_unit_test(arguments_are_never_expanded_again),
        cmocka_unit_test(every_message_is_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
