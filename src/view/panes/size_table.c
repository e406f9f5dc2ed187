/* Chooses which sizes a table has room for. */
#include "view/panes/size_table.h"

#include <string.h>

void size_table_write(const Moment *moment, SizeTable table, int rows, Lines *lines)
{
    enum { HEADING_AND_GAP = 2, INDENT = 2 };
    TextPool *pool = moment_pool(moment);
    size_t columns = strlen(table.alignment);

    int largest = moment_puzzle(moment)->disks;
    int kept = largest < rows ? largest : MAX(1, rows - HEADING_AND_GAP);
    int at_end = MAX(1, kept / 3);
    int at_start = kept - at_end;

    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    for (size_t i = 0; i < columns; i++)
        strings_add(cells, SAY(pool, table.headings[i]));

    for (int disks = 1; disks <= largest; disks++) {
        if (disks <= at_start || disks > largest - at_end) {
            table.add_row(pool, table.source, disks, cells);
        } else if (disks == largest - at_end && rows > HEADING_AND_GAP) {
            for (size_t i = 0; i < columns; i++)
                strings_add(cells, pool_sign(pool, SIGN_ELLIPSIS));
        }
    }
    lines_add_table(lines, cells, table.alignment, INDENT);
}
