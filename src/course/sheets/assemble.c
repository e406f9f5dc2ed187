/* Makes the blocks of one version, from what has been picked for it. */
#include "course/sheets/assemble.h"

#include <string.h>

#include "base/limits.h"
#include "course/questions/facts.h"
#include "course/sheets/cache.h"
#include "course/sheets/giveaways.h"
#include "course/sheets/shown.h"
#include "course/sheets/versions.h"

/* No I or O, which look like digits, and no N, which is the number of disks. */
static const char alphabet[] = "ABCDEFGHJKLMPQRSTUVWXYZ";

typedef struct {
    const SheetPlan *plan;
    Sheet *sheet;
    SheetCache *cache;
    const Pick *picks;
    const void *printed; /* whose code was last printed; see source_of */
    int left_out;
} Assembler;

/* Names the pegs ABC, DEF, GHJ and so on; then, one letter further on, BCD, EFG. A sheet
 * that has used all of those goes on with ACE, DFH. */
static void letter_pegs(const SheetPlan *plan, Puzzle *puzzle, int lettering)
{
    enum { GROUP_SIZE = 3, GROUPS = 7 };
    int letters = (int)strlen(alphabet);
    int group = lettering % LETTERINGS;
    int stride = 1 + lettering / LETTERINGS % (letters / 2);

    /* A lesson's text, or a teacher who keeps the names, has ABC to itself. */
    if (plan->options.lesson != NULL || plan->options.keeps_names)
        group++;

    int first = group % GROUPS * GROUP_SIZE + group / GROUPS;
    for (HanoiPeg peg = 0; peg < puzzle->pegs; peg++) {
        char letter = alphabet[(first + peg * stride) % letters];
        g_snprintf(puzzle->names[peg], PEG_NAME_SIZE, "%c", letter);
    }
}

static Block make_question(const Assembler *assembler, const Slot *slot, Pick pick)
{
    const Variant *variant = slot_variant(slot, pick.variant);
    Block block = {.kind = slot->support == SUPPORT_WORKED ? BLOCK_EXAMPLE : BLOCK_QUESTION,
                   .run = slot->run};

    run_set_ends(&block.run, variant->from, variant->to);
    block.run.call = variant->call;
    if (pick.lettering != OWN_NAMES && run_has_pegs(&block.run))
        letter_pegs(assembler->plan, &block.run.puzzle, pick.lettering);

    block.trace = sheet_cache_trace(assembler->cache, &block.run);
    block.question = sheet_cache_question(assembler->cache, slot->kind, block.trace,
                                          variant->position, slot->support);
    return block;
}

/* Whether a question is about other pegs, or another position, than its lesson gave it. */
static bool is_redrawn(const SheetPlan *plan, const Slot *slot, const Block *block)
{
    if (!slot_is_generated(slot))
        return false;
    return !plan->is_as_written || !run_equal(&block->run, &slot->run);
}

/* Words about one call may not hold of a question that has been redrawn. */
static void drop_if_untrue(Assembler *assembler, Words *words)
{
    if (words->is_of_call) {
        *words = (Words){0};
        assembler->left_out++;
    }
}

static void add_lesson_words(Assembler *assembler, const Slot *slot, const Block *block)
{
    LessonStep step = *slot->step;
    if (is_redrawn(assembler->plan, slot, block)) {
        drop_if_untrue(assembler, &step.say);
        drop_if_untrue(assembler, &step.why);
    }
    step_complete_question(&step, block->question);
}

/* What a note tells by pointing at a step: the move just made, or the call that is running. */
static const char *fact_at(const Narrator *narrator, const Cursor *cursor)
{
    if (cursor->depth == 0)
        return NULL;
    if (cursor_step(cursor).kind == STEP_MOVE)
        return fact_of_move(narrator, cursor->done[UNIT_MOVES]);

    const Level *caller = cursor_level(cursor) - 1;
    return fact_of_call(narrator, level_event(caller));
}

