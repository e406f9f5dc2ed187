#include "hanoi/movelist/headings.h"

#include <string.h>

#include "base/text.h"
#include "hanoi/movelist/cells.h"

/* "From peg", "disk_no" and "Step #" mean what their first word does. */
static const char HEADING_ENDINGS[] = "[ _-]*(peg|rod|pole|tower|number|no\\.?|#)$";

static PartKind kind_of_column(const char *heading)
{
    static const struct {
        PartKind kind;
        const char *headings[12];
    } columns[] = {
        {PART_FROM, {"from", "source", "src", "start", "起始柱", "源柱", "起点", "从"}},
        {PART_TO, {"to", "target", "destination", "dest", "dst", "目标柱", "终点", "到"}},
        {PART_DISK, {"disk", "disc", "盘", "盘子", "盘号", "圆盘"}},
        {PART_STEP, {"move", "step", "no", "no.", "#", "步", "步骤", "步数", "序号"}},
    };
    g_autofree char *folded = text_fold(heading);
    g_auto(GStrv) stem = g_regex_split_simple(HEADING_ENDINGS, folded, 0, 0);

    for (size_t i = 0; i < G_N_ELEMENTS(columns) && stem[0] != NULL; i++)
        if (g_strv_contains(columns[i].headings, folded) ||
            g_strv_contains(columns[i].headings, stem[0]))
            return columns[i].kind;
    return PART_NAME;
}

static bool read_headings(const char *line, char delimiter, Pattern *pattern)
{
    g_autoptr(GString) cell = g_string_new(NULL);
    *pattern = (Pattern){0};

    for (const char *at = line; at != NULL && pattern->length < MAX_RECORD_TOKENS - 1;) {
        row_next_cell(&at, delimiter, cell);
        PartKind kind = kind_of_column(cell->str);
        /* Words with only spaces between them are a sentence, unless each is a heading. */
        if (kind == PART_NAME && delimiter == ' ' && cell->len > 0)
            return false;
        if (kind != PART_NAME && pattern_place(pattern, kind) >= 0)
            kind = PART_NAME;
        pattern->parts[pattern->length++] = (Part){kind, {.is_number = kind >= PART_DISK}};
    }

    pattern->cutting = (Cutting){.delimiter = delimiter, .columns = pattern->length};
    return pattern_place(pattern, PART_DISK) >= 0 || pattern_place(pattern, PART_FROM) >= 0;
}

static bool find_headings(const char *line, Pattern *pattern)
{
    enum { LONGEST_HEADING_ROW = 1000 };
    if (strlen(line) > LONGEST_HEADING_ROW)
        return false;

    g_autofree char *plain = text_without_colour(line);
    for (const char *delimiter = "\t;,| "; *delimiter != '\0'; delimiter++)
        if (strchr(plain, *delimiter) != NULL && read_headings(plain, *delimiter, pattern))
            return true;
    return false;
}

bool pattern_from_headings(const char *line, Pattern *pattern)
{
    return find_headings(line, pattern) && pattern_says_what_moves(pattern);
}

bool headings_name_sources(const char *line)
{
    Pattern pattern;
    if (!find_headings(line, &pattern))
        return false;
    return pattern_place(&pattern, PART_DISK) >= 0 && pattern_place(&pattern, PART_FROM) >= 0;
}
