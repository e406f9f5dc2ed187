/* Builds the text and the key of a value. */
#include "lang/run/guest/native/description.h"

#include <stdio.h>

enum {
    FULL_CELLS = 34, /* the last item and the closing marks bring it to about 40 */
    WORK_LIMIT = 1 << 15,
    ITEM_WORK = 16, /* an item of a list costs about as much as this many bytes */
    LONGEST_CHARACTER = 4,
};

static bool is_continuation(unsigned char byte)
{
    return (byte & 0xc0) == 0x80;
}

void add_text(Description *description, const char *text)
{
    if (description->hidden > 0 || description->length + text_length(text) >= DESCRIPTION_SIZE)
        return;

    for (const char *at = text; *at != '\0'; at++) {
        description->text[description->length] = *at;
        description->length++;
        if (!is_continuation((unsigned char)*at))
            description->cells++;
    }
    description->text[description->length] = '\0';
}

/* The constants are those of the SplitMix64 generator. */
static void mix(Description *description, uint64_t number)
{
    uint64_t key = (description->key ^ number) + 0x9e3779b97f4a7c15;
    key = (key ^ (key >> 30)) * 0xbf58476d1ce4e5b9;
    key = (key ^ (key >> 27)) * 0x94d049bb133111eb;
    description->key = key ^ (key >> 31);
}

void make_key_unique(Description *description)
{
    static uint64_t serial;
    serial++;
    mix(description, UINT64_MAX);
    mix(description, serial);
}

bool is_too_much_work(Description *description)
{
    if (description->work <= WORK_LIMIT)
        return false;
    make_key_unique(description);
    return true;
}

void add_to_key(Description *description, const void *bytes, size_t size)
{
    if (size > WORK_LIMIT) {
        make_key_unique(description);
        return;
    }

    typedef uint64_t __attribute__((aligned(1), may_alias)) Word;
    const Word *words = bytes;
    size_t count = size / sizeof(Word);
    for (size_t i = 0; i < count; i++)
        mix(description, words[i]);
    mix(description, number_at((Address)(words + count), size % sizeof(Word)));
    mix(description, size);
    description->work += size;
}

void add_unknown(Description *description)
{
    add_text(description, "…");
    make_key_unique(description);
}

bool text_is_full(const Description *description)
{
    return description->hidden > 0 || description->cells >= FULL_CELLS;
}

/* The size of the UTF-8 character that starts here, or 0 if none that is printable does. */
static size_t character_size(Address bytes, size_t left)
{
    if (bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] <= '~' ? 1 : 0;

    size_t size = (size_t)__builtin_clz(~((unsigned)bytes[0] << 24)); /* its leading ones */
    if (size < 2 || size > LONGEST_CHARACTER || size > left)
        return 0;
    for (size_t i = 1; i < size; i++)
        if (!is_continuation(bytes[i]))
            return 0;
    return size;
}

/* Returns how many bytes it has used. */
static size_t add_character(Description *description, Address bytes, size_t left, char quote)
{
    char text[sizeof "\\xff"];
    size_t size = character_size(bytes, left);
    if (bytes[0] == (unsigned char)quote || bytes[0] == '\\')
        snprintf(text, sizeof text, "\\%c", bytes[0]);
    else if (size > 0)
        snprintf(text, sizeof text, "%.*s", (int)size, bytes);
    else if (bytes[0] == '\n')
        snprintf(text, sizeof text, "\\n");
    else if (bytes[0] == '\t')
        snprintf(text, sizeof text, "\\t");
    else if (bytes[0] == '\0')
        snprintf(text, sizeof text, "\\0");
    else
        snprintf(text, sizeof text, "\\x%02x", bytes[0]);

    add_text(description, text);
    if (size > 2) /* as Chinese is, which takes two cells */
        description->cells++;
    return size > 0 ? size : 1;
}

void add_quoted(Description *description, Address bytes, size_t size, char quote)
{
    add_to_key(description, bytes, size);

    const char mark[] = {quote, '\0'};
    add_text(description, mark);
    size_t done = 0;
    while (done < size && (done == 0 || !text_is_full(description)))
        done += add_character(description, bytes + done, size - done, quote);
    if (done < size)
        add_text(description, "…");
    add_text(description, mark);
}

List list_open(Description *description)
{
    add_text(description, "{");
    mix(description, '{');
    return (List){.description = description};
}

void list_cut(List *list)
{
    if (list->is_cut)
        return;

    add_text(list->description, list->count > 0 ? ", …" : "…");
    list->description->hidden++;
    list->is_cut = true;
}

bool list_next(List *list)
{
    Description *description = list->description;
    description->work += ITEM_WORK;
    if (text_is_full(description))
        list_cut(list);
    if (list->is_cut && is_too_much_work(description))
        return false;

    if (list->count > 0)
        add_text(description, ", ");
    list->count++;
    return true;
}

void list_close(List *list)
{
    if (list->is_cut)
        list->description->hidden--;
    add_text(list->description, "}");
    mix(list->description, '}');
}
