/* The folder of `worksheet -o DIR/`, which has a file for each student and never an answer. */
#ifndef FRONT_CLI_WORKSHEET_FOLDER_H
#define FRONT_CLI_WORKSHEET_FOLDER_H

#include "course/sheets/sheet.h"
#include "front/cli/cli.h"

typedef struct {
    const char *path; /* it ends in a slash; NULL if the output is no folder */
    bool is_new;      /* we made it */
} SheetFolder;

/* The folder that -o names for a set of versions, if it names one. */
SheetFolder sheet_folder_of(const Cli *cli);

/* Makes it, unless it is there. */
bool sheet_folder_make(Cli *cli, SheetFolder *folder);

/* Removes it again if we made it, and a failure has left it empty. */
void sheet_folder_abandon(const SheetFolder *folder);

/* week5/007-Ada-Lovelace-v01.pdf. */
const char *sheet_folder_file(const Cli *cli, const SheetFolder *folder, const SheetOptions *sheets,
                              int version);

/* week5-key.pdf, beside the folder, so that the folder can be handed out whole. */
const char *sheet_folder_key(const Cli *cli, const SheetFolder *folder);

/* Removes the sheets and figures of an earlier set, whose key has just been replaced. */
void sheet_folder_remove_stale(const Cli *cli, const SheetFolder *folder);

#endif
