#include "base/failure.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

static const char CONVERSIONS[] = "scdu";

static void store_arguments(puri_error *error, va_list values) {
    const size_t room = sizeof error->arguments[0];
    const char *at = strchr(error->format, '%');
    for (size_t i = 0; at && i < COUNT_OF(error->arguments); i++, at = strchr(at + 1, '%')) {
        char *argument = error->arguments[i];
        if (at[1] == 's') {
            snprintf(argument, room, "%s", va_arg(values, const char *));
        } else if (at[1] == 'c') {
            snprintf(argument, room, "%c", va_arg(values, int));
        } else if (at[1] == 'd') {
            snprintf(argument, room, "%d", va_arg(values, int));
        } else if (at[1] == 'u') {
            snprintf(argument, room, "%u", va_arg(values, unsigned));
        } else if (at[1] == 'z') {
            snprintf(argument, room, "%zu", va_arg(values, size_t));
        } else if (strncmp(at, "%lld", 4) == 0) {
            snprintf(argument, room, "%lld", va_arg(values, long long));
        } else {
            snprintf(argument, room, "%llu", va_arg(values, unsigned long long));
        }
    }
}

puri_status vfail(puri_error *error, puri_status status, const char *format, va_list arguments) {
    if (error) {
        *error = (puri_error){.status = status, .format = format};
        store_arguments(error, arguments);
    }
    return status;
}

puri_status fail(puri_error *error, puri_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfail(error, status, format, arguments);
    va_end(arguments);
    return status;
}

struct quotation quote(const char *text, size_t length) {
    enum { LONGEST_SHOWN = 40 };
    struct quotation quotation = {"\""};
    size_t used = 1;
    size_t at = 0;
    while (at < length && used <= LONGEST_SHOWN) {
        at += utf8_show(text + at, length - at, quotation.text + used);
        used += strlen(quotation.text + used);
    }
    snprintf(quotation.text + used, sizeof quotation.text - used, "%s\"", at < length ? "..." : "");
    return quotation;
}

/* Counts all that is appended, and keeps what fits. */
struct sentence {
    char *text;
    size_t size;
    size_t length;
};

static void append(struct sentence *sentence, const char *text, size_t length) {
    if (sentence->length < sentence->size) {
        snprintf(sentence->text + sentence->length, sentence->size - sentence->length, "%.*s",
                 (int)length, text);
    }
    sentence->length += length;
}

static void append_place(struct sentence *sentence, const puri_error *error) {
    char place[48] = "";
    if (error->line != 0) {
        snprintf(place, sizeof place, "%zu:%zu: ", error->line, error->column);
    } else if (error->path[0] != '\0') {
        snprintf(place, sizeof place, "%s: ", error->path);
    }
    append(sentence, place, strlen(place));
}

static const char *untranslated(const char *phrase) {
    return phrase;
}

size_t failure_text(const puri_error *error, const char *(*translate)(const char *), char *text,
                    size_t size) {
    struct sentence sentence = {.size = size};
    sentence.text = text;
    translate = translate ? translate : untranslated;
    append_place(&sentence, error);

    const char *format = error->format ? translate(error->format) : "";
    for (size_t next = 0;; next++) {
        size_t plain = strcspn(format, "%");
        append(&sentence, format, plain);
        format += plain;
        if (*format == '\0') {
            return sentence.length;
        }
        /* A translation may take the arguments in another order, as in %2$s. */
        size_t index = format[2] == '$' ? (size_t)(format[1] - '1') : next;
        const char *argument = translate(error->arguments[index]);
        append(&sentence, argument, strlen(argument));
        format += strcspn(format, CONVERSIONS) + 1;
    }
}
