/* Compiles and runs what students see, and compares its calls, moves and lines with the trace. */
#include <glib/gstdio.h>

#include "check.h"

/* What the listings take for granted. FORBIDDEN, start and goal are defined before it. */
static const char prelude[] =
    "#include <stdbool.h>\n"
    "#include <stdio.h>\n"
    "#include <string.h>\n"
    "char at[5];\n"
    "void moved(int line, int claimed, char from, char to) {\n"
    "    int disk = strchr(at + 1, from) - at;\n"
    "    at[disk] = to;\n"
    "    printf(\"%d: disk %d %c%c\\n\", line, claimed ? claimed : disk, from, to);\n"
    "}\n"
    "#define move_disk(disk, from, to) moved(__LINE__, disk, from, to)\n"
    "#define move_top_disk(from, to) moved(__LINE__, 0, from, to)\n"
    "#define CALL(f, n, ...) (printf(\"%d: \" #f \" %d\\n\", __LINE__, n), f(n, __VA_ARGS__))\n"
    "void swap(char *a, char *b) { char kept = *a; *a = *b; *b = kept; }\n"
    "int jobs[20][5], height, popped;\n"
    "#define push(...) memcpy(jobs[height++], (int[]){__LINE__, __VA_ARGS__}, sizeof jobs[0])\n"
    "#define stack_is_empty() (height == 0)\n"
    "void pop(int *n, char *from, char *to, char *aux) {\n"
    "    int *job = jobs[--height];\n"
    "    *n = job[1], *from = job[2], *to = job[3], *aux = job[4];\n"
    "    if (popped++) printf(\"%d: task %d\\n\", job[0], *n);\n"
    "}\n"
    "typedef unsigned Pegs;\n"
    "#define with(set, peg) ((set) | 1U << ((peg) - 'A'))\n"
    "#define without(set, peg) ((set) & ~with(0, peg))\n"
    "#define leftmost(set) ('A' + __builtin_ctz(set))\n"
    "#define best_split(n, set) (__builtin_popcount(set) == 1 ? n - 1 : 1) /* up to 4 disks */\n"
    "#define allowed(from, to) !strstr(FORBIDDEN, (char[]){from, to, 0})\n"
    "#define third(a, b) ('A' + 'B' + 'C' - (a) - (b))\n"
    "#define twice_is_shorter(n) true /* for the one position that we try */\n"
    "int largest_off(char peg, const char *where, int n) {\n"
    "    return n == 0 || where[n] != peg ? n : largest_off(peg, where, n - 1);\n"
    "}\n";

static void append_pegs(GString *text, const char *name, const Board *board)
{
    g_string_append_printf(text, "const char %s[] = \"-", name);
    for (int disk = 1; disk <= 4; disk++)
        g_string_append_c(text, (char)('A' + board_peg_of(board, disk_bit(disk))));
    g_string_append(text, "\";\n");
}

static void append_puzzle(GString *text, const Puzzle *puzzle)
{
    g_string_append(text, "#define FORBIDDEN \"");
    for (int pair = 0; pair < 9; pair++)
        if (puzzle->forbids[pair / 3][pair % 3])
            g_string_append_printf(text, "%c%c ", 'A' + pair / 3, 'A' + pair % 3);
    g_string_append(text, "\"\n");
    append_pegs(text, "start", &puzzle->start);
    append_pegs(text, "goal", &puzzle->goal);
}

static void append_main(GString *text, const Frame *first)
{
    const Function *function = first->function;
    g_string_append_printf(text, "int main(void) { memcpy(at, start, 5); %s(4",
                           function->is_task ? "hanoi" : function->name);
    for (int i = 1; i < function->parameter_count; i++) {
        HanoiRole role = function_parameter_role(function, i);
        g_string_append_printf(text, ", %d",
                               role == HANOI_SPARES ? 6 : 'A' + frame_roles(first)->peg[role]);
    }
    g_string_append(text, "); }\n");
}

/* Each recursive call goes through a macro that reports it. */
static char *program_of(const Trace *trace)
{
    g_autoptr(GRegex) call =
        g_regex_new("(?<!^void )\\b(hanoi|move|gather|scatter)\\(", 0, 0, NULL);
    GString *text = g_string_new(NULL);
    append_puzzle(text, trace_puzzle(trace));
    g_string_append_printf(text, "%s#line 1\n", prelude);
    for (char **line = trace->listing; *line != NULL; line++) {
        g_autofree char *reporting = g_regex_replace(call, *line, -1, 0, "CALL(\\1, ", 0, NULL);
        g_string_append_printf(text, "%s\n", reporting);
    }
    append_main(text, trace->root->frame);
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

static void report(const Node *node, GString *text)
{
    for (const Event *event = node->events; event < node->events + node->event_count; event++) {
        if (event->kind == STEP_MOVE)
            g_string_append_printf(text, "%d: disk %d %c%c\n", event->line, event_move(event).disk,
                                   'A' + event_move(event).from, 'A' + event_move(event).to);
        if (event->kind == STEP_CALL) {
            const Frame *frame = event->callee->frame;
            g_string_append_printf(text, "%d: %s %d\n", event->line, frame->function->name,
                                   frame_roles(frame)->disks);
            report(event->callee, text);
        }
    }
}

static Trace *record_four_disks(const Solver *solver)
{
    RunOptions far_apart = {
        .value = {[RUN_DISKS] = "4", [RUN_START] = "A:4,1 C:3,2", [RUN_GOAL] = "A:3 B:2 C:4,1"}};
    Run run;
    assert_true(run_resolve(&far_apart, &run, NULL));
    return solver == &shortest_solver ? run_record(&run, NULL) : record_solver(solver->name, 4);
}

TEST(each_listing_does_what_its_trace_says_on_the_same_lines)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        g_autoptr(Trace) trace = record_four_disks(*solver);
        g_autofree char *program = program_of(trace);
        g_autofree char *printed = output_of(program);
        g_autoptr(GString) recorded = g_string_new(NULL);
        report(trace->root, recorded);
        assert_string_equal(recorded->str, printed);
    }
}

TEST(each_call_starts_at_its_function_and_ends_at_a_return_or_a_brace)
{
    for (const Solver *const *solver = solvers; *solver != NULL; solver++) {
        g_autoptr(Trace) trace = record_four_disks(*solver);
        for (int id = 0; id < trace_node_count(trace); id++) {
            const Function *function = trace_node(trace, id)->frame->function;
            const char *last = trace->listing[trace_node(trace, id)->return_line - 1];
            assert_non_null(strstr(trace->listing[function->line - 1],
                                   function->is_task ? "pop(" : function->name));
            assert_true(strcmp(last, "}") == 0 ||
                        strstr(last, function->is_task ? "while" : "return;") != NULL);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_listing_does_what_its_trace_says_on_the_same_lines),
        cmocka_unit_test(each_call_starts_at_its_function_and_ends_at_a_return_or_a_brace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
