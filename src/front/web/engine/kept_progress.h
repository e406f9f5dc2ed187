/* A student's record, kept in the browser's storage as the terminal keeps it in a file. All pages
 * that share a storage share the one record, so it may hold lessons that this page does not. */
#ifndef FRONT_WEB_ENGINE_KEPT_PROGRESS_H
#define FRONT_WEB_ENGINE_KEPT_PROGRESS_H

#include "control/lesson/open_lesson.h"
#include "front/web/engine/site.h"

struct KeptProgress {
    Notebook notebook;
    Site *site;
    char *text;       /* as the storage last had it; or NULL */
    bool is_newer;    /* that is of a later format, and must not be replaced */
    int outside_news; /* counts the times that another tab's answers came in */
};

KeptProgress *kept_progress_new(Site *site);
void kept_progress_free(KeptProgress *progress);

/* Takes in what the storage holds now. It stores nothing, or two tabs would never come to rest. */
void kept_progress_load(KeptProgress *progress);

void kept_progress_save(KeptProgress *progress);

/* One of the cargo's lessons, in the reader's two languages. */
bool kept_progress_open_lesson(KeptProgress *progress, int index, OpenLesson *open,
                               HanoiError *error);

#endif
