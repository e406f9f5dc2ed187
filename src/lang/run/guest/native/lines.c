/* Reads .debug_line, whose format is in section 6.2 of the DWARF 4 standard. */
#include "lang/run/guest/native/lines.h"

#include <stdio.h>

#include "lang/run/guest/native/dwarf.h"

enum {
    OP_EXTENDED = 0,
    OP_COPY = 1,
    OP_ADVANCE_PC = 2,
    OP_ADVANCE_LINE = 3,
    OP_SET_FILE = 4,
    OP_CONST_ADD_PC = 8,
    OP_FIXED_ADVANCE_PC = 9,
    OP_LAST = 255,
};
enum { EXTENDED_END_SEQUENCE = 1, EXTENDED_SET_ADDRESS = 2 };
enum { LAST_VERSION = 4, PATH_SIZE = 1024 };

typedef struct {
    int line_base;
    unsigned line_range, first_special;
    Address operand_counts;
    uint64_t own_file; /* the number of the user's first file in this table */
} Header;

/* Where the table has got to. */
typedef struct {
    uint64_t address, file;
    int64_t line;
} Row;

/* A line for each byte of .text, where the user's code is. */
static unsigned *lines;
static uint64_t code_start, code_size;

static const char *folder_named(Reader folders, uint64_t number)
{
    const char *folder = "";
    for (uint64_t i = 0; i < number; i++)
        folder = read_text(&folders);
    return folder;
}

/* Leaves the reader at the first operation. */
static Header read_header(Reader *reader, uint64_t version)
{
    uint64_t size = read_fixed(reader, 4);
    Reader fields = *reader;
    reader->at += size;

    Header header = {0};
    fields.at += version < LAST_VERSION ? 2 : 3; /* facts about instructions and statements */
    header.line_base = (int)with_sign(read_fixed(&fields, 1), 8);
    header.line_range = (unsigned)read_fixed(&fields, 1);
    header.first_special = (unsigned)read_fixed(&fields, 1);
    header.operand_counts = fields.at - 1;
    fields.at += header.first_special - 1;

    Reader folders = fields;
    while (*fields.at != '\0')
        read_text(&fields);
    fields.at++;

    for (uint64_t number = 1; *fields.at != '\0'; number++) {
        const char *name = read_text(&fields);
        const char *folder = folder_named(folders, read_unsigned(&fields));
        read_unsigned(&fields); /* its time */
        read_unsigned(&fields); /* its size */

        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", folder, name);
        if (text_equals(path, dwarf_entries().items[0].name))
            header.own_file = number;
    }
    return header;
}

/* A row holds until the next one starts. */
static void add_row(const Header *header, Row *last, Row row)
{
    if (last->file != 0 && last->file == header->own_file) {
        for (uint64_t at = last->address; at < row.address && at - code_start < code_size; at++)
            lines[at - code_start] = (unsigned)last->line;
    }
    *last = row;
}

static void read_table(Reader reader, const Header *header)
{
    const Row first = {.file = 1, .line = 1};
    Row row = first, last = {0};
    while (reader.at < reader.end) {
        unsigned operation = (unsigned)read_fixed(&reader, 1);
        if (operation >= header->first_special) {
            unsigned step = operation - header->first_special;
            row.address += step / header->line_range;
            row.line += header->line_base + (int)(step % header->line_range);
            add_row(header, &last, row);
        } else if (operation == OP_EXTENDED) {
            uint64_t size = read_unsigned(&reader);
            if (*reader.at == EXTENDED_SET_ADDRESS)
                row.address = number_at(reader.at + 1, size - 1);
            if (*reader.at == EXTENDED_END_SEQUENCE) {
                add_row(header, &last, (Row){.address = row.address});
                row = first;
            }
            reader.at += size;
        } else if (operation == OP_COPY) {
            add_row(header, &last, row);
        } else if (operation == OP_ADVANCE_PC) {
            row.address += read_unsigned(&reader);
        } else if (operation == OP_ADVANCE_LINE) {
            row.line += read_signed(&reader);
        } else if (operation == OP_SET_FILE) {
            row.file = read_unsigned(&reader);
        } else if (operation == OP_CONST_ADD_PC) {
            row.address += (OP_LAST - header->first_special) / header->line_range;
        } else if (operation == OP_FIXED_ADVANCE_PC) {
            row.address += read_fixed(&reader, 2);
        } else {
            for (unsigned i = 0; i < header->operand_counts[operation]; i++)
                read_unsigned(&reader);
        }
    }
}

static void read_tables(void)
{
    extern const char start[] __asm__("__executable_start"), end[] __asm__("__etext");
    code_start = (uint64_t)start;
    code_size = (uint64_t)end - code_start;
    lines = reserve(code_size * sizeof *lines);

    Reader section = section_named(".debug_line");
    while (section.at < section.end) {
        uint64_t size = read_fixed(&section, 4);
        Reader table = {section.at, section.at + size};
        section.at = table.end;

        uint64_t version = read_fixed(&table, 2);
        if (version > LAST_VERSION) /* so it is a library's */
            continue;
        Header header = read_header(&table, version);
        read_table(table, &header);
    }
}

unsigned line_of_code(Address code)
{
    if (lines == NULL)
        read_tables();

    uint64_t offset = (uint64_t)code - code_start;
    return offset < code_size ? lines[offset] : 0;
}
