#include "export/statement.h"

#include "memory/must.h"
#include "text/language.h"
#include "tooling/problem_text.h"

struct escape {
    char special;
    const char *replacement;
};

/* How one markup language spells each part: what opens it, and what closes it. */
struct markup {
    const char *title[2];
    const char *heading[2];
    const char *paragraph[2];
    const char *list[2];
    const char *item[2];
    const char *code[2];
    const struct escape *escapes; /* ends with a zeroed item */
};

static const struct escape HTML_ESCAPES[] = {{'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {0}};

static const struct markup HTML = {
    .title = {"<h1>", "</h1>\n"},
    .heading = {"<h2>", "</h2>\n"},
    .paragraph = {"<p>", "</p>\n"},
    .list = {"<ul>\n", "</ul>\n"},
    .item = {"<li>", "</li>\n"},
    .code = {"<code>", "</code>"},
    .escapes = HTML_ESCAPES,
};

static const struct escape LATEX_ESCAPES[] = {
    {'\\', "\\textbackslash{}"},
    {'^', "\\textasciicircum{}"},
    {'~', "\\textasciitilde{}"},
    {'<', "\\textless{}"},
    {'>', "\\textgreater{}"},
    {'{', "\\{"},
    {'}', "\\}"},
    {'#', "\\#"},
    {'$', "\\$"},
    {'%', "\\%"},
    {'&', "\\&"},
    {'_', "\\_"},
    {'[', "{[}"},
    {0},
};

static const struct markup LATEX = {
    .title = {"\\problemname{", "}\n\n"},
    .heading = {"\\section*{", "}\n\n"},
    .paragraph = {"", "\n\n"},
    .list = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    .item = {"\\item ", "\n"},
    .code = {"\\texttt{", "}"},
    .escapes = LATEX_ESCAPES,
};

/* The package format's document class has no Hangul, and drops what it lacks without an error. */
static const char HANGUL_FONT[] =
    "\\ifplastex\\else\n"
    "\\IfFontExistsTF{NanumMyeongjo}{\\setmainfont{NanumMyeongjo}\\setsansfont{NanumMyeongjo}}{%\n"
    "  \\IfFontExistsTF{Noto Serif CJK KR}{%\n"
    "    \\setmainfont{Noto Serif CJK KR}\\setsansfont{Noto Serif CJK KR}}{}}\n"
    "\\fi\n";

static void write_marked(struct writer *out, const struct markup *markup, const char *const tags[2],
                         struct text text) {
    bool is_code = false;
    write_string(out, tags[0]);
    for (const char *at = text.bytes; at < text.bytes + text.length; at++) {
        const struct escape *escape = markup->escapes;
        while (escape->replacement && escape->special != *at) {
            escape++;
        }
        if (*at == '`') {
            write_string(out, markup->code[is_code]);
            is_code = !is_code;
        } else if (escape->replacement) {
            write_string(out, escape->replacement);
        } else {
            write_char(out, *at);
        }
    }
    write_string(out, tags[1]);
}

static void write_statement(struct writer *out, const struct markup *markup,
                            const struct tooling *problem, struct arena *arena) {
    write_marked(out, markup, markup->title, text_of(tr(problem->title)));
    if (problem->is_function) {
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

static void write_samples(struct writer *out, const struct sample *samples, size_t count) {
    static const char *const PREFORMATTED[] = {"<pre>", "</pre>\n"};
    for (size_t i = 0; i < count; i++) {
        write_marked(out, &HTML, HTML.heading, text_of(tr("Example")));
        write_marked(out, &HTML, HTML.paragraph, text_of(tr("Input:")));
        write_marked(out, &HTML, PREFORMATTED, samples[i].input);
        write_marked(out, &HTML, HTML.paragraph, text_of(tr("Output:")));
        write_marked(out, &HTML, PREFORMATTED, samples[i].answer);
    }
}

void add_statements(struct draft *draft, const struct tooling *problem,
                    const struct sample *samples, size_t sample_count) {
    static const puri_language LANGUAGES[] = {PURI_KOREAN, PURI_ENGLISH};
    const puri_language spoken = language_current();
    struct arena *arena = &draft->arena;
    struct writer page = {0};
    write_format(&page,
                 "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                 "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%s</title>\n"
                 "</head>\n<body style=\"font-family: sans-serif; line-height: 1.5; "
                 "max-width: 46em; margin: auto; padding: 1em\">\n",
                 problem->core->slug);
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        language_set(LANGUAGES[i]);
        write_format(&page, "<article lang=\"%s\">\n", language_code());
        write_statement(&page, &HTML, problem, arena);
        write_samples(&page, samples, sample_count);
        write_string(&page, "</article>\n");

        struct writer latex = {0};
        write_string(&latex, LANGUAGES[i] == PURI_KOREAN ? HANGUL_FONT : "");
        write_statement(&latex, &LATEX, problem, arena);
        draft_add(draft, must_format(arena, "problem_statement/problem.%s.tex", language_code()),
                  must_text(&latex));
        writer_release(&latex);
    }
    language_set(spoken);
    write_string(&page, "</body>\n</html>\n");
    draft_add(draft, "problem.html", must_text(&page));
    writer_release(&page);
}
