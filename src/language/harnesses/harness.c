/* Calls a learner's C function, as language/function.h describes. A puri_call that was added to the
 * learner's file asks for each parameter in turn, and hands back the result.
 *
 * A list is followed by its length, and a table by the length of its rows as well: one number on
 * Programmers, and a list on LeetCode. There, further pointers take the lengths of the result. On
 * Programmers nothing does, and as much is read as the right answer has. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The build renames a main that was left in the learner's file. */
#undef main

/* `kind` is the first letter of bool, char, double (for any real number) or int (for the rest).
 * Stars are pointers, and are given as negative for rows that lie in one block. */
struct type {
    int stars;
    int kind;
    size_t size;
};

union scalar {
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    float f32;
    double f64;
    void *pointer;
};

static char *next_line; /* the next argument; or else the right answer after a =, or NULL */
static const char *first_line;
static const char *last_list;
static bool is_table; /* that list is */
static int lengths_owed;
static int result_length = -1;
static int *result_widths;
static int result_pointers;

static void require(bool fits, const char *complaint) {
    if (!fits) {
        fprintf(stderr, "puri: %s\n", complaint);
        exit(1);
    }
}

static void require_fit(bool fits) {
    require(fits, "the arguments do not fit the parameters");
}

static void read_line(void) {
    size_t room = 0;
    next_line = NULL;
    next_line = getline(&next_line, &room, stdin) > 0 ? next_line : NULL;
}

/* Where the item after this one starts, or else its list ends. */
static const char *next_item(const char *at) {
    bool is_quoted = false;
    for (int depth = 0; *at != '\0' && (is_quoted || depth != 0 || !strchr(",]", *at)); at++) {
        is_quoted ^= *at == '"';
        at += *at == '\\';
        depth += is_quoted ? 0 : (*at == '[') - (*at == ']');
    }
    return at + strspn(at, ", ");
}

static int length_of(const char *list) {
    int length = 0;
    for (const char *at = list + 1; *list == '[' && !strchr("]", *at); at = next_item(at)) {
        length++;
    }
    return length;
}

static size_t size_of(struct type type) {
    return type.stars != 0 ? sizeof(void *) : type.size;
}

static long long integer_in(union scalar value, size_t size) {
    return size == 1 ? value.i8 : size == 2 ? value.i16 : size == 4 ? value.i32 : value.i64;
}

static char *read_string(const char *at) {
    char *letters = malloc((size_t)(next_item(at) - at));
    size_t length = 0;
    for (at++; *at != '"'; at++) {
        letters[length++] = *at != '\\' ? *at : *++at == 'n' ? '\n' : *at == 't' ? '\t' : *at;
    }
    letters[length] = '\0';
    return realloc(letters, length + 1);
}

/* Everything is from malloc and of its exact size, so that a sanitizer sees an overrun. */
static union scalar read_value(const char *at, struct type type) {
    union scalar value = {.i64 = 0};
    char *end = NULL;
    if (type.stars == 1 && type.kind == 'c' && *at == '"') {
        value.pointer = read_string(at);
    } else if (type.stars-- != 0) {
        require_fit(*at == '[');
        char *items = value.pointer = malloc((size_t)length_of(at) * size_of(type));
        for (at++; *at != ']'; at = next_item(at), items += size_of(type)) {
            const union scalar item = read_value(at, type);
            memcpy(items, &item, size_of(type));
        }
    } else if (type.kind == 'd') {
        value.f64 = strtod(at, &end);
        value = type.size == sizeof(float) ? (union scalar){.f32 = (float)value.f64} : value;
    } else if (type.kind == 'i') {
        value.i64 = strtoll(at, &end, 10);
        require_fit(integer_in(value, type.size) == value.i64 && *end != '.');
    } else if (type.kind == 'c') {
        const char *letters = *at == '"' ? read_string(at) : "";
        require_fit(strlen(letters) == 1);
        value.i8 = (int8_t)letters[0];
    } else {
        require_fit(*at == 't' || *at == 'f');
        value.i64 = *at == 't';
    }
    require_fit(end != at);
    return value;
}

