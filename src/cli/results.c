#include "cli/results.h"

#include "os/last_words.h"
#include "os/terminal.h"
#include "report/render/json.h"
#include "report/render/markdown.h"
#include "report/render/plain_text.h"
#include "text/language.h"

enum { TABLE_WIDTH = 6 };

static const char *heading_of(enum results_layout layout, enum column column) {
    static const char *const HEADINGS[COLUMN_COUNT] = {
        N_("Program"), N_("Problem"), N_("Verdict"),   N_("Time"),
        N_("Memory"),  N_("Passed"),  N_("Failed on"), N_("Cause")};
    return column == COLUMN_PROGRAM && layout != EACH_IN_FULL ? tr("File") : tr(HEADINGS[column]);
}

static const char *cell_of(const struct results *results, const struct document *document,
                           enum column column) {
    struct arena *arena = results->cells.arena;
    const bool is_markdown = results->layout == AS_MARKDOWN;
    if (column == COLUMN_VERDICT) {
        /* Where no column gives the cause, the verdict does. */
        return must_format(arena, "%s%s",
                           is_markdown ? coded_headline(document, arena)
                                       : coloured_headline(stdout, document, arena),
                           results->layout == EACH_IN_FULL && document->kind == RESULT_PASSED
                               ? document->detail
                               : "");
    }
    static const char PLAIN[] = "abcdefghijklmnopqrstuvwxyz0123456789 -?";
    const char *cell = document->cells[column] ? document->cells[column] : "";
    const bool cites_user = column == COLUMN_PROGRAM || column == COLUMN_CAUSE ||
                            (column == COLUMN_PROBLEM && cell[strspn(cell, PLAIN)] != '\0');
    return is_markdown && cites_user ? markdown_cell(cell, arena)
                                     : must_string(arena, text_of(cell));
}

static void add_row(struct results *results, const struct document *document) {
    static const enum column OF_ONE_PROBLEM[TABLE_WIDTH] = {
        COLUMN_PROGRAM, COLUMN_VERDICT, COLUMN_TIME, COLUMN_MEMORY, COLUMN_PASSED, COLUMN_CASE};
    static const enum column OF_A_STUDY[TABLE_WIDTH] = {
        COLUMN_PROGRAM, COLUMN_PROBLEM, COLUMN_VERDICT, COLUMN_TIME, COLUMN_MEMORY, COLUMN_CAUSE};
    const enum column *columns = results->layout == EACH_IN_FULL ? OF_ONE_PROBLEM : OF_A_STUDY;
    for (size_t i = results->cells.count; i < TABLE_WIDTH; i++) {
        string_list_add(&results->cells, heading_of(results->layout, columns[i]));
    }
    for (size_t i = 0; i < TABLE_WIDTH; i++) {
        string_list_add(&results->cells, cell_of(results, document, columns[i]));
    }
}

static void print_study(FILE *stream, const struct results *results) {
    const size_t *counts = results->counts;
    const size_t unjudged = counts[RESULT_UNJUDGED] + counts[RESULT_UNDECIDED];
    if (results->layout == AS_MARKDOWN) {
        print_markdown_table(stream, results->cells.items, results->cells.count, TABLE_WIDTH);
    } else {
        print_table(stream, "", results->cells.items, results->cells.count, TABLE_WIDTH);
    }
    fputc('\n', stream);
    fprintf(stream, tr("Accepted: %zu. Rejected: %zu. Not judged: %zu.\n"), counts[RESULT_PASSED],
            counts[RESULT_FAILED], unjudged);
}

static void print_summary(FILE *stream, const struct results *results) {
    if (results->layout >= AS_STUDY && results->cells.count != 0) {
        print_study(stream, results);
    } else if (results->layout == EACH_IN_FULL && results->total > 1) {
        print_table(stream, "", results->cells.items, results->cells.count, TABLE_WIDTH);
    }
    if (results->foreign_count != 0) {
        fprintf(results->layout == AS_JSON ? stderr : stream,
                tr("Files of other problems, passed over: %zu.\n"), results->foreign_count);
    }
    fwrite(must_text(&results->folds).bytes, 1, results->folds.length, stream);
    if (results->layout == AS_STUDY && results->hunt_command) {
        fprintf(stream, tr("To find a small input on which a file fails: %s\n"),
                results->hunt_command);
    }
    if (results->layout == AS_STUDY && results->counts[RESULT_UNJUDGED] != 0) {
        fputs(tr("To judge a file whatever its path, put its problem's name before it.\n"), stream);
    }
}

static void prepare_for_interruption(const struct results *results) {
    char *words = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&words, &length);
    if (!stream) {
        exit_without_memory();
    }
    fputc('\n', stream);
    print_summary(stream, results);
    fputc('\n', stream);
    fprintf(stream, tr("Interrupted. Programs that were not reached: %zu.\n"),
            results->total + 1 - results->cells.count / TABLE_WIDTH);
    fclose(stream);
    leave_last_words(words);
    free(words);
}

void results_add(struct results *results, const struct document *document) {
    results->counts[document->kind]++;
    if (results->layout == AS_JSON) {
        print_document_json(document);
    } else if (results->layout == EACH_IN_FULL && document->kind != RESULT_UNJUDGED) {
        print_document(stdout, document);
        fputs(results->total > 1 ? "\n" : "", stdout);
    } else if (results->layout == AS_MARKDOWN &&
               (document->trial || document->kind == RESULT_FAILED ||
                document->kind == RESULT_UNDECIDED)) {
        write_markdown(&results->folds, document);
    }
    fflush(stdout);
    if (results->layout != AS_JSON) {
        add_row(results, document);
        prepare_for_interruption(results);
    }
}

void results_print(const struct results *results) {
    leave_last_words(NULL);
    print_summary(stdout, results);
}

void results_release(struct results *results) {
    leave_last_words(NULL);
    writer_release(&results->folds);
}
