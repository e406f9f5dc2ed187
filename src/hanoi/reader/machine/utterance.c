/* Gathers what a program prints, keeps or returns into lines, for wording.c to read. */
#include <string.h>

#include "hanoi/reader/machine/utterance.h"

enum { MOST_FIELDS = 16 };

static void end_line(Machine *m, Channel channel)
{
    Utterance *utterance = &m->utterances[channel];
    if (utterance->length == 0)
        return;
    utterance->text[utterance->length] = '\0';
    read_utterance(m, channel, utterance);
    utterance->length = utterance->count = utterance->size_count = 0;
    utterance->doubt = NULL;
}

void utterances_pause(Machine *m)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        if (m->utterances[channel].count >= 2 || channel == CHANNEL_HANDED)
            end_line(m, channel);
}

void utterances_end(Machine *m)
{
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++)
        end_line(m, channel);
}

/* Room is kept for the marks, so a long line loses only words. */
static void add_byte(Machine *m, Channel channel, char byte)
{
    Utterance *utterance = &m->utterances[channel];
    if (byte == '\n')
        end_line(m, channel);
    else if (utterance->length < LINE_SIZE - 1 - (byte == PEG_MARK ? 0 : MAX_MENTIONS))
        utterance->text[utterance->length++] = byte;
}

static void add_text(Machine *m, Channel channel, const char *text)
{
    for (; *text != '\0'; text++)
        add_byte(m, channel, (char)(*text > 0 && *text <= OTHER_MARK ? ' ' : *text));
}

static void add_mention(Machine *m, Channel channel, Value value)
{
    Utterance *utterance = &m->utterances[channel];
    if (utterance->count == MAX_MENTIONS)
        return;
    utterance->mentions[utterance->count++] = value;
    utterance->doubt = utterance->doubt != NULL ? utterance->doubt : current_doubt(m);
    add_byte(m, channel, PEG_MARK);
}

static void add_value(Machine *m, Channel channel, const Syntax *where, Value value);

static void add_object(Machine *m, Channel channel, const Syntax *where, const Object *object)
{
    const Cell *fields[MOST_FIELDS];
    int count = 0;
    for (const Cell *cell = object->members.cells; cell && count < MOST_FIELDS; cell = cell->next)
        fields[count++] = cell;
    while (count-- > 0) {
        add_text(m, channel, " ");
        add_text(m, channel, fields[count]->name);
        add_value(m, channel, where, fields[count]->value);
    }
    for (int i = 0; i < object->count; i++) {
        Value item = object->items[i];
        add_text(m, channel, " ");
        add_value(m, channel, where, item);
        if (item.tag == NO_TAG && (item.kind == VALUE_OBJECT || item.kind == VALUE_ROPE))
            utterances_pause(m);
    }
}

/* The calls whose results are returned are listed again, in the order of the result. */
static void add_result(Machine *m, Value result)
{
    end_line(m, CHANNEL_RETURNED);
    Deed *call = &g_array_index(m->deeds, Deed, result.integer);
    call->is_returned = true;
    Deed again = *call;
    again.channel = CHANNEL_RETURNED;
    g_array_append_val(m->deeds, again);
}

static void add_compound(Machine *m, Channel channel, const Syntax *where, Value value)
{
    if (channel == CHANNEL_RETURNED) /* the move belongs to the line that made its entry */
        m->line = value.kind == VALUE_ROPE ? value.rope->line : value.object->line;
    if (value.kind == VALUE_OBJECT) {
        add_object(m, channel, where, value.object);
        return;
    }
    add_value(m, channel, where, value.rope->left);
    add_value(m, channel, where, value.rope->right);
}

static void add_value(Machine *m, Channel channel, const Syntax *where, Value value)
{
    Utterance *utterance = &m->utterances[channel];
    if (!machine_enter(m, where))
        return;
    bool is_local = value.kind == VALUE_OBJECT && !value.object->members.is_outside;
    if (utterance->count < 2) {
        utterance->where = where;
        utterance->line = m->line;
    }
    if (value.kind == VALUE_ROPE || (is_local && value.tag == NO_TAG)) {
        add_compound(m, channel, where, value);
    } else if (value.tag != NO_TAG) {
        add_mention(m, channel, value);
    } else if (value.kind == VALUE_RESULT && channel == CHANNEL_RETURNED) {
        add_result(m, value);
    } else if (value.kind == VALUE_INTEGER && (value.marks & MARK_SIZE) != 0 &&
               utterance->size_count < MAX_MENTIONS) {
        utterance->sizes[utterance->size_count++] = value.integer;
        add_byte(m, channel, SIZE_MARK);
    } else {
        const char *text = value_text(&m->passing, m->dialect, value);
        text != NULL ? add_text(m, channel, text) : add_byte(m, channel, OTHER_MARK);
    }
    machine_leave(m);
}

void utter(Machine *m, Channel channel, const Syntax *where, Value value)
{
    if (!m->is_running)
        return;
    if (channel != CHANNEL_RETURNED)
        note_effect(m, where);
    add_value(m, channel, where, value);
}