static union scalar next_length(struct type type) {
    const bool is_of_rows = --lengths_owed == 0 && is_table;
    if (!is_of_rows || type.stars == 0) {
        require_fit(type.stars == 0 && type.kind == 'i');
        return (union scalar){.i64 = length_of(last_list + is_of_rows)};
    }
    const int rows = length_of(last_list);
    int *widths = malloc((size_t)rows * sizeof *widths);
    const char *at = last_list + 1;
    for (int row = 0; row < rows; row++, at = next_item(at)) {
        widths[row] = length_of(at);
    }
    return (union scalar){.pointer = widths};
}

static void *join_rows(char **rows, const char *list, size_t size) {
    const size_t row_size = (size_t)length_of(list + 1) * size;
    const size_t count = (size_t)length_of(list);
    char *block = malloc(count * row_size);
    for (size_t row = 0; row < count; row++) {
        memcpy(block + row * row_size, rows[row], row_size);
    }
    return block;
}

void *puri_parameter(int stars, int kind, size_t size) {
    static union scalar value;
    const struct type type = {abs(stars), kind, size};
    if (lengths_owed != 0) {
        value = next_length(type);
    } else if (next_line && *next_line != '=') {
        value = read_value(next_line, type);
        if (stars < 0) {
            require_fit(kind != 'c');
            value.pointer = join_rows(value.pointer, next_line, size);
        }
        last_list = next_line;
        is_table = last_list[1] == '[' || (type.stars > 1 && kind != 'c');
        lengths_owed = *last_list == '[' ? 1 + is_table : 0;
        read_line();
    } else {
        require_fit(stars == ++result_pointers && kind == 'i');
        value.pointer = stars == 1 ? (void *)&result_length : (void *)&result_widths;
    }
    return &value;
}

static void write_string(FILE *out, const char *letters, size_t length) {
    fputc('"', out);
    for (size_t i = 0; i < length; i++) {
        const unsigned char letter = (unsigned char)letters[i];
        if (letter < ' ') {
            fprintf(out, letter == '\n' ? "\\n" : letter == '\t' ? "\\t" : "\\u%04x", letter);
        } else {
            fprintf(out, letter == '"' || letter == '\\' ? "\\%c" : "%c", letter);
        }
    }
    fputc('"', out);
}

/* A negative length is that of the model, a value of the same shape. */
static void write_value(FILE *out, const void *place, struct type type, int length,
                        const char *model) {
    union scalar value = {.i64 = 0};
    memcpy(&value, place, size_of(type));
    if (type.stars == 1 && type.kind == 'c' && length < 0 && *model != '[') {
        write_string(out, value.pointer, strlen(value.pointer));
    } else if (type.stars-- != 0) {
        length = length < 0 ? length_of(model) : length;
        model += *model == '[';
        fputc('[', out);
        for (int i = 0; i < length; i++, model = next_item(model)) {
            fputs(i == 0 ? "" : ",", out);
            const bool has_width = result_widths && type.stars > (type.kind == 'c');
            write_value(out, (char *)value.pointer + (size_t)i * size_of(type), type,
                        has_width ? result_widths[i] : -1, model);
        }
        fputc(']', out);
    } else if (type.kind == 'd') {
        fprintf(out, "%.17g", type.size == sizeof(float) ? value.f32 : value.f64);
    } else if (type.kind == 'c') {
        write_string(out, place, 1);
    } else {
        fprintf(out,
                type.kind == 'i' ? "%lld"
                : value.i8       ? "true"
                                 : "false",
                integer_in(value, type.size));
    }
}

/* Comes before the call. */
void puri_check(void) {
    require_fit(lengths_owed == 0 && (!next_line || *next_line == '='));
}

void puri_result(const void *place, bool is_first_argument, int stars, int kind, size_t size) {
    const char *model = is_first_argument ? first_line : next_line ? next_line + 1 : NULL;
    require(model || result_pointers != 0 || stars <= (kind == 'c'),
            "the length of the returned list is unknown");
    FILE *out = fdopen(3, "w");
    write_value(out, place, (struct type){stars, kind, size}, result_length,
                model && result_pointers == 0 ? model : "");
    fputc('\n', out);
    fclose(out);
}

void puri_call(void);

int main(void) {
    if (getenv("PURI_UNBUFFERED")) {
        setvbuf(stdout, NULL, _IONBF, 0);
    }
    read_line();
    first_line = next_line;
    puri_call();
    return 0;
}
