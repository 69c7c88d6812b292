#include "language/toolchains/class_file.h"

#include "base/sizes.h"
#include "memory/must.h"

enum { TAG_TEXT = 1, TAG_LONG = 5, TAG_DOUBLE = 6, IS_PRIVATE = 2, HEADER_SIZE = 8 };

/* Past the end, every number reads as 0. */
struct class_reader {
    struct text rest;
    struct text *constants;
    size_t constant_count;
};

static struct text take_bytes(struct text *rest, size_t count) {
    struct text taken = {rest->bytes, smaller(count, rest->length)};
    *rest = (struct text){rest->bytes + taken.length, rest->length - taken.length};
    return taken;
}

static size_t take_number(struct text *rest, size_t size) {
    struct text bytes = take_bytes(rest, size);
    size_t number = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        number = number << 8 | (unsigned char)bytes.bytes[i];
    }
    return number;
}

static struct text take_constant(const struct class_reader *reader, struct text *rest) {
    size_t index = take_number(rest, 2);
    return index < reader->constant_count && reader->constants[index].bytes
               ? reader->constants[index]
               : text_of("");
}

static void read_constants(struct class_reader *reader, struct arena *arena) {
    static const unsigned char SIZE_BY_TAG[] = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                                4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    reader->constant_count = take_number(&reader->rest, 2);
    reader->constants = must_take(arena, reader->constant_count + 1, sizeof *reader->constants);
    for (size_t i = 1; i < reader->constant_count; i++) {
        size_t tag = take_number(&reader->rest, 1);
        size_t size = tag < sizeof SIZE_BY_TAG ? SIZE_BY_TAG[tag] : 0;
        size = tag == TAG_TEXT ? take_number(&reader->rest, 2) : size;
        reader->constants[i] = take_bytes(&reader->rest, size);
        i += tag == TAG_LONG || tag == TAG_DOUBLE;
    }
}

/* Reads the fields or the methods, which are laid out alike. */
static bool read_members(struct class_reader *reader, const char *method, const char *parameters) {
    struct text *rest = &reader->rest;
    bool is_found = false;
    for (size_t members = take_number(rest, 2); members > 0; members--) {
        size_t flags = take_number(rest, 2);
        struct text name = take_constant(reader, rest);
        struct text type = take_constant(reader, rest);
        is_found |= !(flags & IS_PRIVATE) && name.length == strlen(method) &&
                    text_opens_with(name, method) && text_opens_with(type, parameters);
        for (size_t attributes = take_number(rest, 2); attributes > 0; attributes--) {
            take_bytes(rest, 2);
            take_bytes(rest, take_number(rest, 4));
        }
    }
    return is_found;
}

struct class_facts read_class(struct text bytes, const char *method, const char *parameters,
                              struct arena *arena) {
    struct class_reader reader = {.rest = bytes};
    take_bytes(&reader.rest, HEADER_SIZE);
    read_constants(&reader, arena);
    take_bytes(&reader.rest, 4); /* its flags and its own name */
    struct text parent = take_constant(&reader, &reader.rest);
    parent = take_constant(&reader, &parent);
    take_bytes(&reader.rest, 2 * take_number(&reader.rest, 2)); /* its interfaces */
    read_members(&reader, method, parameters);
    return (struct class_facts){read_members(&reader, method, parameters),
                                must_format(arena, "%.*s", (int)parent.length, parent.bytes)};
}
