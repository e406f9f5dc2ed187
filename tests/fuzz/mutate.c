/* Changed bytes seldom get past a parser, so most mutations are of whole words and lines. */
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed);

typedef enum {
    CHANGE_BYTES,
    REPLACE_WORD,
    PUT_EDGE_CASE,
    REPLACE_LINE,
    ADD_LINE,
    DELETE_LINE,
    MUTATION_COUNT
} Mutation;

typedef struct {
    const uint8_t *start, *end;
} Span;

typedef bool ByteTest(uint8_t byte);

static const char EDGE_CASES[] =
    "0 1 2 -1 63 64 65 1000 2147483647 -2147483648 4294967296 9223372036854775807 "
    "(-9223372036854775807-1) 18446744073709551615 2^64 2^128 1e308 0.5 \"\" '' [] {} () null None "
    "* / % << >> ** - ~ [-1] [99] [::-1] %s %*d %999999999d {0} {:>99999999} 甲 \\ \\u0000";

static bool is_in_word(uint8_t byte)
{
    enum { FIRST_NON_ASCII = 0x80 };
    return g_ascii_isalnum(byte) || byte == '_' || byte >= FIRST_NON_ASCII;
}

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

static bool is_in_edge_case(uint8_t byte)
{
    return byte != ' ';
}

/* The run of such bytes around a random place. It may be empty. */
static Span pick(GRand *random, const uint8_t *data, size_t size, ByteTest *belongs)
{
    const uint8_t *at = data + g_rand_int(random) % (size + 1);
    Span span = {at, at};
    while (span.start > data && belongs(span.start[-1]))
        span.start--;
    while (span.end < data + size && belongs(*span.end))
        span.end++;
    return span;
}

static void append(GString *text, Span span)
{
    g_string_append_len(text, (const char *)span.start, span.end - span.start);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most, unsigned seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Mutation mutation = (Mutation)g_rand_int_range(random, 0, MUTATION_COUNT);
    if (mutation == CHANGE_BYTES)
        return LLVMFuzzerMutate(data, size, most);

    /* What is to be replaced, and by what. */
    bool is_of_word = mutation == REPLACE_WORD || mutation == PUT_EDGE_CASE;
    ByteTest *belongs = is_of_word ? is_in_word : is_in_line;
    Span old = pick(random, data, size, belongs);
    Span new = {0};
    if (mutation == PUT_EDGE_CASE)
        new = pick(random, (const uint8_t *)EDGE_CASES, strlen(EDGE_CASES), is_in_edge_case);
    else
        new = pick(random, data, size, belongs);

    g_autoptr(GString) text = g_string_new(NULL);
    append(text, (Span){data, old.start});
    if (mutation == ADD_LINE) {
        append(text, old);
        g_string_append_c(text, '\n');
    }
    if (mutation != DELETE_LINE)
        append(text, new);
    append(text, (Span){old.end, data + size});

    size_t new_size = MIN(text->len, most);
    memcpy(data, text->str, new_size);
    return new_size;
}
