#include "view/stencil.h"

typedef struct {
    guint offset;
    bool is_first_in_line;
} Hole;

void odometer_set(Odometer *odometer, Count number)
{
    char text[HANOI_COUNT_TEXT_SIZE];
    size_t length = count_format(number, text);
    memset(odometer->digits, '0', sizeof odometer->digits);
    odometer->first = HANOI_COUNT_TEXT_SIZE - length;
    memcpy(odometer->digits + odometer->first, text, length);
}

static void odometer_advance(Odometer *odometer)
{
    size_t at = HANOI_COUNT_TEXT_SIZE - 1;
    for (; odometer->digits[at] == '9'; at--)
        odometer->digits[at] = '0';
    odometer->digits[at]++;
    odometer->first = MIN(odometer->first, at);
}

Stencil *stencil_new(void)
{
    Stencil *stencil = g_new(Stencil, 1);
    *stencil = (Stencil){g_string_new(NULL), g_array_new(FALSE, FALSE, sizeof(Hole))};
    return stencil;
}

void stencil_free(void *stencil)
{
    if (stencil == NULL)
        return;
    g_string_free(((Stencil *)stencil)->text, TRUE);
    g_array_unref(((Stencil *)stencil)->holes);
    g_free(stencil);
}

void stencil_add_line(Stencil *stencil, const char *line)
{
    for (bool is_first = true;; is_first = false, line++) {
        size_t length = strcspn(line, STENCIL_HOLE);
        g_string_append_len(stencil->text, line, (gssize)length);
        line += length;
        if (*line == '\0')
            break;
        Hole hole = {(guint)stencil->text->len, is_first};
        g_array_append_val(stencil->holes, hole);
    }
    g_string_append_c(stencil->text, '\n');
}

void stencil_append(Stencil *stencil, const Stencil *more)
{
    for (guint i = 0; i < more->holes->len; i++) {
        Hole hole = g_array_index(more->holes, Hole, i);
        hole.offset += (guint)stencil->text->len;
        g_array_append_val(stencil->holes, hole);
    }
    g_string_append_len(stencil->text, more->text->str, (gssize)more->text->len);
}

size_t stencil_bytes(const Stencil *stencil)
{
    return stencil->text->len + stencil->holes->len * sizeof(Hole);
}

void stencil_stamp(const Stencil *stencil, Odometer *odometer, Sink *sink)
{
    const char *text = stencil->text->str;
    size_t done = 0;
    for (guint i = 0; i < stencil->holes->len; i++) {
        Hole hole = g_array_index(stencil->holes, Hole, i);
        if (hole.is_first_in_line)
            odometer_advance(odometer);
        sink_write(sink, text + done, hole.offset - done);
        sink_write(sink, odometer->digits + odometer->first,
                   HANOI_COUNT_TEXT_SIZE - odometer->first);
        done = hole.offset;
    }
    sink_write(sink, text + done, stencil->text->len - done);
}
