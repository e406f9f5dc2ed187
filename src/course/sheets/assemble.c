/* Makes the blocks of one version, from what has been picked for it. */
#include <string.h>

#include "base/limits.h"
#include "course/lessons/claims.h"
#include "course/sheets/slot.h"
#include "course/sheets/store.h"

/* No I or O, which look like digits, and no N, which is the number of disks. */
static const char alphabet[] = "ABCDEFGHJKLMPQRSTUVWXYZ";

typedef struct {
    const SheetPlan *plan;
    Sheet *sheet;
    Store *store;
    const Pick *picks;
    const void *printed; /* whose code was last printed */
    int left_out;
} Assembler;

/* ABC, DEF, GHJ and so on, then BCD, EFG. A lesson's text keeps ABC to itself. */
static void letter_pegs(const SheetPlan *plan, Puzzle *puzzle, int lettering)
{
    enum { STRIDE = 3, LAP = 7 };
    bool skips_first = plan->order.lesson != NULL || plan->order.keeps_names;
    int turn = lettering % LETTERINGS + skips_first;
    int first = turn % LAP * STRIDE + turn / LAP;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++)
        g_snprintf(puzzle->names[peg], PEG_NAME_SIZE, "%c",
                   alphabet[(first + peg) % (int)strlen(alphabet)]);
}

static Block pose(const Assembler *assembler, const Slot *slot, Pick pick)
{
    const Variant *variant = slot_variant(slot, pick.variant);
    Block block = {.kind = slot->support == SUPPORT_WORKED ? BLOCK_EXAMPLE : BLOCK_QUESTION,
                   .run = slot->run};
    run_set_ends(&block.run, variant->from, variant->to);
    if (pick.lettering != OWN_NAMES)
        letter_pegs(assembler->plan, &block.run.puzzle, pick.lettering);
    block.trace = store_trace(assembler->store, &block.run);
    block.question =
        store_question(assembler->store, slot->kind, block.trace, variant->position, slot->support);
    return block;
}

static bool is_redrawn(const SheetPlan *plan, const Slot *slot, const Block *block)
{
    return slot->kind != NULL && !slot->kind->is_authored &&
           !(plan->is_as_written && run_equal(&block->run, &slot->run));
}

/* Of a question that has been drawn afresh. */
static void drop_if_untrue(Assembler *assembler, const Slot *slot, Words *words)
{
    const char *text = words_in(*words, assembler->plan->order.language);
    if (text != NULL && (text_names_a_peg(text, &slot->run.puzzle) || text_names_a_number(text))) {
        *words = (Words){0};
        assembler->left_out++;
    }
}

static void add_lesson_words(Assembler *assembler, const Slot *slot, const Block *block)
{
    LessonStep step = *slot->step;
    if (is_redrawn(assembler->plan, slot, block)) {
        drop_if_untrue(assembler, slot, &step.say);
        drop_if_untrue(assembler, slot, &step.why);
    }
    step_complete_question(&step, block->question);
}

static Block make_note(const Assembler *assembler, const Slot *slot)
{
    const Trace *trace = store_trace(assembler->store, &slot->run);
    g_autoptr(Cursor) cursor = cursor_new(trace);
    Narrator narrator = {.pool = assembler->sheet->pool, .trace = trace};
    Block note = {.kind = BLOCK_NOTE,
                  .trace = trace,
                  .text = lesson_text(&narrator, slot->step->say),
                  .run = slot->run,
                  .is_key_only = slot_is_reveal(assembler->plan, slot)};
    cursor_seek(cursor, UNIT_STEPS, slot->at);
    if (step_has_frame(slot->step))
        note.heading = phrase_call(&narrator, cursor_frame(cursor), CALL_NAMED);
    if (cursor->depth > 0 && slot->step->at != NULL)
        note.fact = cursor_step(cursor).kind == STEP_MOVE
                        ? fact_of_move(&narrator, cursor->done[UNIT_MOVES])
                        : fact_of_call(&narrator, level_event(&cursor->levels[cursor->depth - 1]));
    return note;
}

static void add_code(Assembler *assembler, const Slot *slot, const Block *block)
{
    const void *source =
        slot->run.program != NULL ? (const void *)slot->run.program : slot->run.solver;
    Block code = {.kind = BLOCK_CODE,
                  .trace = block->trace,
                  .run = slot->run,
                  .has_caption = block->has_caption};
    if (source != assembler->printed)
        g_array_append_val(assembler->sheet->blocks, code);
    assembler->printed = source;
}

static void add_block(Assembler *assembler, const Slot *slot, Pick pick)
{
    Block block = slot->kind != NULL ? pose(assembler, slot, pick) : make_note(assembler, slot);
    slot_illustrate(slot, is_redrawn(assembler->plan, slot, &block), &block);
    block.has_caption =
        !plan_has_summary(assembler->plan) ||
        (slot->kind != NULL && !slot->kind->is_authored && slot->run.program == NULL);
    if (block.needs_code)
        add_code(assembler, slot, &block);
    if (block.question != NULL && slot->step != NULL)
        add_lesson_words(assembler, slot, &block);
    g_array_append_val(assembler->sheet->blocks, block);
}

static void drop_spoilers_and_number(Assembler *assembler)
{
    int number = 0;
    for (int i = 0; i < sheet_length(assembler->sheet); i++) {
        Block *block = sheet_block(assembler->sheet, i);
        if (block->kind == BLOCK_QUESTION)
            block->number = ++number;
        if (block->fact == NULL || !picks_ask_for(assembler->plan, assembler->picks, block->fact))
            continue;
        if (plan_has_summary(assembler->plan)) {
            block->is_key_only = true;
        } else if (!block->is_key_only) {
            g_array_remove_index(assembler->sheet->blocks, (guint)i--);
            assembler->left_out++;
        }
    }
}

static void clear_block(void *block)
{
    g_clear_pointer(&((Block *)block)->question, question_free);
}

static void free_trace(void *trace)
{
    trace_free(trace);
}

static Sheet *sheet_new(const SheetOptions *order)
{
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->pool = pool_new((TextOptions){.language = order->language});
    sheet->title = order->lesson != NULL ? words_in(order->lesson->title, order->language) : NULL;
    if (sheet->title == NULL)
        sheet->title = SAY(sheet->pool, MSG_SHEET_TITLE);
    sheet->lesson = order->lesson;
    const char *summary =
        order->lesson != NULL ? words_in(order->lesson->summary, order->language) : NULL;
    sheet->summary = summary != NULL ? summary : "";
    sheet->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(sheet->blocks, clear_block);
    sheet->traces = g_ptr_array_new_with_free_func(free_trace);
    return sheet;
}

Sheet *sheet_assemble(const SheetPlan *plan, Count index, int *left_out)
{
    g_autofree Pick *picks = plan_picks(plan, index);
    g_autoptr(Sheet) sheet = sheet_new(&plan->order);
    g_auto(Store) store = store_start(sheet);
    Assembler assembler = {.plan = plan, .sheet = sheet, .store = &store, .picks = picks};
    for (guint i = 0; i < plan->slots->len; i++) {
        if (store.bytes > MAX_SHEET_BYTES)
            return NULL;
        add_block(&assembler, plan_slot(plan, i), picks[i]);
    }

    drop_spoilers_and_number(&assembler);
    *left_out = assembler.left_out;
    return g_steal_pointer(&sheet);
}

void sheet_free(Sheet *sheet)
{
    g_array_unref(sheet->blocks);
    g_ptr_array_unref(sheet->traces);
    pool_free(sheet->pool);
    g_free(sheet);
}
