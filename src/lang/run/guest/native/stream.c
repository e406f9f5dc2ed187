/*
 * Each record is written at once, so that none is lost however the program ends.
 *
 * A pipe does not say how much has gone through it. So the program's stdout becomes a file in
 * memory, whose size is exact whichever way it prints, and is copied from there to the real one.
 */
#include "lang/run/guest/native/stream.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "lang/run/guest/protocol.h"

enum { SPARE_DESCRIPTORS = 100, RECORD_SIZE = 1 << 16, KEY_DIGITS = 16 };

static char record[RECORD_SIZE];
static size_t length;

static int real_output = -1, kept_output = -1;
static uint64_t printed;

static void write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        long written = syscall(SYS_write, descriptor, bytes, size);
        if (written <= 0)
            return;
        bytes += written;
        size -= (size_t)written;
    }
}

void stream_open(void)
{
    real_output = fcntl(STDOUT_FILENO, F_DUPFD, SPARE_DESCRIPTORS);
    kept_output = memfd_create("output", 0);
    if (real_output < 0 || kept_output < 0 || dup2(kept_output, STDOUT_FILENO) < 0)
        stream_refuse("debugging", "", 0);
}

uint64_t stream_printed(void)
{
    static char bytes[BUFSIZ];
    fflush_unlocked(stdout); /* in case the program has given it a buffer */
    for (;;) {
        ssize_t count = pread(kept_output, bytes, sizeof bytes, (off_t)printed);
        if (count <= 0)
            return printed;
        write_all(real_output, bytes, (size_t)count);
        printed += (uint64_t)count;
    }
}

static void add_byte(char byte)
{
    if (length < RECORD_SIZE) {
        record[length] = byte;
        length++;
    }
}

void stream_begin(char kind)
{
    length = 0;
    add_byte(kind);
}

void stream_add_text(const char *text)
{
    add_byte('\t');
    for (const char *at = text; *at != '\0'; at++) {
        if (*at == '\\' || *at == '\t' || *at == '\n')
            add_byte('\\');

        if (*at == '\t')
            add_byte('t');
        else if (*at == '\n')
            add_byte('n');
        else
            add_byte(*at);
    }
}

void stream_add_number(uint64_t number)
{
    char text[sizeof "18446744073709551615"];
    snprintf(text, sizeof text, "%lu", number);
    stream_add_text(text);
}

char *stream_add_key(void)
{
    stream_add_text("0000000000000000");
    return record + length - KEY_DIGITS;
}

void stream_fill_key(char *blank, uint64_t key)
{
    for (int i = 0; i < KEY_DIGITS; i++)
        blank[i] = "0123456789abcdef"[(key >> (4 * i)) % 16];
}

void stream_send(void)
{
    add_byte('\n');
    write_all(PROBE_DESCRIPTOR, record, length);
}

void stream_stop(const char *limit)
{
    stream_begin('S');
    stream_add_number(stream_printed());
    stream_add_text(limit);
    stream_send();
    _exit(0);
}

void stream_refuse(const char *what, const char *name, unsigned line)
{
    stream_begin('X');
    stream_add_text(what);
    stream_add_text(name);
    stream_add_number(line);
    stream_send();
    _exit(0);
}
