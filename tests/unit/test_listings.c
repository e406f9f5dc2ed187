/* Compiles and runs what students see, and compares its calls, moves and lines with the trace. */
#include <glib/gstdio.h>

#include "check.h"

enum { DISKS = 4 };

static const char prelude[] =
    "#include <stdio.h>\n"
    "static int pile[8][8] = {{4, 3, 2, 1}}, height[8] = {4};\n"
    "static void moved(int line, int claimed, int from, int to) {\n"
    "    int disk = pile[from - 'A'][--height[from - 'A']];\n"
    "    pile[to - 'A'][height[to - 'A']++] = disk;\n"
    "    printf(\"%d: disk %d %c%c\\n\", line, claimed ? claimed : disk, from, to);\n"
    "}\n"
    "#define move_disk(disk, from, to) moved(__LINE__, disk, from, to)\n"
    "#define move_top_disk(from, to) moved(__LINE__, 0, from, to)\n";

static void append_arguments(GString *text, const Frame *frame)
{
    g_string_append_printf(text, "%d", frame->roles.disks);
    for (int i = 1; i < function_parameter_count(frame->function); i++)
        g_string_append_printf(text, ", '%c'",
                               'A' + frame->roles.peg[frame->function->parameters[i].role]);
}

/* After the function's first line, a macro of the same name reports each call. */
static char *program_of(const HanoiTrace *trace)
{
    const HanoiFunction *function = trace->root->frame->function;
    GString *text = g_string_new(prelude);
    g_string_append(text, "#line 1\n");
    for (int line = 1; line <= trace->listing_lines; line++) {
        g_string_append_printf(text, "%s\n", trace->listing[line - 1]);
        if (line == function->line)
            g_string_append_printf(text,
                                   "#define %s(...) (printf(\"%%d: \", __LINE__), printf(\"%%d, "
                                   "'%%c', '%%c', '%%c'\\n\", __VA_ARGS__), %s(__VA_ARGS__))\n"
                                   "#line %d\n",
                                   function->name, function->name, line + 1);
    }
    g_string_append_printf(text, "int main(void) { (%s)(", function->name);
    append_arguments(text, trace->root->frame);
    g_string_append(text, "); }\n");
    return g_string_free(text, FALSE);
}

static char *run_shell(const char *folder, const char *command)
{
    char *output = NULL;
    int status = -1;
    char *argv[] = {"/bin/sh", "-c", (char *)command, NULL};
    assert_true(g_spawn_sync(folder, argv, NULL, 0, NULL, NULL, &output, NULL, &status, NULL));
    assert_int_equal(status, 0);
    return output;
}

static char *output_of(const char *program)
{
    g_autofree char *folder = g_dir_make_tmp("hanoi-listing-XXXXXX", NULL);
    g_autofree char *source = g_build_filename(folder, "listing.c", NULL);
    assert_true(g_file_set_contents(source, program, -1, NULL));
    char *output = run_shell(folder, "${HANOI_CC:-cc} -std=c11 -Wall -Werror listing.c && "
                                     "./a.out && rm a.out listing.c");
    g_rmdir(folder);
    return output;
}

static char *report_of(const HanoiTrace *trace)
{
    GString *text = g_string_new(NULL);
    g_autoptr(HanoiCursor) cursor = hanoi_cursor_new(trace);
    while (hanoi_cursor_forward(cursor)) {
        Step step = cursor_step(cursor);
        int line = level_line(&cursor->levels[step.depth - (step.kind == HANOI_CALL)]);
        HanoiStep move = hanoi_cursor_step(cursor);
        if (step.kind == HANOI_MOVE)
            g_string_append_printf(text, "%d: disk %d %c%c\n", line, move.disk, 'A' + move.from,
                                   'A' + move.to);
        if (step.kind == HANOI_CALL && step.depth > 1) {
            g_string_append_printf(text, "%d: ", line);
            append_arguments(text, step_frame_after(step));
            g_string_append_c(text, '\n');
        }
    }
    return g_string_free(text, FALSE);
}

TEST(each_listing_does_what_its_trace_says_on_the_same_lines)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        g_autoptr(HanoiTrace) trace = record_solver((*solver)->name, DISKS);
        g_autofree char *program = program_of(trace);
        g_autofree char *printed = output_of(program);
        g_autofree char *recorded = report_of(trace);
        assert_string_equal(recorded, printed);
    }
}

TEST(each_call_returns_at_a_return_or_the_closing_brace)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        g_autoptr(HanoiTrace) trace = record_solver((*solver)->name, DISKS);
        for (int id = 0; id < trace->node_count; id++) {
            const char *line = trace->listing[trace->nodes[id]->return_line - 1];
            assert_true(strcmp(line, "}") == 0 || strstr(line, "return;") != NULL);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_listing_does_what_its_trace_says_on_the_same_lines),
        cmocka_unit_test(each_call_returns_at_a_return_or_the_closing_brace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
