/*
 * A TextPool says messages in one language, and keeps the strings that it makes until it is cleared
 * or freed. So phrases nest in sentences with nothing to free one by one.
 */
#ifndef MESSAGES_TEXT_POOL_H
#define MESSAGES_TEXT_POOL_H

#include "messages/message.h"

/* Signs that have a plain stand-in for --ascii. */
typedef enum {
    SIGN_ARROW,
    SIGN_SWAP,
    SIGN_ELLIPSIS,
    SIGN_BRANCH,
    SIGN_LAST_BRANCH,
    SIGN_TRUNK,
    SIGN_POLE,
    SIGN_DISK,
    SIGN_LIGHT_DISK,
    SIGN_RULE,
    SIGN_HERE,
    SIGN_HERE_BEFORE,
    SIGN_WAITING,
} Sign;

typedef struct {
    HanoiLanguage language;
    bool ascii;
    bool colour; /* only the front that prints text looks at this; strings never hold colours */
} TextOptions;

/* What a stretch of text stands for. Each front has its own way to show that. */
typedef enum {
    MEANS_NOTHING_SPECIAL,
    MEANS_HEADING,
    MEANS_TITLE_BAR,
    MEANS_NOTICE,
    MEANS_KEY,          /* on the keyboard */
    MEANS_SELECTED,     /* in a menu */
    MEANS_RUNNING_LINE, /* of the code */
    MEANS_SWAP,
    MEANS_RESULT, /* that a call returns */
    MEANS_DISK_NUMBER,
    MEANS_CALL_NUMBER,
    MEANS_CITED_LINE,   /* the number of a line of the code, in a sentence */
    MEANS_POSITION_NOW, /* in the state graph, as is the next */
    MEANS_POSITION_VISITED,
} Meaning;

/* What a stretch of a program is. */
typedef enum {
    CODE_PLAIN,
    CODE_KEYWORD,
    CODE_NUMBER,
    CODE_STRING,
    CODE_COMMENT,
    CODE_FUNCTION, /* the name of one whose calls are traced */
} CodeMeaning;

enum { CODE_MEANINGS = CODE_FUNCTION + 1 };

/* How a lesson's author has marked a stretch of text. These are bits, since marks nest. */
typedef enum {
    MARKED_ITALIC = 1 << 0,
    MARKED_BOLD = 1 << 1,
    MARKED_CODE = 1 << 2,
    MARKED_RAISED = 1 << 3, /* an exponent */
    MARKED_SIGN = 1 << 4,   /* the ` or ^( ) that shows one of those two where no style can */
} TextMark;

enum { ALL_MARKS = MARKED_ITALIC | MARKED_BOLD | MARKED_CODE | MARKED_RAISED };

/* A peg's name can stand inside a notice, and a keyword in the running line, so these are apart.
 * All zeros is plain text. */
typedef struct {
    guint8 meaning; /* a Meaning */
    guint8 code;    /* a CodeMeaning */
    bool is_peg;
    guint8 peg;
    guint8 marks; /* of TextMark */
} Style;

typedef struct {
    TextOptions text_options;
    GStringChunk *strings;
    GHashTable *styles; /* of those strings that have any: a Style for each byte */
    GArray *objects;    /* what else it owns */
} TextPool;

TextPool *pool_new(TextOptions text_options);
void pool_free(TextPool *pool);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TextPool, pool_free)

/* Frees all that it holds. A loop that says much calls this to keep its memory flat. */
void pool_clear(TextPool *pool);

/* Takes over a string that would need g_free. */
const char *pool_keep(TextPool *pool, char *text);

/* Takes over any object, and returns it. */
void *pool_adopt(TextPool *pool, void *object, GDestroyNotify destroy);

/*
 * ---- Styles ----
 * A string in a pool is plain UTF-8, but the pool can remember what its parts stand for. SAY and
 * the functions that join strings pass that on. pool_printf does not.
 */

/* A copy of the text, with a Style for each of its bytes. */
const char *pool_styled(TextPool *pool, const char *text, const Style *styles);

/* A copy of the text, all in one style. */
const char *pool_in_style(TextPool *pool, const char *text, Style style);

/* A copy of a string of another pool, with its styles. */
const char *pool_copy(TextPool *pool, const TextPool *other, const char *text);

/* A copy of some of a string's bytes, with their styles. */
const char *pool_slice(TextPool *pool, const char *text, size_t start, size_t length);

/* NULL for a string that is plain, or is not this pool's. */
const Style *pool_styles_of(const TextPool *pool, const char *text);

/* ---- Making strings ---- */

/* SAY(pool, MSG_ONE_DISK, NUMBER("disk", 3)) is "disk 3" or "3 号盘". */
#define SAY(pool, ...) SAY_WITH(pool, __VA_ARGS__, END_OF_ARGS)
#define SAY_WITH(pool, message, ...) pool_say(pool, message, (const Arg[]){__VA_ARGS__})
const char *pool_say(TextPool *pool, Message message, const Arg *args);

const char *pool_printf(TextPool *pool, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* For arrays of strings that a pool owns, and the array therefore does not. */
static inline void strings_add(GPtrArray *strings, const char *text)
{
    g_ptr_array_add(strings, (void *)text);
}

static inline bool strings_contain(const GPtrArray *strings, const char *text)
{
    return g_ptr_array_find_with_equal_func((GPtrArray *)strings, text, g_str_equal, NULL);
}

static inline void strings_add_once(GPtrArray *strings, const char *text)
{
    if (!strings_contain(strings, text))
        strings_add(strings, text);
}

/* Such strings, with a separator between each and the next. */
const char *pool_join(TextPool *pool, const char *separator, GPtrArray *strings);

/* CONCAT(pool, name, "(", arguments, ")"). */
#define CONCAT(pool, ...) pool_concat(pool, (const char *const[]){__VA_ARGS__, NULL})
const char *pool_concat(TextPool *pool, const char *const *strings);

/* Two sentences, one after the other. Either may be empty. */
const char *pool_then(TextPool *pool, const char *first, const char *second);

/* "A", "A and B", "A, B and C". */
const char *pool_list(TextPool *pool, const char *const *items, int count);
const char *pool_list_strings(TextPool *pool, const GPtrArray *strings);

const char *pool_count(TextPool *pool, Count count);
const char *pool_brief_count(TextPool *pool, Count count);
const char *pool_sign(const TextPool *pool, Sign sign);

#endif
