/* The empty Word file from which pandoc takes a worksheet's styles, page size and foot. */
#ifndef FRONT_PAPER_WORD_STYLES_H
#define FRONT_PAPER_WORD_STYLES_H

#include "messages/message.h"
#include "view/scene/page.h"

/* Its bytes, which the caller frees. */
GString *word_styles(Paper paper, HanoiLanguage language);

#endif
