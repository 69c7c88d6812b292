#include "export/statement.h"

#include "memory/must.h"
#include "text/display.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"

#include <limits.h>

/* How one markup language spells each part: what opens it, and what closes it. */
struct markup {
    const char *title[2];
    const char *heading[2];
    const char *paragraph[2];
    const char *list[2];
    const char *item[2];
    const char *code[2];
    const char *listing[2];
    const char *listed_line[2];
    const char *escapes[UCHAR_MAX + 1]; /* by the byte; NULL leaves it as it is */
};

static const struct markup HTML = {
    .title = {"<h1>", "</h1>\n"},
    .heading = {"<h2>", "</h2>\n"},
    .paragraph = {"<p>", "</p>\n"},
    .list = {"<ul>\n", "</ul>\n"},
    .item = {"<li>", "</li>\n"},
    .code = {"<code>", "</code>"},
    .listing = {"<pre>", "</pre>\n"},
    .listed_line = {"", "\n"},
    .escapes = {['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;"},
};

static const struct markup LATEX = {
    .title = {"\\problemname{", "}\n\n"},
    .heading = {"\\section*{", "}\n\n"},
    .paragraph = {"", "\n\n"},
    .list = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    .item = {"\\item ", "\n"},
    .code = {"\\texttt{", "}"},
    .listing = {"\\begin{quote}\n", "\\end{quote}\n\n"},
    .listed_line = {"\\texttt{", "}\n\n"},
    .escapes = {['\\'] = "\\textbackslash{}",
                ['^'] = "\\textasciicircum{}",
                ['~'] = "\\textasciitilde{}",
                ['<'] = "\\textless{}",
                ['>'] = "\\textgreater{}",
                ['{'] = "\\{",
                ['}'] = "\\}",
                ['#'] = "\\#",
                ['$'] = "\\$",
                ['%'] = "\\%",
                ['&'] = "\\&",
                ['_'] = "\\_",
                ['['] = "{[}"},
};

/* The package format's document class has no Hangul, and drops what it lacks without an error. */
static const char HANGUL_FONT[] =
    "\\ifplastex\\else\n"
    "\\IfFontExistsTF{NanumMyeongjo}{\\setmainfont{NanumMyeongjo}\\setsansfont{NanumMyeongjo}}{%\n"
    "  \\IfFontExistsTF{Noto Serif CJK KR}{%\n"
    "    \\setmainfont{Noto Serif CJK KR}\\setsansfont{Noto Serif CJK KR}}{}}\n"
    "\\fi\n";

static void write_escaped(struct writer *out, const struct markup *markup, char letter) {
    const char *escape = markup->escapes[(unsigned char)letter];
    write_text(out, escape ? text_of(escape) : (struct text){&letter, 1});
}

/* A user's text, in which nothing is markup. */
static void write_literal(struct writer *out, const struct markup *markup,
                          const char *const tags[2], struct text text) {
    write_string(out, tags[0]);
    for (size_t i = 0; i < text.length; i++) {
        write_escaped(out, markup, text.bytes[i]);
    }
    write_string(out, tags[1]);
}

static void write_marked(struct writer *out, const struct markup *markup, const char *const tags[2],
                         struct text text) {
    bool is_code = false;
    write_string(out, tags[0]);
    for (const char *at = text.bytes; at < text.bytes + text.length; at++) {
        if (*at == '`') {
            write_string(out, markup->code[is_code]);
            is_code = !is_code;
        } else {
            write_escaped(out, markup, *at);
        }
    }
    write_string(out, tags[1]);
}

static bool is_ascii(const char *text) {
    while (*text != '\0' && (unsigned char)*text < 0x80) {
        text++;
    }
    return *text == '\0';
}

static void write_plain_statement(struct writer *out, const struct markup *markup,
                                  const struct statement *statement, struct arena *arena) {
    const char *title = harmless(arena, text_of(statement->problem->name));
    if (markup == &LATEX) {
        write_format(out, "%%%% plainproblemname: %s\n", title);
    }
    write_literal(out, markup, markup->title, text_of(title));
    write_marked(out, markup, markup->paragraph,
                 text_of(tr("Read standard input, and print the answer as in the samples.")));
    write_marked(out, markup, markup->heading, text_of(tr("The input's form")));
    write_marked(out, markup, markup->paragraph,
                 text_of(tr("`N:1..100` is an integer within those bounds, and `A[N]` is N of them "
                            "on one line. The lines between `repeat N` and `end` come N times.")));
    write_string(out, markup->listing[0]);
    for (struct text rest = statement->description; rest.length != 0;) {
        struct text saved = take_line(&rest);
        char *spaced = must_format(arena, "%.*s", (int)saved.length, saved.bytes);
        for (char *blank = spaced; (blank = strpbrk(blank, "\t\r"));) {
            *blank = ' ';
        }
        const char *line = harmless(arena, text_of(spaced));
        /* LaTeX's typewriter font has no Hangul. */
        const bool is_typed = markup != &LATEX || is_ascii(line);
        write_literal(out, markup, is_typed ? markup->listed_line : markup->paragraph,
                      text_of(line));
    }
    write_string(out, markup->listing[1]);
}

static void write_statement(struct writer *out, const struct markup *markup,
                            const struct statement *statement, struct arena *arena) {
    const struct problem *problem = statement->problem;
    if (statement->description.bytes) {
        write_plain_statement(out, markup, statement, arena);
        return;
    }
    write_marked(out, markup, markup->title, text_of(tr(problem->title)));
    if (problem->function) {
        write_marked(
            out, markup, markup->paragraph,
            text_of(tr("Here, submit a whole program, not a function: it reads the plain "
                       "form from standard input, as in the samples, and prints the result.")));
    }
    const char *const *tags[] = {[BLOCK_HEADING] = markup->heading,
                                 [BLOCK_PARAGRAPH] = markup->paragraph,
                                 [BLOCK_ITEM] = markup->item};
    bool is_in_list = false;
    for (const struct block *block = problem_text(problem, arena);; block++) {
        if (is_in_list != (block->kind == BLOCK_ITEM)) {
            write_string(out, markup->list[is_in_list]);
            is_in_list = !is_in_list;
        }
        if (block->kind == BLOCK_END) {
            return;
        }
        write_marked(out, markup, tags[block->kind], text_of(block->text));
    }
}

static void write_samples(struct writer *out, const struct test_case *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        write_marked(out, &HTML, HTML.heading, text_of(tr("Example")));
        write_marked(out, &HTML, HTML.paragraph, text_of(tr("Input:")));
        write_literal(out, &HTML, HTML.listing, samples[i].input);
        write_marked(out, &HTML, HTML.paragraph, text_of(tr("Output:")));
        write_literal(out, &HTML, HTML.listing, samples[i].answer);
    }
}

void add_statements(struct staging *staging, const struct statement *statement, bool with_page) {
    static const puri_language LANGUAGES[] = {PURI_KOREAN, PURI_ENGLISH};
    const puri_language spoken = language_current();
    struct arena *arena = &staging->arena;
    SCOPED(writer) page = {0};
    write_string(&page, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width\">\n");
    write_literal(&page, &HTML, (const char *[]){"<title>", "</title>\n"},
                  text_of(statement->problem->name));
    write_string(&page, "</head>\n<body style=\"font-family: sans-serif; line-height: 1.5; "
                        "max-width: 46em; margin: auto; padding: 1em\">\n");
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        language_set(LANGUAGES[i]);
        write_format(&page, "<article lang=\"%s\">\n", language_code());
        write_statement(&page, &HTML, statement, arena);
        write_samples(&page, statement->samples, statement->sample_count);
        write_string(&page, "</article>\n");

        SCOPED(writer) latex = {0};
        const bool may_have_hangul = LANGUAGES[i] == PURI_KOREAN || statement->description.bytes;
        write_string(&latex, may_have_hangul ? HANGUL_FONT : "");
        write_statement(&latex, &LATEX, statement, arena);
        staging_add(staging,
                    must_format(arena, "problem_statement/problem.%s.tex", language_code()),
                    must_text(&latex));
    }
    language_set(spoken);
    write_string(&page, "</body>\n</html>\n");
    if (with_page) {
        staging_add(staging, "problem.html", must_text(&page));
    }
}
