/* A function's draft has the names of its arguments, and so has the statement. Bounds are put into
 * its text, and each is kept if the examples keep to it. */
#include "format/format.h"
#include "statement/reading.h"
#include "text/language.h"
#include "text/text_lines.h"

enum { MOST_DRAFT_LINES = 64, MOST_TRIES = 100 };

/* A line that has one pair of bounds, cut at them. */
struct bounded_line {
    const char *name; /* NULL for any other line, which is all in `before` */
    const char *before;
    const char *ends[2];
    const char *sources[2];
    const char *between;
    const char *after;
    bool is_word;
};

static struct bounded_line cut_line(struct text text, struct arena *arena) {
    const char *line = must_string(arena, text);
    const char *comment = strstr(line, "  # ");
    const char *code =
        must_string(arena, (struct text){line, comment ? (size_t)(comment - line) : 0});
    const char *name = code + strspn(code, " ");
    name += text_opens_with(text_of(name), "let ") ? strlen("let ") : 0;
    const char *brace = strrchr(code, '{');
    const char *between = brace ? strchr(brace, ',') : strstr(code, "..");
    if (!between || (!brace && strstr(between + 1, "..")) || strstr(code, "[.")) {
        return (struct bounded_line){.before = line};
    }
    const char *low = between;
    while (low != code && !strchr(":{ ", low[-1])) {
        low--;
    }
    const char *high = between + (brace ? 1 : 2);
    return (struct bounded_line){must_string(arena, (struct text){name, strcspn(name, ":[ ")}),
                                 must_string(arena, (struct text){code, (size_t)(low - code)}),
                                 {must_string(arena, (struct text){low, (size_t)(between - low)}),
                                  must_string(arena, (struct text){high, strcspn(high, "} ")})},
                                 .between = brace ? "," : "..",
                                 .after = brace ? "}" : "",
                                 .is_word = brace != NULL};
}

static void write_lines(const struct bounded_line *line, struct writer *out) {
    for (out->length = 0; line->before; line++) {
        write_string(out, line->before);
        if (line->name) {
            const bool is_guess = line->is_word || !line->sources[0] || !line->sources[1];
            write_format(out, "%s%s%s%s  #%s%s%s", line->ends[0], line->between, line->ends[1],
                         line->after, is_guess ? " " : "", is_guess ? tr("guess") : "",
                         is_guess && (line->sources[0] || line->sources[1]) ? ":" : "");
        }
        for (size_t side = 0; side < 2; side++) {
            if (line->sources[side] && (side == 0 || line->sources[1] != line->sources[0])) {
                write_format(out, " “%s”", line->sources[side]);
            }
        }
        write_char(out, '\n');
    }
}

static bool takes_examples(const struct writer *draft, const struct statement *statement) {
    struct format *format = format_open(must_text(draft), NULL);
    struct writer exact = {0};
    bool takes = format != NULL;
    for (size_t i = 0; takes && i < statement->example_count; i++) {
        takes = format_respell(format, statement->examples[i].input, &exact, NULL) == PURI_OK;
    }
    writer_release(&exact);
    format_close(format);
    return takes;
}

/* A list's length is a line of its own, named after it. */
static bool is_about(const struct bounded_line *line, struct term subject, struct arena *arena) {
    if (!line->name || !is_bare_name(subject)) {
        return false;
    }
    const bool is_length = subject.aspect == TAG_LENGTH || subject.aspect == TAG_COUNT;
    return (strcmp(line->name, subject.first->text) == 0 &&
            (is_length ? line->is_word : subject.aspect == TAG_END)) ||
           (is_length &&
            strcmp(line->name, must_format(arena, "%s_length", subject.first->text)) == 0);
}

static const char *spell_limit(const struct relation *relation, size_t side, struct arena *arena) {
    const struct term limit = side == 0 ? relation->left : relation->right;
    const char *text = "";
    for (const struct lexeme *token = limit.first; token != limit.end; token++) {
        text = must_format(arena, "%s%s%s", text, token->tag == TAG_TIMES ? "*" : token->text,
                           token->tag == TAG_NAME && limit.aspect == TAG_LENGTH ? "_length" : "");
    }
    return must_format(arena, "%s%s", text,
                       relation->sign != TAG_LESS_SIGN ? ""
                       : side == 0                     ? "+1"
                                                       : "-1");
}

void bound_arguments(struct relation *relations, const struct statement *statement,
                     struct writer *draft, struct arena *arena) {
    struct bounded_line lines[MOST_DRAFT_LINES + 1] = {{0}};
    struct text rest = must_text(draft);
    if (count_lines(rest) > MOST_DRAFT_LINES) {
        return;
    }
    for (struct bounded_line *line = lines; rest.length != 0; line++) {
        *line = cut_line(take_line(&rest), arena);
    }
    size_t tries = 0;
    for (struct relation *relation = relations; relation; relation = relation->next) {
        const bool is_positive = relation->sign == TAG_POSITIVE;
        const bool is_bound =
            states_rules(relation->sentence) &&
            (is_positive || relation->sign == TAG_AT_MOST_SIGN || relation->sign == TAG_LESS_SIGN);
        for (size_t i = 0; is_bound && lines[i / 2].before && tries < MOST_TRIES; i++) {
            struct bounded_line *line = &lines[i / 2];
            const struct bounded_line before = *line;
            const size_t side = i % 2;
            if (line->sources[side] || (is_positive && side == 1) ||
                !is_about(line, side == 1 || is_positive ? relation->left : relation->right,
                          arena)) {
                continue;
            }
            line->ends[side] = is_positive ? "1" : spell_limit(relation, side, arena);
            line->sources[side] = relation->sentence->text;
            write_lines(lines, draft);
            relation->is_used = takes_examples(draft, statement);
            *line = relation->is_used ? *line : before;
            relation->sentence->is_understood |= relation->is_used;
            tries++;
        }
        relation->sentence->is_failed |= is_bound && !is_positive && !relation->is_used;
    }
    write_lines(lines, draft);
}
