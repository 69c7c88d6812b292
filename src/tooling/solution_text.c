#include "tooling/solution_text.h"

#include "memory/must.h"
#include "text/assets.h"
#include "text/language.h"
#include "text/lines.h"
#include "text/paths.h"
#include "tooling/problem_text.h"

enum { PROGRAM_COLUMNS = 100 };

static const char LINE_MARK[] = "<spoiler/>";
static const char OPENING_MARK[] = "<spoiler>";
static const char CLOSING_MARK[] = "</spoiler>";

struct listing {
    const char *rest;   /* of the source */
    const char *leader; /* what opens a comment */
    bool is_starter;
    struct lines lines;
};

static char *take_line(struct listing *listing) {
    const size_t length = strcspn(listing->rest, "\n");
    char *line = must_format(listing->lines.arena, "%.*s", (int)length, listing->rest);
    listing->rest += length + (listing->rest[length] == '\n');
    return line;
}

/* What follows `opening` and any blanks around it, or NULL if `text` opens with something else. */
static const char *after(const char *opening, const char *text) {
    text += strspn(text, " ");
    if (strncmp(text, opening, strlen(opening)) != 0) {
        return NULL;
    }
    text += strlen(opening);
    return text + strspn(text, " ");
}

static bool is_prose(const char *comment) {
    return comment && !strchr("<\n", comment[0]);
}

/* Joins to a comment's first line those that go on with it. */
static const char *take_paragraph(struct listing *listing, const char *words) {
    while (is_prose(words) && is_prose(after(listing->leader, listing->rest))) {
        words = must_format(listing->lines.arena, "%s %s", words,
                            after(listing->leader, take_line(listing)));
    }
    return words;
}

static void add_indented(struct listing *listing, int indent, const char *text) {
    lines_add(&listing->lines,
              text_of(must_format(listing->lines.arena, "%*s%s", indent, "", text)));
}

static void add_comment(struct listing *listing, int indent, const char *words) {
    struct lines wrapped = {.arena = listing->lines.arena};
    lines_add_wrapped(&wrapped, "", words,
                      PROGRAM_COLUMNS - (size_t)indent - strlen(listing->leader) - 1);
    for (size_t i = 0; i < wrapped.count; i++) {
        add_indented(listing, indent,
                     must_format(wrapped.arena, "%s %s", listing->leader, wrapped.items[i]));
    }
}

static void add_code(struct listing *listing, const char *line) {
    const char *mark = strstr(line, LINE_MARK);
    if (!mark) {
        lines_add(&listing->lines, text_of(line));
    } else if (!listing->is_starter) {
        const size_t length = (size_t)(mark - line) - strlen(listing->leader) - 1;
        lines_add(&listing->lines, (struct text){line, length});
    }
}

static void add_all(struct listing *listing) {
    bool is_opening = true;
    bool is_spoiler = false;
    while (*listing->rest != '\0') {
        const char *line = take_line(listing);
        const int indent = (int)strspn(line, " ");
        const char *comment = take_paragraph(listing, after(listing->leader, line));
        const char *stub = comment ? after(CLOSING_MARK, comment) : NULL;
        is_opening &= comment != NULL;
        if (stub || (comment && after(OPENING_MARK, comment))) {
            is_spoiler = !stub;
            if (listing->is_starter && stub && stub[0] != '\0') {
                add_comment(listing, indent, tr("Write your solution here."));
                add_indented(listing, indent, stub);
            }
        } else if (listing->is_starter && (is_opening || is_spoiler)) {
            continue;
        } else if (is_prose(comment)) {
            add_comment(listing, indent, tr(comment));
        } else {
            add_code(listing, line);
        }
    }
}

const char *solution_text(const struct problem *problem, const struct toolchain *toolchain,
                          enum program_part part, struct arena *arena) {
    struct listing listing = {
        .rest = asset("%s_solution%s", problem_identifier(problem, arena),
                      extension_of(toolchain->whole.source))
                    .bytes,
        .leader = toolchain->syntax->enclosures->opening,
        .is_starter = part == STARTER_ONLY,
        .lines = {.arena = arena},
    };
    if (!listing.rest) {
        return NULL;
    }
    add_all(&listing);
    const char *program = "";
    for (size_t i = 0; i < listing.lines.count; i++) {
        program = must_format(arena, "%s%s\n", program, listing.lines.items[i]);
    }
    return program;
}