/* Without pegs, a note may tell a call, its result and the run's totals. This is one of those that
 * a question asks; or NULL. */
static const char *asked_fact_at(const Assembler *assembler, const Narrator *narrator,
                                 const Cursor *cursor)
{
    Step step = cursor_step(cursor);
    if (step.kind != STEP_CALL && step.kind != STEP_RETURN)
        return fact_at(narrator, cursor);

    const Node *node = step.event->callee;
    const char *facts[] = {
        fact_of_call(narrator, step.event),
        step.kind == STEP_RETURN ? fact_of_result(narrator->pool, node) : NULL,
        cursor_at_end(cursor) ? fact_of_totals(narrator, node) : NULL,
    };
    for (size_t i = 0; i < G_N_ELEMENTS(facts); i++)
        if (facts[i] != NULL && picks_ask_for(assembler->plan, assembler->picks, facts[i]))
            return facts[i];
    return NULL;
}

static Block make_note(const Assembler *assembler, const Slot *slot)
{
    const Trace *trace = sheet_cache_trace(assembler->cache, &slot->run);
    Narrator narrator = {.pool = assembler->sheet->pool, .trace = trace};
    Block note = {
        .kind = BLOCK_NOTE,
        .trace = trace,
        .text = words_for(narrator.pool, slot->step->say),
        .run = slot->run,
        .step_number = slot->step_number,
        .is_key_only = slot_shows_an_answer(assembler->plan, slot),
    };

    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, slot->at);
    if (step_has_frame(slot->step))
        note.heading = phrase_call(&narrator, cursor_frame(cursor), CALL_NAMED);
    if (slot->step->at != NULL && trace_has_pegs(trace))
        note.fact = fact_at(&narrator, cursor);
    else if (slot->step->at != NULL)
        note.fact = asked_fact_at(assembler, &narrator, cursor);
    return note;
}

/* Something that runs share only if they have the same listing. */
static const void *source_of(const Run *run, const Trace *trace)
{
    if (run->program != NULL)
        return run->program;
    if (run->runnable != NULL)
        return run->runnable;

    const char *name = run_has_pegs(run) ? run->solver->name : trace->root->frame->function->name;
    g_autofree char *file = g_strconcat(name, language_extension(run->code_language), NULL);
    return g_intern_string(file);
}

/* Prints the listing that a block is about, unless it was the last to be printed. */
static void add_code(Assembler *assembler, const Slot *slot, const Block *block)
{
    const void *source = source_of(&slot->run, block->trace);
    if (source == assembler->printed)
        return;

    Block code = {
        .kind = BLOCK_CODE,
        .trace = block->trace,
        .run = slot->run,
        .has_caption = block->has_caption,
    };
    g_array_append_val(assembler->sheet->blocks, code);
    assembler->printed = source;
}

/* A title about one call may not hold of a question that has been redrawn. */
static const char *title_of(const Assembler *assembler, const Slot *slot, const Block *block)
{
    if (slot->step == NULL || !has_words(slot->step->title))
        return NULL;
    if (assembler->sheet->is_exam && slot->kind != NULL)
        return NULL; /* a title may hint at the answer */
    if (slot->step->title.is_of_call && is_redrawn(assembler->plan, slot, block))
        return NULL;
    return step_title(assembler->sheet->pool, slot->step);
}

static void add_block(Assembler *assembler, const Slot *slot, Pick pick)
{
    Block block;
    if (slot->kind != NULL)
        block = make_question(assembler, slot, pick);
    else
        block = make_note(assembler, slot);
    slot_illustrate(slot, is_redrawn(assembler->plan, slot, &block), &block);

    block.title = title_of(assembler, slot, &block);

    bool is_ours = run_has_pegs(&slot->run) && !run_has_own_solver(&slot->run);
    bool asks_about_solver = slot_is_generated(slot) && is_ours;
    block.has_caption = asks_about_solver || !plan_has_summary(assembler->plan);
    if (block.needs_code)
        add_code(assembler, slot, &block);

    if (block.question != NULL && slot->step != NULL)
        add_lesson_words(assembler, slot, &block);
    g_array_append_val(assembler->sheet->blocks, block);
}

