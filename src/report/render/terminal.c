#include "report/render/terminal.h"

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

static void hold_quote(struct printer *printer, const struct part *part) {
    if (part->kind == PART_INPUT && (part->is_bulk || part->text.length > HUGE_BYTES)) {
        write_huge_input(&printer->quotes, part->text, &printer->arena);
    } else if (!part->is_bulk) {
        write_format(&printer->quotes, "%s\n", part->label);
        write_excerpt(&printer->quotes, part);
    }
}

static void print_picture(struct printer *printer, const struct document *document,
                          const struct part *part) {
    struct drawing drawing = {0};
    if (!part->is_bulk && part->text.length <= PICTURED_BYTES &&
        count_lines(part->text) <= PICTURED_LINES &&
        draw_case(document->problem, part->text, document->trial, &drawing, NULL) == PURI_OK) {
        render_beside(printer->stream, must_text(&printer->quotes), &drawing.scene);
        printer->quotes.length = 0;
    }
    scene_release(&drawing.scene);
}

/* A command is never wrapped, so that it can be copied. */
static void print_words(struct printer *printer, const struct part *part) {
    FILE *stream = printer->stream;
    const char *words = part->text.bytes;
    print_quotes(printer);
    if (part->kind == PART_COMMAND) {
        fprintf(stream, "%s %s\n", part->label, words);
    } else if (part->kind == PART_SOURCE_LINE) {
        fprintf(stream, "  %s\n", words);
    } else if (part->kind == PART_BARS) {
        const struct string_list cells = bar_cells(part, &printer->arena);
        fprintf(stream, "%s\n", part->label);
        print_table(stream, "  ", cells.items, cells.count, CELLS_OF_BAR);
    } else if (part->kind == PART_ITEM) {
        words = part->label ? must_format(&printer->arena, "%s. %s", part->label, words) : words;
        print_wrapped(stream, text_of(must_format(&printer->arena, "- %s", words)), strlen("- "));
    } else {
        print_wrapped(stream, part->text, 0);
    }
}

void print_document(FILE *stream, const struct document *document) {
    struct printer printer = {.stream = stream};
    const char *program = document->cells[COLUMN_PROGRAM];
    fprintf(stream, "%s: %s%s\n", program ? program : "puri",
            coloured_headline(stream, document, &printer.arena), document->detail);
    for (size_t i = 0; i < document->part_count; i++) {
        const struct part *part = &document->parts[i];
        if (printer.owes_empty_line && part->kind != PART_BREAK) {
            print_quotes(&printer);
            fputc('\n', stream);
        }
        printer.owes_empty_line = part->kind == PART_BREAK;
        if (is_quoted(part)) {
            hold_quote(&printer, part);
        } else if (part->kind == PART_PICTURE) {
            print_picture(&printer, document, part);
        } else if (part->kind != PART_BREAK) {
            print_words(&printer, part);
        }
    }
    print_quotes(&printer);
    writer_release(&printer.quotes);
    arena_release(&printer.arena);
}

enum exit_status complain_undecided(const struct plan *plan, const struct report *report) {
    struct document document = compose_report(&(struct subject){plan, .report = report});
    print_document(stderr, &document);
    document_close(&document);
    return EXIT_USAGE;
}
