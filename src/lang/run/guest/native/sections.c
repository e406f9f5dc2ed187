/* Maps the running program's file, and reads numbers and text from it. */
#include "lang/run/guest/native/sections.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "lang/run/guest/native/stream.h"

/* A number of variable length has 7 bits to a byte. The top bit says that more follow. */
enum { DIGIT_BITS = 7, DIGIT_MASK = 0x7f, MORE_DIGITS = 0x80 };

static Address map_program(void)
{
    int file = (int)syscall(SYS_openat, AT_FDCWD, "/proc/self/exe", O_RDONLY);
    size_t size = (size_t)lseek(file, 0, SEEK_END);
    void *image = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    if (image == MAP_FAILED)
        stream_refuse("debugging", "", 0);

    syscall(SYS_close, file);
    return image;
}

Reader section_named(const char *name)
{
    static Address image;
    if (image == NULL)
        image = map_program();

    const Elf64_Ehdr *header = (const void *)image;
    const Elf64_Shdr *sections = (const void *)(image + header->e_shoff);
    const char *names = (const char *)image + sections[header->e_shstrndx].sh_offset;
    for (int i = 0; i < header->e_shnum; i++) {
        Address start = image + sections[i].sh_offset;
        if (text_equals(names + sections[i].sh_name, name))
            return (Reader){start, start + sections[i].sh_size};
    }
    return (Reader){image, image};
}

uint64_t read_fixed(Reader *reader, size_t size)
{
    uint64_t number = number_at(reader->at, size);
    reader->at += size;
    return number;
}

uint64_t read_unsigned(Reader *reader)
{
    uint64_t number = 0;
    for (unsigned shift = 0;; shift += DIGIT_BITS) {
        uint64_t byte = read_fixed(reader, 1);
        if (shift < 64)
            number |= (byte & DIGIT_MASK) << shift;
        if ((byte & MORE_DIGITS) == 0)
            return number;
    }
}

int64_t read_signed(Reader *reader)
{
    Address start = reader->at;
    uint64_t number = read_unsigned(reader);
    size_t bits = DIGIT_BITS * (size_t)(reader->at - start);
    return with_sign(number, bits < 64 ? bits : 64);
}

const char *read_text(Reader *reader)
{
    const char *text = (const char *)reader->at;
    reader->at += text_length(text) + 1;
    return text;
}

void *reserve(size_t size)
{
    void *memory = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        stream_refuse("debugging", "", 0);
    return memory;
}
