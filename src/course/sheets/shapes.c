/*
 * The shape of an answer is what is left when its pegs lose their names. All calls of one size have
 * the same shape, so versions need calls of several sizes, or parts of a longer run.
 */
#include "course/sheets/shapes.h"

#include "course/questions/excerpts.h"

enum {
    MOST_DISKS = 8,    /* that we choose by ourselves */
    ENOUGH_MOVES = 24, /* for a run to have many different excerpts */
};

/* Numbers the pegs in the order that they first appear. */
static guint peg_number(GPtrArray *pegs, const char *name)
{
    guint number = pegs->len;
    if (!g_ptr_array_find_with_equal_func(pegs, name, g_str_equal, &number))
        strings_add(pegs, name);
    return number;
}

guint question_shape(const Question *question)
{
    g_autoptr(GPtrArray) pegs = g_ptr_array_new();
    g_autoptr(GString) answers = g_string_new(NULL);
    guint piles = 0; /* a sum, since renaming the pegs changes the order of their piles */

    for (int i = 0; i < question_line_count(question); i++) {
        const Line *line = question_line(question, i);
        for (int j = 0; j < line->field_count && !line->is_given; j++) {
            const Field *field = &line->fields[j];
            if (field->kind == FIELD_PILE)
                piles += g_str_hash(field->accepted[0]) * g_str_hash(field->accepted[0]);
            else if (field->kind == FIELD_PEG)
                g_string_append_printf(answers, "peg %u\n", peg_number(pegs, field->accepted[0]));
            else
                g_string_append_printf(answers, "%s\n", field->accepted[0]);
        }
    }
    return g_string_hash(answers) + piles;
}

/* ---- Larger runs ---- */

/* 0 if the run goes wrong, or cannot have that size. */
static Count moves_with(Run run, int disks)
{
    if (!run_resize(&run, disks))
        return 0;

    g_autoptr(Trace) trace = run_record(&run, NULL);
    if (trace == NULL || trace_outcome(trace) != HANOI_SOLVED)
        return 0;
    return trace->root->total[UNIT_MOVES];
}

/* The shortest run that will do, since a student must find the excerpt in it. */
static bool use_excerpt(Slot *slot, const QuestionKind *kind, int most_disks)
{
    int disks = 1;
    while (disks < most_disks && moves_with(slot->run, disks) < ENOUGH_MOVES)
        disks++;
    if (moves_with(slot->run, disks) < ENOUGH_MOVES / 2)
        return false;

    slot->kind = kind;
    return run_resize(&slot->run, disks);
}

bool slot_widen(Slot *slot, const SheetPlan *plan)
{
    /* A lesson's step is about its own run. A program that we must run is slow to try out. */
    const Run *run = &slot->run;
    if (!slot_is_question(slot) || slot->step != NULL || !run_has_pegs(run) ||
        !puzzle_is_towers(&run->puzzle) || run->probed != NULL)
        return false;

    int disks = run->puzzle.disks;
    int most_disks = plan->options.keeps_size ? disks : MAX(disks, MOST_DISKS);
    if (slot->kind == &list_moves_kind)
        return use_excerpt(slot, &moves_excerpt_kind, most_disks);
    if (slot->kind == &fill_trace_kind)
        return use_excerpt(slot, &trace_excerpt_kind, most_disks);

    /* These look only at the top of a call, so a larger call is no more work. */
    bool is_about_the_top = slot->kind == &fill_tree_kind || slot->kind == &child_roles_kind;
    if (!is_about_the_top || most_disks == disks || moves_with(*run, most_disks) == 0)
        return false;
    return run_resize(&slot->run, most_disks);
}

/* ---- Taking turns ---- */

void slot_alternate_shapes(Slot *slot)
{
    GArray *left = slot->variants;
    GArray *ordered = g_array_sized_new(FALSE, FALSE, sizeof(Variant), left->len);

    /* Each round takes one variant of each shape, with the shapes always in the same order. */
    g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < left->len; i++) {
        guint shape = slot_variant(slot, i)->shape;
        if (g_hash_table_add(seen, GUINT_TO_POINTER(shape)))
            g_array_append_val(shapes, shape);
    }

    for (guint turn = 0; left->len > 0; turn++) {
        guint shape = g_array_index(shapes, guint, turn % shapes->len);
        guint index = 0;
        while (index < left->len && slot_variant(slot, index)->shape != shape)
            index++;
        if (index == left->len)
            continue;

        g_array_append_vals(ordered, slot_variant(slot, index), 1);
        g_array_remove_index(left, index);
    }

    g_array_unref(left);
    slot->variants = ordered;
    slot->has_shapes = shapes->len > 1;
}