/* A note that tells what a question asks is left out. In a finished lesson it moves to the key. */
static void hide_giveaways(Assembler *assembler)
{
    Sheet *sheet = assembler->sheet;
    for (int i = sheet_length(sheet) - 1; i >= 0; i--) {
        Block *block = sheet_block(sheet, i);
        if (block->fact == NULL || !picks_ask_for(assembler->plan, assembler->picks, block->fact))
            continue;

        if (plan_has_summary(assembler->plan)) {
            block->is_key_only = true;
        } else if (!block->is_key_only) {
            g_array_remove_index(sheet->blocks, (guint)i);
            assembler->left_out++;
        }
    }
}

static double points_of(const GArray *points, int number)
{
    if (points == NULL)
        return 1;
    return g_array_index(points, double, points->len == 1 ? 0 : number - 1);
}

static void number_questions(Sheet *sheet, const GArray *points)
{
    int number = 0;
    for (int i = 0; i < sheet_length(sheet); i++) {
        Block *block = sheet_block(sheet, i);
        if (block->kind == BLOCK_QUESTION) {
            number++;
            block->number = number;
            block->points = points_of(points, number);
        }
    }
}

static void clear_block(void *data)
{
    Block *block = data;
    g_clear_pointer(&block->question, question_free);
}

static void free_trace(void *trace)
{
    trace_free(trace);
}

static Sheet *sheet_new(const SheetOptions *options)
{
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->pool = pool_new((TextOptions){.language = options->language});
    sheet->blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(sheet->blocks, clear_block);
    sheet->traces = g_ptr_array_new_with_free_func(free_trace);

    sheet->lesson = options->lesson;
    if (sheet->lesson != NULL && has_words(sheet->lesson->title))
        sheet->title = words_for(sheet->pool, sheet->lesson->title);
    if (sheet->lesson != NULL)
        sheet->summary = words_for(sheet->pool, sheet->lesson->summary);
    if (options->title != NULL)
        sheet->title = options->title;
    Message title = run_has_pegs(&options->run) ? MSG_SHEET_TITLE : MSG_SHEET_ANY_TITLE;
    if (sheet->title == NULL)
        sheet->title = SAY(sheet->pool, title);
    if (sheet->summary == NULL)
        sheet->summary = "";

    sheet->is_exam = options->is_exam;
    sheet->shows_points = options->is_exam || options->points != NULL;
    return sheet;
}

Sheet *sheet_assemble(const SheetPlan *plan, Count combination, int *left_out)
{
    g_autofree Pick *picks = plan_picks(plan, combination);
    g_autoptr(Sheet) sheet = sheet_new(&plan->options);
    g_auto(SheetCache) cache = sheet_cache_start(sheet);
    Assembler assembler = {.plan = plan, .sheet = sheet, .cache = &cache, .picks = picks};

    for (guint i = 0; i < plan->slots->len; i++) {
        if (cache.bytes > MAX_SHEET_BYTES)
            return NULL;
        add_block(&assembler, plan_slot(plan, i), picks[i]);
    }

    hide_giveaways(&assembler);
    number_questions(sheet, plan->options.points);
    *left_out = assembler.left_out;
    return g_steal_pointer(&sheet);
}

double sheet_points(const Sheet *sheet)
{
    double points = 0;
    for (int i = 0; i < sheet_length(sheet); i++)
        points += sheet_block(sheet, i)->points;
    return points;
}

void sheet_free(Sheet *sheet)
{
    g_array_unref(sheet->blocks);
    g_ptr_array_unref(sheet->traces);
    pool_free(sheet->pool);
    g_free(sheet);
}
