#include "report/render/plain_text.h"

#include "base/sizes.h"
#include "os/terminal.h"
#include "report/compose.h"
#include "report/failing_case.h"
#include "report/render/excerpt.h"
#include "text/language.h"
#include "text/text_lines.h"
#include "tooling/problem_text.h"
#include "view/terminal_view.h"

enum { PICTURED_LINES = 32, PICTURED_BYTES = 1000, HUGE_BYTES = 1 << 14, OPENING_BYTES = 24 };

struct printer {
    FILE *stream;
    struct writer quotes; /* held back, since a picture may come to stand beside them */
    bool owes_empty_line;
    struct arena arena;
};

const char *coloured_headline(FILE *stream, const struct document *document, struct arena *arena) {
    const char *colour = document->kind == RESULT_PASSED   ? "32"
                         : document->kind == RESULT_FAILED ? "31"
                                                           : "33";
    const char *words = coded_headline(document, arena);
    return terminal_wants_colour(stream) ? must_format(arena, "\033[1;%sm%s\033[0m", colour, words)
                                         : words;
}

static void print_quotes(struct printer *printer) {
    fwrite(must_text(&printer->quotes).bytes, 1, printer->quotes.length, printer->stream);
    printer->quotes.length = 0;
}

static void write_huge_input(struct writer *out, struct text input, struct arena *arena) {
    const struct text line = nth_line(input, 1);
    const char *opening =
        harmless(arena, (struct text){line.bytes, smaller(line.length, OPENING_BYTES)});
    write_format(out, tr("Input: too long to show (lines: %s, bytes: %s). It begins: %s"),
                 grouped_number(arena, (long long)count_lines(input)),
                 grouped_number(arena, (long long)input.length), opening);
    write_string(out, line.length > OPENING_BYTES ? "...\n" : "\n");
}

static void hold_quote(struct printer *printer, const struct element *element) {
    if (element->kind == ELEMENT_INPUT && (element->is_bulk || element->text.length > HUGE_BYTES)) {
        write_huge_input(&printer->quotes, element->text, &printer->arena);
    } else if (!element->is_bulk) {
        write_format(&printer->quotes, "%s\n", element->label);
        write_excerpt(&printer->quotes, element);
    }
}

static void print_picture(struct printer *printer, const struct document *document,
                          const struct element *element) {
    struct drawing drawing = {0};
    if (!element->is_bulk && element->text.length <= PICTURED_BYTES &&
        count_lines(element->text) <= PICTURED_LINES &&
        draw_case(document->problem, element->text, document->trial, &drawing, NULL) == PURI_OK) {
        render_beside(printer->stream, must_text(&printer->quotes), &drawing.scene);
        printer->quotes.length = 0;
    }
    scene_release(&drawing.scene);
}

/* A command is never wrapped, so that it can be copied. */
static void print_words(struct printer *printer, const struct element *element) {
    FILE *stream = printer->stream;
    const char *words = element->text.bytes;
    print_quotes(printer);
    if (element->kind == ELEMENT_COMMAND) {
        fprintf(stream, "%s %s\n", element->label, words);
    } else if (element->kind == ELEMENT_SOURCE_LINE) {
        fprintf(stream, "  %s\n", words);
    } else if (element->kind == ELEMENT_CHANGE) {
        print_wrapped(stream, text_of(element->label), 0);
        fputs(words, stream);
    } else if (element->kind == ELEMENT_BARS) {
        const struct string_list cells = bar_cells(element, &printer->arena);
        fprintf(stream, "%s\n", element->label);
        print_table(stream, "  ", cells.items, cells.count, CELLS_OF_BAR);
    } else if (element->kind == ELEMENT_ITEM) {
        words =
            element->label ? must_format(&printer->arena, "%s. %s", element->label, words) : words;
        print_wrapped(stream, text_of(must_format(&printer->arena, "- %s", words)), strlen("- "));
    } else {
        print_wrapped(stream, element->text, 0);
    }
}

void print_elements(FILE *stream, const struct document *document, size_t first) {
    struct printer printer = {.stream = stream};
    for (size_t i = first; i < document->element_count; i++) {
        const struct element *element = &document->elements[i];
        if (printer.owes_empty_line && element->kind != ELEMENT_BREAK) {
            print_quotes(&printer);
            fputc('\n', stream);
        }
        printer.owes_empty_line = element->kind == ELEMENT_BREAK;
        if (is_quoted(element)) {
            hold_quote(&printer, element);
        } else if (element->kind == ELEMENT_PICTURE) {
            print_picture(&printer, document, element);
        } else if (element->kind != ELEMENT_BREAK) {
            print_words(&printer, element);
        }
    }
    print_quotes(&printer);
    writer_release(&printer.quotes);
    arena_release(&printer.arena);
}

void print_document(FILE *stream, const struct document *document) {
    SCOPED(arena) arena = {0};
    const char *program = document->cells[COLUMN_PROGRAM];
    fprintf(stream, "%s: %s%s\n", program ? program : "puri",
            coloured_headline(stream, document, &arena), document->detail);
    print_elements(stream, document, 0);
}

enum exit_status complain_undecided(const struct plan *plan, const struct report *report) {
    SCOPED(document) document = compose_report(&(struct subject){plan, .report = report});
    print_document(stderr, &document);
    return EXIT_USAGE;
}
