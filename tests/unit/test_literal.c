/* Reading a call whose arguments are literals. */
#include "check.h"

#include "lang/syntax/literal.h"

static void assert_literal(const GPtrArray *literals, guint index, LiteralKind kind,
                           const char *text)
{
    assert_int_equal(literal_at(literals, index)->kind, kind);
    assert_string_equal(literal_at(literals, index)->text, text);
}

TEST(each_kind_is_read)
{
    g_autoptr(LiteralCall) call = literal_call_parse(
        " Tree.f(-007, +2.5e3, 'a', \"“\\n\", True, nullptr, to = {1, []},);", NULL);
    assert_string_equal(call->name, "Tree.f");
    assert_int_equal(call->arguments->len, 7);
    assert_literal(call->arguments, 0, LITERAL_INTEGER, "-7");
    assert_literal(call->arguments, 1, LITERAL_REAL, "2.5e3");
    assert_true(literal_at(call->arguments, 2)->is_character);
    assert_literal(call->arguments, 3, LITERAL_STRING, "“\n");
    assert_literal(call->arguments, 4, LITERAL_BOOLEAN, "true");
    assert_literal(call->arguments, 5, LITERAL_NULL, "null");

    const Literal *list = literal_at(call->arguments, 6);
    assert_string_equal(list->keyword, "to");
    assert_int_equal(literal_at(list->items, 1)->items->len, 0);
}

TEST(full_width_signs_are_forgiven_outside_strings)
{
    g_autoptr(LiteralCall) call = literal_call_parse("排序（【５、2】，“甲，乙”）", NULL);
    assert_literal(literal_at(call->arguments, 0)->items, 0, LITERAL_INTEGER, "5");
    assert_literal(call->arguments, 1, LITERAL_STRING, "甲，乙");
}

TEST(a_fault_is_named)
{
    static const char *const cases[][2] = {
        {"5", "not a call"},      {"f(n)", "n is a name"},     {"f('a)", "quotation mark"},
        {"f([1, 2", "a bracket"}, {"f(1 2)", "\"2)\""},        {"f(1+2)", "\"1+2)\""},
        {"f(1) + 1", "\"+ 1\""},  {"f('\\", "cannot be read"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        HanoiError error = {0};
        assert_null(literal_call_parse(cases[i][0], &error));
        assert_non_null(strstr(error.message, cases[i][1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_read),
        cmocka_unit_test(full_width_signs_are_forgiven_outside_strings),
        cmocka_unit_test(a_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
