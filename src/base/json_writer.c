/* Appends the keys and values of JSON, escaped as it requires. */
#include "base/json_writer.h"

static void append_string(GString *json, const char *text)
{
    g_string_append_c(json, '"');
    for (; *text != '\0'; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_printf(json, "\\%c", *text);
        else if (*text == '\n')
            g_string_append(json, "\\n");
        else if (g_ascii_iscntrl(*text))
            g_string_append_printf(json, "\\u%04x", (unsigned)*text);
        else
            g_string_append_c(json, *text);
    }
    g_string_append_c(json, '"');
}

/* An item needs no comma if it is the first in its brackets, or is the value of a key. */
static bool needs_comma(const GString *json)
{
    if (json->len == 0)
        return false;

    char last = json->str[json->len - 1];
    return last != '[' && last != '{' && last != ':';
}

static void json_key(GString *json, const char *key)
{
    if (needs_comma(json))
        g_string_append_c(json, ',');

    if (key != NULL) {
        append_string(json, key);
        g_string_append_c(json, ':');
    }
}

void json_open(GString *json, const char *key, char bracket)
{
    json_key(json, key);
    g_string_append_c(json, bracket);
}

void json_close(GString *json, char bracket)
{
    g_string_append_c(json, bracket);
}

void json_put_text(GString *json, const char *key, const char *text)
{
    json_key(json, key);
    append_string(json, text != NULL ? text : "");
}

void json_put_texts(GString *json, const char *key, const char *const *texts, int count)
{
    json_open(json, key, '[');
    for (int i = 0; i < count; i++)
        json_put_text(json, NULL, texts[i]);
    json_close(json, ']');
}

void json_put_number(GString *json, const char *key, int number)
{
    json_key(json, key);
    g_string_append_printf(json, "%d", number);
}

void json_put_real(GString *json, const char *key, double number, int digits)
{
    /* printf would write a decimal comma in some locales. */
    g_autofree char *format = g_strdup_printf("%%.%dg", digits);
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text, format, number);

    json_key(json, key);
    g_string_append(json, text);
}

void json_put_flag(GString *json, const char *key, bool flag)
{
    json_key(json, key);
    g_string_append(json, flag ? "true" : "false");
}

void json_put_null(GString *json, const char *key)
{
    json_key(json, key);
    g_string_append(json, "null");
}

void json_put_count(GString *json, const char *key, Count count)
{
    char digits[HANOI_COUNT_TEXT_SIZE];
    count_format(count, digits);
    json_put_text(json, key, digits);
}
