/* The figures beside a worksheet: SVG files for Markdown, and PDF files for LaTeX. */
#ifndef FRONT_CLI_SHEET_FIGURES_H
#define FRONT_CLI_SHEET_FIGURES_H

#include "front/cli/cli.h"

/* Saves one beside the sheet at a path. Returns its name within the folder, or NULL on failure. */
const char *sheet_figure_save(Cli *cli, const char *sheet_path, const char *suffix,
                              const GString *bytes);

/* Removes those of an earlier run. Call it after outputs_commit. */
void sheet_figures_remove_stale(const Cli *cli, const char *sheet_path);

#endif
