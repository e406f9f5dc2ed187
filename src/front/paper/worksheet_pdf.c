/* Worksheets as one PDF: each version has a head, its blocks, and a foot on every page. */
#include "base/text.h"
#include "front/canvas/fonts.h"
#include "front/paper/points_text.h"
#include "front/paper/sheet_parts.h"
#include "front/paper/worksheet_pdf_blocks.h"
#include "front/paper/worksheet_pdf_grid.h"
#include "front/paper/worksheet_pdf_style.h"

/* Headings, each with a rule to write on, for a student to say whose sheet it is. */
static void draw_name_blanks(Scene *strip, TextPool *pool, double y)
{
    static const struct {
        Message heading;
        double share; /* of the page's width, with its rule */
    } blanks[] = {
        {MSG_SHEET_NAME, 0.34}, {MSG_SHEET_STUDENT_NUMBER, 0.29}, {MSG_SHEET_CLASS, 0.21}};
    double rule_y = y + 6;

    double x = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(blanks); i++) {
        const char *heading = SAY(pool, blanks[i].heading);
        scene_text(strip, heading, BODY_FONT, (Point){x, y}, ANCHOR_LEFT);

        double start = x + measure_width(strip->measure, heading, BODY_FONT) + SMALL_GAP;
        x += blanks[i].share * strip->size.width;
        scene_line(strip, (Point){start, rule_y}, (Point){x - BLOCK_GAP / 2, rule_y}, ANSWER_PAINT);
    }
}

/* A heading such as "Name:" and its value. Chinese has its space in the colon. */
static const char *filled_in(TextPool *pool, Message heading, const char *value)
{
    const char *space = pool->text_options.language == HANOI_CHINESE ? "" : " ";
    return CONCAT(pool, SAY(pool, heading), space, value);
}

static void add_student(Column *column, const Sheet *sheet)
{
    TextPool *pool = sheet->pool;
    const char *text = "";
    if (sheet->student != sheet->student_id)
        text = CONCAT(pool, filled_in(pool, MSG_SHEET_NAME, sheet->student), "      ");
    if (sheet->student_id != NULL)
        text = CONCAT(pool, text, filled_in(pool, MSG_SHEET_STUDENT_NUMBER, sheet->student_id));

    column_add_space(column, BLOCK_GAP);
    column_add_paragraph(column, text, STRONG_FONT, 0);
}

/* The total, and on an exam a rule for the marker to write on. */
static void add_total(Column *column, const Sheet *sheet, bool is_key)
{
    const double rule_length = 70;
    Scene *strip = column_add_strip(column, WRITING_ROW + SMALL_GAP);
    double y = BODY_FONT.size / 2;
    scene_text(strip, total_points_text(sheet), BODY_FONT, (Point){0, y}, ANCHOR_LEFT);
    if (is_key || !sheet->is_exam)
        return;

    double start = column->width - rule_length;
    scene_text(strip, SAY(sheet->pool, MSG_EXAM_SCORE), BODY_FONT, (Point){start - SMALL_GAP, y},
               ANCHOR_RIGHT);
    scene_line(strip, (Point){start, 2 * y}, (Point){column->width, 2 * y}, ANSWER_PAINT);
}

/* The edition is "Version 3" or the like. */
static void add_head(Pages *pages, const Sheet *sheet, const char *edition, bool is_key)
{
    g_autoptr(Column) column = column_new(pages->measure, pages->body.width);
    column_add_paragraph(column, sheet->title, TITLE_FONT, 0);
    column_add_paragraph(column, sheet->summary, BODY_FONT, 0);
    if (sheet->student != NULL)
        add_student(column, sheet);

    double y = sheet->student != NULL ? WRITING_ROW / 2 : WRITING_ROW;
    Scene *strip = column_add_strip(column, y + WRITING_ROW);
    if (is_key)
        scene_text(strip, sheet_seed_text(sheet, true), ASIDE_FONT, (Point){0, y}, ANCHOR_LEFT);
    else if (sheet->student == NULL)
        draw_name_blanks(strip, sheet->pool, y);
    scene_text(strip, edition, STRONG_FONT, (Point){column->width, y}, ANCHOR_RIGHT);

    if (sheet->shows_points)
        add_total(column, sheet, is_key);
    pages_add(pages, column);
}

/* With the name on it, a page that comes loose can be put back. */
static void add_feet(Pages *pages, const Sheet *sheet, const char *edition)
{
    enum { WIDEST_NAME = 36 };
    const double below_body = 18;
    if (sheet->student != NULL) {
        g_autofree char *name = text_clip_name(sheet->student, WIDEST_NAME, "…");
        edition = CONCAT(sheet->pool, name, "  ·  ", edition);
    }

    Point at = {rect_middle(pages->body).x, rect_bottom(pages->body) + below_body};
    for (guint i = 0; i < pages->scenes->len; i++) {
        const char *foot =
            SAY(sheet->pool, MSG_SHEET_FOOT, NUMBER("page", (int)i + 1), TEXT("version", edition));
        scene_text(pages->scenes->pdata[i], foot, ASIDE_FONT, at, ANCHOR_MIDDLE);
    }
}

static bool write_page(SheetOutput *output, const Scene *page)
{
    output->page_count++;
    return picture_writer_add(&output->pdf, page, output->sink, output->error);
}

static bool write_blank_page(SheetOutput *output, const Pages *pages, TextPool *pool)
{
    g_autoptr(Scene) page = scene_new(pages->measure, pages->size);
    scene_text(page, SAY(pool, MSG_SHEET_BLANK_PAGE), ASIDE_FONT, rect_middle(pages->body),
               ANCHOR_MIDDLE);
    return write_page(output, page);
}

static void begin_pdf(SheetOutput *output)
{
    output->pdf = (PictureWriter){.format = PICTURE_PDF};
}

static Pages *start_pages(SheetOutput *output, const Sheet *sheet)
{
    if (output->measure == NULL)
        output->measure = font_measure_new(sheet->pool->text_options.language);
    output->measure->pool = sheet->pool; /* until the next sheet, or the end */
    return pages_new(output->measure, output->paper);
}

static bool write_pages(SheetOutput *output, const Pages *pages)
{
    for (guint i = 0; i < pages->scenes->len; i++)
        if (!write_page(output, pages->scenes->pdata[i]))
            return false;
    return true;
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    const char *edition = sheet_version_text(sheet, output->is_key);
    g_autoptr(Pages) pages = start_pages(output, sheet);
    add_head(pages, sheet, edition, output->is_key);
    if (!pages_add_blocks(pages, sheet, output))
        return false;
    add_feet(pages, sheet, edition);

    /* In double-sided print, no version is to be on the back of another. */
    bool is_on_a_back = output->page_count % 2 == 1;
    if (is_on_a_back && !write_blank_page(output, pages, sheet->pool))
        return false;
    return write_pages(output, pages);
}

static bool add_grid(SheetOutput *output, const KeyGrid *grid)
{
    /* The head and the feet are those of the whole set, and so name no student. */
    Sheet set = *grid->first;
    set.student = NULL;

    g_autoptr(Pages) pages = start_pages(output, &set);
    add_head(pages, &set, "", true);
    pages_add_grid(pages, grid);
    add_feet(pages, &set, grid->heading);
    return write_pages(output, pages);
}

static void end_pdf(SheetOutput *output)
{
    picture_writer_finish(&output->pdf);
    g_clear_pointer(&output->measure, font_measure_free);
}

const SheetFormat sheet_as_pdf = {
    .has_key = true, .begin = begin_pdf, .add = add_sheet, .end = end_pdf, .add_grid = add_grid};
