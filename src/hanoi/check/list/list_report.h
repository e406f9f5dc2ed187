/* A judged attempt, in words. */
#ifndef HANOI_CHECK_LIST_LIST_REPORT_H
#define HANOI_CHECK_LIST_LIST_REPORT_H

#include "hanoi/check/list/judge.h"
#include "hanoi/check/row.h"

Row row_of_judgement(TextPool *pool, const char *name, const Judgement *judgement);

#endif
