/* Each exporter is asked for a few pages at most, so that an input takes little time. */
#include "exporters.h"
#include "input_requirement.h"

#include "front/paper/worksheet.h"
#include "front/text/moves.h"
#include "front/text/show.h"
#include "front/text/trace.h"
#include "front/text/verdicts.h"
#include "front/web/packing.h"
#include "hanoi/homework/find.h"
#include "hanoi/homework/mark_file.h"
#include "trace/position.h"

enum { MOST_LINES = 24, DEPTHS_TRIED = 5 };

/* One input in so many takes each of these ways. */
enum {
    FOR_TEXT_FILE = 2, /* a .txt, which is searched for code among prose */
    FOR_MEND = 7,      /* whose search follows hundreds of programs */
};

/* ---- A trace ---- */

static void export_steps(Input *input, const Trace *trace, Range range)
{
    Selection selection = {.depth = (int)(input->length % DEPTHS_TRIED),
                           .first_step = range.first_step,
                           .after_last_step =
                               MIN(range.last_step + 1, range.first_step + MOST_LINES)};
    const char *root = input_option(input, "root");
    if (root != NULL && !call_parse(trace, root, &selection.root, &input->error))
        return;

    walk_length(trace, selection, true);

    StepsOptions options = {
        .text_options = input->pool->text_options, .selection = selection, .shows_returns = true};
    steps_export_text(trace, &options, input->sink);
    steps_export_json(trace, &options, input->sink);
}

static void export_moves(Input *input, const Trace *trace, Range range)
{
    range = range_in_unit(trace, range, UNIT_MOVES);
    MovesOptions options = {.text_options = input->pool->text_options,
                            .first = range.first,
                            .last = range.last,
                            .every = 1};

    const char *every = input_option(input, "every");
    if (every != NULL && !count_parse(every, &options.every))
        return;
    if (options.every == 0)
        return;
    if (moves_line_count(&options) > MOST_LINES)
        options.last = options.first + options.every * MOST_LINES - 1;

    options.json = true;
    moves_export(trace, &options, input->sink);

    const char *template = input_option(input, "template");
    if (template != NULL && template_check(template, &input->error))
        options.template = template;
    options.json = false;
    moves_export(trace, &options, input->sink);
}

static void export_moment(Input *input, const Trace *trace, Count step)
{
    g_autoptr(Cursor) cursor = cursor_new(trace);
    cursor_seek(cursor, UNIT_STEPS, step);

    Moment moment = moment_at(input->pool, cursor);
    moment_export_text(&moment, input->sink);
    moment_export_json(&moment, input->sink);
}

void export_trace(Input *input, const Trace *trace)
{
    Range range = range_whole(trace);
    Position position = {UNIT_STEPS, range.last_step / 2};

    const char *typed_range = input_option(input, "range");
    if (typed_range != NULL && !range_parse(trace, typed_range, &range, &input->error))
        return;
    const char *at = input_option(input, "at");
    if (at != NULL && !position_parse(trace, at, &position, &input->error))
        return;

    export_steps(input, trace, range);
    export_moves(input, trace, range);
    export_moment(input, trace, position_step(trace, position));
    export_moment(input, trace, range.last_step);
}

/* ---- A report ---- */

void export_report(Input *input)
{
    Pattern pattern;
    Marker marker = {.pool = input->pool, .is_our_report = verdicts_start_with};
    if (!input_requirement(input, &marker.requirement, &pattern))
        return;
    marker.requirement.keeps_mends_back = !input_one_in(input, FOR_MEND);

    g_autoptr(DirEntry) root = entry_new_root();
    entry_add_named(root, "-", NULL);
    DirEntry *entry = root->children->pdata[0];
    entry->kind = input_one_in(input, FOR_TEXT_FILE) ? FILE_TEXT : FILE_UNKNOWN;

    FILE *file = input_open(input);
    mark_text(&marker, entry, file);
    fclose(file);

    GArray *rows = entry->rows;
    flag_odd_rows(input->pool, rows);
    verdicts_write_text(input->pool, rows, input->sink);
    verdicts_write_json(input->pool, rows, input->sink);
    verdicts_write_csv(input->pool, rows, input->sink);
    verdicts_write_gradescope(input->pool, rows, input->sink);
}

/* ---- A lesson ---- */

static void print_sheet(Input *input, const SheetFormat *format, const Sheet *sheet, bool is_key)
{
    SheetOutput output = {.sink = input->sink, .is_key = is_key, .error = &input->error};
    if (format->begin != NULL)
        format->begin(&output);
    format->add(&output, sheet);
    if (format->end != NULL)
        format->end(&output);
}

static void export_worksheet(Input *input, const Run *run, const Lesson *lesson)
{
    /* Each pair of ends is a new search, which only a small puzzle can afford. */
    enum { MOST_DISKS_FOR_NEW_ENDS = 3 };
    SheetOptions options = {.language = input->pool->text_options.language,
                            .lesson = lesson,
                            .run = *run,
                            .versions = 1,
                            .keeps_ends = run->puzzle.disks > MOST_DISKS_FOR_NEW_ENDS,
                            .seed = input->length};
    g_autoptr(SheetPlan) plan = plan_new(&options, &input->error);
    if (plan == NULL)
        return;

    g_autoptr(Sheet) sheet = plan_sheet(plan, options.versions);
    print_sheet(input, &sheet_as_markdown, sheet, false);
    print_sheet(input, &sheet_as_markdown, sheet, true);
    print_sheet(input, &sheet_as_json, sheet, false);
}

static void export_page(Input *input, const Run *run, const Trace *trace, const Lesson *lesson)
{
    g_autoptr(GPtrArray) lessons = g_ptr_array_new();
    PageOptions page = {.language = input->pool->text_options.language, .lessons = lessons};
    if (lesson != NULL) {
        g_ptr_array_add(lessons, (void *)lesson);
    } else {
        page.run = run;
        page.trace = trace;
    }
    g_free(pack_cargo(&page, &input->error));
}

void export_lesson(Input *input, const Run *run, const Trace *trace, const Lesson *lesson)
{
    if (lesson == NULL) {
        g_autoptr(Lesson) generated =
            lesson_generate(run, trace, input->pool->text_options.language);
        lesson_write(generated, NULL, input->sink);
        export_page(input, run, trace, NULL);
        export_worksheet(input, run, NULL);
        return;
    }

    lesson_write(lesson, NULL, input->sink);

    /* Each of these takes longer than all the rest, so no input gets both. */
    if (input_one_in(input, 2))
        export_worksheet(input, run, lesson);
    else
        export_page(input, run, trace, lesson);
}
