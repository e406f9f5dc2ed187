/* Text in aligned columns. */
#ifndef VIEW_TABLE_H
#define VIEW_TABLE_H

#include <glib.h>

#include "base/sink.h"

/* cells holds strings, row by row. alignment has an l (left) or an r (right) for each column. */
void table_write(const GPtrArray *cells, const char *alignment, int indent, Sink *sink);

#endif
