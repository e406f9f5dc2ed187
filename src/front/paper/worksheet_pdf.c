/* Worksheets as one PDF: each version has a head, its blocks, and a foot on every page. */
#include "front/canvas/fonts.h"
#include "front/paper/worksheet.h"
#include "front/paper/worksheet_pdf_blocks.h"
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

static void add_head(Pages *pages, const Sheet *sheet, bool is_key)
{
    g_autoptr(Column) column = column_new(pages->measure, pages->body.width);
    column_add_paragraph(column, sheet->title, TITLE_FONT, 0);
    column_add_paragraph(column, sheet->summary, BODY_FONT, 0);

    Scene *strip = column_add_strip(column, 2 * WRITING_ROW);
    double y = WRITING_ROW;
    if (is_key)
        scene_text(strip, sheet_seed_text(sheet, true), ASIDE_FONT, (Point){0, y}, ANCHOR_LEFT);
    else
        draw_name_blanks(strip, sheet->pool, y);
    scene_text(strip, sheet_version_text(sheet, is_key), STRONG_FONT, (Point){column->width, y},
               ANCHOR_RIGHT);

    pages_add(pages, column);
}

static void add_feet(Pages *pages, const Sheet *sheet, bool is_key)
{
    const double below_body = 18;
    Point at = {rect_middle(pages->body).x, rect_bottom(pages->body) + below_body};
    for (guint i = 0; i < pages->scenes->len; i++) {
        const char *foot = SAY(sheet->pool, MSG_SHEET_FOOT, NUMBER("page", (int)i + 1),
                               TEXT("version", sheet_version_text(sheet, is_key)));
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

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    if (output->measure == NULL)
        output->measure = font_measure_new(sheet->pool->text_options.language);
    output->measure->pool = sheet->pool; /* until the next sheet, or the end */

    g_autoptr(Pages) pages = pages_new(output->measure, output->paper);
    add_head(pages, sheet, output->is_key);
    if (!pages_add_blocks(pages, sheet, output))
        return false;
    add_feet(pages, sheet, output->is_key);

    /* In double-sided print, no version is to be on the back of another. */
    bool is_on_a_back = output->page_count % 2 == 1;
    if (is_on_a_back && !write_blank_page(output, pages, sheet->pool))
        return false;

    for (guint i = 0; i < pages->scenes->len; i++)
        if (!write_page(output, pages->scenes->pdata[i]))
            return false;
    return true;
}

static void end_pdf(SheetOutput *output)
{
    picture_writer_finish(&output->pdf);
    g_clear_pointer(&output->measure, font_measure_free);
}

const SheetFormat sheet_as_pdf = {
    .has_key = true, .begin = begin_pdf, .add = add_sheet, .end = end_pdf};
