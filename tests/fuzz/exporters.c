/* Passes what a reader accepted to the exporters that need neither Graphviz nor fonts. */
#include "harness.h"

#include "front/paper/worksheet.h"
#include "front/text/verdicts.h"
#include "front/web/page.h"
#include "hanoi/homework/marker.h"
#include "trace/position.h"
#include "view/moment.h"
#include "view/moves.h"
#include "view/steps.h"

enum { MOST_LINES = 24 };

static void export_steps(Input *input, const Trace *trace, Range range)
{
    const char *root = input_option(input, "root");
    StepsOptions steps = {
        .text_options = input->pool->text_options,
        .selection = {.depth = (int)(input->length % 5),
                      .first_step = range.first_step,
                      .after_last_step = MIN(range.last_step + 1, range.first_step + MOST_LINES)},
        .shows_returns = true};
    if (root != NULL && !call_parse(trace, root, &steps.selection.root, &input->error))
        return;
    walk_length(trace, steps.selection, true);
    steps_export_text(trace, &steps, input->sink);
    steps_export_json(trace, &steps, input->sink);
}

static void export_moves(Input *input, const Trace *trace, Range range)
{
    const char *template = input_option(input, "template");
    const char *every = input_option(input, "every");
    range = range_in_unit(trace, range, UNIT_MOVES);
    MovesOptions moves = {input->pool->text_options, true, NULL, range.first, range.last, 1};
    if (every != NULL && (!count_parse(every, &moves.every) || moves.every == 0))
        return;
    if (moves_line_count(&moves) > MOST_LINES)
        moves.last = moves.first + moves.every * MOST_LINES - 1;
    moves_export(trace, &moves, input->sink);
    moves.json = false;
    moves.template = template != NULL && template_check(template, &input->error) ? template : NULL;
    moves_export(trace, &moves, input->sink);
}

static void export_moment(Input *input, const Trace *trace, Count step)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    Narrator narrator = {.pool = input->pool, .trace = trace};
    cursor_seek(cursor, UNIT_STEPS, step);
    Moment moment = {.narrator = &narrator, .cursor = cursor, .selected = cursor->depth};
    moment_export_text(&moment, input->sink);
    moment_export_json(&moment, "", input->sink);
}

void export_trace(Input *input, const Trace *trace)
{
    const char *typed_range = input_option(input, "range");
    const char *at = input_option(input, "at");
    Range range = range_whole(trace);
    Position position = {UNIT_STEPS, range.last_step / 2};
    if ((typed_range != NULL && !range_parse(trace, typed_range, &range, &input->error)) ||
        (at != NULL && !position_parse(trace, at, &position, &input->error)))
        return;
    export_steps(input, trace, range);
    export_moves(input, trace, range);
    export_moment(input, trace, position_step(trace, position));
    export_moment(input, trace, range.last_step);
}

void export_report(Input *input)
{
    Requirement requirement;
    Pattern pattern;
    const char *template = input_option(input, "template");
    if (!requirement_init(&requirement, &input->run, &input->error) ||
        (template != NULL && !(template_check(template, &input->error) &&
                               pattern_parse(template, &pattern, &input->error))))
        return;
    requirement.expectation.template = template != NULL ? &pattern : NULL;
    requirement.expectation.wording = template;
    /* The search for a mend follows hundreds of programs, so most inputs go without it. */
    requirement.keeps_mends_back = input->length % 7 != 0;

    /* Half the inputs are taken as a .txt, which is searched for code among prose. */
    Marker marker = {
        .pool = input->pool, .requirement = requirement, .is_our_report = verdicts_start_with};
    g_autoptr(DirEntry) root = entry_new_root();
    entry_add_named(root, "-", NULL);
    DirEntry *entry = root->children->pdata[0];
    entry->kind = input->length % 2 == 0 ? FILE_TEXT : FILE_UNKNOWN;
    FILE *file = input_open(input);
    mark_text(&marker, entry, file);
    fclose(file);

    GArray *rows = event->rows;
    flag_odd_rows(input->pool, rows);
    verdicts_write_text(input->pool, rows, input->sink);
    verdicts_write_json(input->pool, rows, input->sink);
    verdicts_write_csv(input->pool, rows, input->sink);
    verdicts_write_gradescope(input->pool, rows, input->sink);
}

static void print_sheet(Input *input, const SheetFormat *format, const Sheet *sheet, bool is_key)
{
    Printing printing = {.sink = input->sink, .is_key = is_key, .error = &input->error};
    if (format->begin != NULL)
        format->begin(&printing);
    format->add(&printing, sheet);
    if (format->end != NULL)
        format->end(&printing);
}

static void export_worksheet(Input *input, const Run *run, const Lesson *lesson)
{
    SheetOptions order = {.language = input->pool->text_options.language,
                          .lesson = lesson,
                          .run = *run,
                          .versions = 1,
                          .keeps_ends =
                              run->puzzle.disks > 3, /* each pair of ends is a new search */
                          .seed = input->length};
    g_autoptr(SheetPlan) plan = plan_new(&order, &input->error);
    if (plan == NULL)
        return;
    g_autoptr(Sheet) sheet = plan_sheet(plan, order.versions);
    print_sheet(input, &sheet_as_markdown, sheet, false);
    print_sheet(input, &sheet_as_markdown, sheet, true);
    print_sheet(input, &sheet_as_json, sheet, false);
}

void export_lesson(Input *input, const Run *run, const Trace *trace, const Lesson *lesson)
{
    HanoiLanguage language = input->pool->text_options.language;
    g_autoptr(Lesson) generated = lesson == NULL ? lesson_generate(run, trace, language) : NULL;
    lesson_write(lesson != NULL ? lesson : generated, NULL, input->sink);
    /* Each of these takes longer than all the rest. */
    if (lesson == NULL || input->length % 5 == 1)
        page_export(&(PageOrder){language, trace, 0, lesson}, input->sink, NULL);
    if (lesson == NULL || input->length % 5 == 0)
        export_worksheet(input, run, lesson);
}
