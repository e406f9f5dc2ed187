/* Building stencils, and stamping them out. */
#include "front/text/stencil.h"

typedef enum { HOLE_MARGIN, HOLE_NEXT_NUMBER, HOLE_SAME_NUMBER } HoleKind;

typedef struct {
    guint offset;
    HoleKind kind;
} Hole;

void odometer_set(Odometer *odometer, Count number)
{
    char text[HANOI_COUNT_TEXT_SIZE];
    size_t length = count_format(number, text);

    memset(odometer->digits, '0', sizeof odometer->digits);
    odometer->first = HANOI_COUNT_TEXT_SIZE - length;
    memcpy(odometer->digits + odometer->first, text, length);
}

enum { UNITS = HANOI_COUNT_TEXT_SIZE - 1 };

/* Adds one to all the digits before the last. */
static void odometer_carry(Odometer *odometer)
{
    size_t at = UNITS - 1;
    for (; odometer->digits[at] == '9'; at--)
        odometer->digits[at] = '0';

    odometer->digits[at]++;
    odometer->first = MIN(odometer->first, at);
}

/* A GString keeps the memory that it has once had. */
static void leave_room_to_read(GString *text)
{
    size_t length = text->len;
    g_string_set_size(text, length + SHORT_PIECE);
    g_string_truncate(text, length);
}

Stencil *stencil_new(void)
{
    Stencil *stencil = g_new(Stencil, 1);
    *stencil = (Stencil){g_string_sized_new(SHORT_PIECE), g_array_new(FALSE, FALSE, sizeof(Hole))};
    return stencil;
}

void stencil_free(void *data)
{
    Stencil *stencil = data;
    if (stencil == NULL)
        return;

    g_string_free(stencil->text, TRUE);
    g_array_unref(stencil->holes);
    g_free(stencil);
}

static void add_hole(Stencil *stencil, HoleKind kind)
{
    Hole hole = {(guint)stencil->text->len, kind};
    g_array_append_val(stencil->holes, hole);
}

void stencil_add_margin(Stencil *stencil, const char *more)
{
    add_hole(stencil, HOLE_MARGIN);
    g_string_append(stencil->text, more);
    leave_room_to_read(stencil->text);
}

void stencil_add_line(Stencil *stencil, const char *line)
{
    g_auto(GStrv) pieces = g_strsplit(line, STENCIL_NUMBER, -1);
    for (int i = 0; pieces[i] != NULL; i++) {
        if (i > 0)
            add_hole(stencil, i == 1 ? HOLE_NEXT_NUMBER : HOLE_SAME_NUMBER);
        g_string_append(stencil->text, pieces[i]);
    }
    g_string_append_c(stencil->text, '\n');
    leave_room_to_read(stencil->text);
}

void stencil_append(Stencil *stencil, const Stencil *more)
{
    for (guint i = 0; i < more->holes->len; i++) {
        Hole hole = g_array_index(more->holes, Hole, i);
        hole.offset += (guint)stencil->text->len;
        g_array_append_val(stencil->holes, hole);
    }
    g_string_append_len(stencil->text, more->text->str, (gssize)more->text->len);
    leave_room_to_read(stencil->text);
}

size_t stencil_bytes(const Stencil *stencil)
{
    return stencil->text->len + stencil->holes->len * sizeof(Hole);
}

/*
 * sink_write, but with the end of the buffered bytes in out, where it can stay in a register. Most
 * pieces are short, and a copy of a fixed size takes a few instructions, not a call of memcpy. So a
 * short piece is copied with whatever follows it, which the next piece then overwrites.
 */
static inline char *put(Sink *sink, char *out, const char *bytes, size_t length)
{
    size_t room = (size_t)(sink->buffer + SINK_CAPACITY - out);
    if (length <= SHORT_PIECE && room >= SHORT_PIECE) {
        memcpy(out, bytes, SHORT_PIECE);
        return out + length;
    }
    if (length <= room) {
        memcpy(out, bytes, length);
        return out + length;
    }

    sink->used = (size_t)(out - sink->buffer);
    sink_write_past_buffer(sink, bytes, length);
    return sink->buffer + sink->used;
}

static inline char *put_byte(Sink *sink, char *out, char byte)
{
    const char piece[] = {byte};
    if (out == sink->buffer + SINK_CAPACITY) {
        sink->used = SINK_CAPACITY;
        sink_write_past_buffer(sink, piece, sizeof piece);
        return sink->buffer + sink->used;
    }

    *out = byte;
    return out + 1;
}

void stencil_stamp(const Stencil *stencil, Odometer *odometer, const GString *margin, Sink *sink)
{
    const char *text = stencil->text->str;
    const Hole *holes = (const void *)stencil->holes->data;
    guint hole_count = stencil->holes->len;
    const char *margin_text = margin != NULL ? margin->str : text;
    size_t margin_length = margin != NULL ? margin->len : 0;

    /* The last digit is kept apart, since it is slow to copy bytes that have only just changed. */
    char units = odometer->digits[UNITS];

    char *out = sink->buffer + sink->used;
    size_t done = 0;
    for (guint i = 0; i < hole_count; i++) {
        Hole hole = holes[i];
        out = put(sink, out, text + done, hole.offset - done);
        done = hole.offset;

        if (hole.kind == HOLE_MARGIN) {
            out = put(sink, out, margin_text, margin_length);
            continue;
        }
        if (hole.kind == HOLE_NEXT_NUMBER && units == '9') {
            odometer_carry(odometer);
            units = '0';
        } else if (hole.kind == HOLE_NEXT_NUMBER) {
            units++;
        }
        out = put(sink, out, odometer->digits + odometer->first, UNITS - odometer->first);
        out = put_byte(sink, out, units);
    }

    odometer->digits[UNITS] = units;
    out = put(sink, out, text + done, stencil->text->len - done);
    sink->used = (size_t)(out - sink->buffer);
}
