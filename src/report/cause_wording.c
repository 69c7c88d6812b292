#include "report/cause_wording.h"

#include "base/utf8.h"
#include "memory/must.h"
#include "text/display.h"
#include "text/language.h"

enum { LONGEST_NAME = 60, LONGEST_MESSAGE = 200 };

static const char *clipped(const char *string, size_t most_bytes, struct arena *arena) {
    size_t whole = strlen(string);
    size_t length = 0;
    while (length < whole && length < most_bytes) {
        length += utf8_decode(string + length, whole - length).length;
    }
    return must_format(arena, "%s%s", harmless(arena, (struct text){string, length}),
                       length < whole ? "..." : "");
}

static const char *joined(const char *first, const char *between, const char *second,
                          struct arena *arena) {
    return must_format(arena, "%s%s%s", first, *first != '\0' && *second != '\0' ? between : "",
                       second);
}

const char *joined_sentences(const char *first, const char *second, struct arena *arena) {
    bool is_closed = *first == '\0' || first[strlen(first) - 1] == '.';
    return joined(first, is_closed ? " " : ". ", second, arena);
}

const char *short_cause(struct program_facts program, struct arena *arena) {
    const struct cause *cause = &program.cause;
    const char *title = cause->kind ? tr(cause->kind->title) : "";
    return joined(cause->exception ? clipped(cause->exception, LONGEST_NAME, arena) : title, ", ",
                  cause->line != 0 ? must_format(arena, tr("line %zu"), cause->line) : "", arena);
}

static const char *what_stopped_it(struct program_facts program, struct arena *arena) {
    const struct cause *cause = &program.cause;
    const char *words =
        joined(clipped(cause->exception ? cause->exception : "", LONGEST_NAME, arena), ": ",
               clipped(cause->message ? cause->message : "", LONGEST_MESSAGE, arena), arena);
    if (*words == '\0') {
        return "";
    }
    const char *slash = strrchr(program.name, '/');
    const char *place = harmless(arena, text_of(slash ? slash + 1 : program.name));
    if (cause->line != 0) {
        place = must_format(arena, "%s:%zu", place, cause->line);
    }
    if (!cause->is_from_sanitizer) {
        return must_format(arena, tr("It failed at %s: %s"), place, words);
    }
    return must_format(arena,
                       program.is_sanitized
                           ? tr("The sanitizer stopped it at %s: %s")
                           : tr("Built again with the sanitizer, it stops at %s: %s"),
                       place, words);
}

const char *cause_sentences(struct program_facts program, struct arena *arena) {
    const struct cause *cause = &program.cause;
    const char *finding = cause->kind && cause->kind->finding && cause->subject
                              ? must_format(arena, tr(cause->kind->finding),
                                            clipped(cause->subject, LONGEST_MESSAGE, arena))
                              : "";
    return joined_sentences(finding, what_stopped_it(program, arena), arena);
}
