/* Worksheets for Word and LaTeX. They are written as Markdown, which pandoc converts at the end. */
#include <errno.h>

#include "front/canvas/fonts.h"
#include "front/paper/pandoc.h"
#include "front/paper/worksheet.h"

static void begin(SheetOutput *output, ConversionTarget target)
{
    output->conversion = conversion_new(target, output->paper, output->sink);
    output->sink = output->conversion->sink;
}

static void begin_word(SheetOutput *output)
{
    begin(output, TO_WORD);
}

static void begin_latex(SheetOutput *output)
{
    begin(output, TO_LATEX);
}

static bool add_sheet(SheetOutput *output, const Sheet *sheet)
{
    HanoiLanguage language = sheet->pool->text_options.language;
    output->conversion->language = language;
    if (output->measure == NULL)
        output->measure = font_measure_new(language);
    output->measure->pool = sheet->pool; /* until the next sheet, or the end */

    return sheet_as_markdown.add(output, sheet);
}

static bool add_grid(SheetOutput *output, const KeyGrid *grid)
{
    output->conversion->language = grid->first->pool->text_options.language;
    return markdown_add_grid(output, grid);
}

static bool finish(SheetOutput *output)
{
    return conversion_run(output->conversion, output->error);
}

static void end(SheetOutput *output)
{
    output->sink = output->conversion->destination;
    if (!output->conversion->is_written)
        output->sink->failure = ECANCELED; /* an empty file must not pass for the document */

    g_clear_pointer(&output->conversion, conversion_free);
    g_clear_pointer(&output->measure, font_measure_free);
}

const SheetFormat sheet_as_word = {.has_key = true,
                                   .begin = begin_word,
                                   .add = add_sheet,
                                   .add_grid = add_grid,
                                   .finish = finish,
                                   .end = end};
const SheetFormat sheet_as_latex = {.has_key = true,
                                    .begin = begin_latex,
                                    .add = add_sheet,
                                    .add_grid = add_grid,
                                    .finish = finish,
                                    .end = end};
