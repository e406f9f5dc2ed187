/*
 * What the files of this folder share. They make one object, the probe for C and C++, which is
 * linked into the user's program. gcc has each of the user's functions call it on the way in and
 * out, and it reads their arguments by the program's own debugging information. Start at calls.c.
 *
 * Only the names marked EXPORT are seen by the program. The probe calls nothing that a beginner
 * might define differently, such as strlen or write, which is why it has its own text functions.
 */
#ifndef LANG_RUN_GUEST_NATIVE_BASICS_H
#define LANG_RUN_GUEST_NATIVE_BASICS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef const unsigned char *Address;

static inline size_t text_length(const char *text)
{
    size_t length = 0;
    while (text[length] != '\0')
        length++;
    return length;
}

static inline bool text_starts(const char *text, const char *prefix)
{
    for (size_t i = 0; prefix[i] != '\0'; i++)
        if (text[i] != prefix[i])
            return false;
    return true;
}

static inline bool text_equals(const char *text, const char *other)
{
    return text_starts(text, other) && text[text_length(other)] == '\0';
}

static inline bool text_ends(const char *text, const char *suffix)
{
    size_t length = text_length(text);
    size_t suffix_length = text_length(suffix);
    return length >= suffix_length && text_starts(text + length - suffix_length, suffix);
}

/* An unsigned number of up to 8 bytes, which need not be aligned. */
static inline uint64_t number_at(Address address, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size && i < sizeof number; i++)
        number |= (uint64_t)address[i] << (8 * i);
    return number;
}

static inline int64_t with_sign(uint64_t number, size_t bits)
{
    return (int64_t)(number << (64 - bits)) >> (64 - bits);
}

static inline Address as_address(uint64_t number)
{
    return (Address)number; /* NOLINT(performance-no-int-to-ptr): that is what DWARF gives */
}

static inline Address pointer_at(Address address)
{
    return as_address(number_at(address, sizeof(Address)));
}

#endif
