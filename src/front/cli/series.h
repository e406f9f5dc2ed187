/* Numbered pictures: the pages of one file, or a file for each. */
#ifndef FRONT_CLI_SERIES_H
#define FRONT_CLI_SERIES_H

#include "base/sink.h"
#include "front/cli/cli.h"

typedef struct {
    Count first, last; /* both included; files are named by these numbers */
    bool (*draw)(Cli *cli, void *job, Count number, Sink *sink);
    void (*finish)(void *job); /* completes a document, after a failure too; or NULL */
    void *job;
} Series;

/* Refuses too many pictures, or several that have nowhere to go. */
bool series_check(Cli *cli, const Series *series);

/* Draws them in order, showing progress, and gives the files their names. */
bool series_write(Cli *cli, const Series *series);

/* Says which files were written, if each picture has its own. */
void series_note_files(const Cli *cli, const Series *series);

#endif
