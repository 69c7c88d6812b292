#include "report/render/page.h"

#include "base/titles.h"
#include "memory/must.h"
#include "report/failing_case.h"
#include "report/picture_heading.h"
#include "text/language.h"
#include "view/markup.h"

enum { LONGEST_PICTURED = 1 << 14 };

static void append(json_t *object, const char *key, json_t *value) {
    json_array_append_new(json_object_get(object, key), value);
}

void add_page_picture(json_t *object, const struct problem *problem, struct text input,
                      struct text answer, const struct trial *failure, size_t index) {
    struct drawing drawing = {.index = index};
    puri_error error;
    if (draw_case(problem, input, failure, &drawing, &error) != PURI_OK) {
        error.line = 0;
        append(object, "notes",
               json_sprintf(tr("It is too large to draw: %s"), error_wording(&error).text));
    } else {
        answer.length -= answer.length != 0;
        const struct pictured_case pictured = {problem, answer, drawing.index, drawing.count};
        if (!failure) {
            set_fact(object, "index", json_of_size(drawing.index));
            set_fact(object, "cases", json_of_size(drawing.count));
        } else if (drawing.count > 1) {
            append(object, "notes",
                   json_sprintf(tr("The picture shows case %s of %zu."),
                                ordinal(drawing.index + 1).text, drawing.count));
        }
        struct writer out = {0};
        render_html(&out, heading_of(pictured, NULL, &drawing.scene.arena), &drawing.scene);
        set_fact(object, "picture", json_of_written(&out));
    }
    scene_release(&drawing.scene);
}

static json_t *as_title(const char *words, const char *rest) {
    return json_sprintf("%c%s%s", as_capital(words[0]), words + 1, rest);
}

/* On the page nothing stands under the words that lead up to it, so they end in no colon. */
static json_t *without_colon(const char *words, const char *ending) {
    const size_t length = strlen(words);
    const bool has_colon = length != 0 && words[length - 1] == ':';
    return json_sprintf("%.*s%s", (int)length - has_colon, words, has_colon ? ending : "");
}

static json_t *labelled(const struct element *element) {
    json_t *mark = element->mark.line != 0
                       ? json_pack("{s:o, s:o}", "line", json_of_size(element->mark.line), "column",
                                   json_of_size(element->mark.column))
                       : NULL;
    return json_pack("{s:o, s:o, s:o?, s:b}", "label", without_colon(element->label, ""), "text",
                     json_of_text(element->text), "mark", mark, "isFolded", element->is_folded);
}

static json_t *table_of(const struct element *element) {
    json_t *table = json_pack("{s:o, s:[]}", "caption", without_colon(element->label, ""), "rows");
    for (const struct bar *bar = element->bars; bar->name; bar++) {
        append(table, "rows",
               json_pack("{s:s, s:s, s:f, s:s}", "name", bar->name, "figure", bar->figure, "share",
                         bar->share, "remark", bar->remark));
    }
    return table;
}

static json_t *fix_of(const struct document *document, const struct element *element) {
    const json_t *fix = json_object_get(document->facts, "fix");
    json_t *found =
        json_is_object(fix)
            ? json_pack("{s:O, s:o, s:O}", "line", json_object_get(fix, "line"), "change",
                        json_of_text(element->text), "source", json_object_get(fix, "source"))
            : NULL;
    return json_pack("{s:o, s:o*}", "words", without_colon(element->label, "."), "found", found);
}

/* The page gives each kind of element a place of its own. */
static void place_element(json_t *result, const struct document *document,
                          const struct element *element) {
    static const char *const KEYS[] = {[ELEMENT_SOURCE_LINE] = "sourceLine",
                                       [ELEMENT_COMMAND] = "command",
                                       [ELEMENT_INPUT] = "input",
                                       [ELEMENT_EXPECTED] = "expected",
                                       [ELEMENT_OUTPUT] = "actual"};
    switch (element->kind) {
    case ELEMENT_PARAGRAPH:
    case ELEMENT_ITEM:
        if (element->label) {
            append(result, "mistakes",
                   json_pack("{s:o, s:s}", "title", as_title(element->label, ""), "advice",
                             element->text.bytes));
        } else {
            append(result, "reasons", without_colon(element->text.bytes, "."));
        }
        break;
    case ELEMENT_NOTE:
        append(result, "notes", json_of_text(element->text));
        break;
    case ELEMENT_QUOTE:
        append(result, "messages", labelled(element));
        break;
    case ELEMENT_CHANGE:
        set_fact(result, "fix", fix_of(document, element));
        break;
    case ELEMENT_BARS:
        append(result, "tables", table_of(element));
        break;
    case ELEMENT_PICTURE:
        if (element->text.length <= LONGEST_PICTURED) {
            add_page_picture(result, document->problem, element->text,
                             must_text(&document->trial->expected), document->trial, 0);
        }
        break;
    case ELEMENT_BREAK:
        break;
    default:
        set_fact(result, KEYS[element->kind],
                 is_quoted(element) ? labelled(element) : json_of_text(element->text));
    }
}

json_t *page_result(struct document *document) {
    static const char *const KINDS[RESULT_KIND_COUNT] = {"passed", "failed", "trouble", "unjudged",
                                                         "stopped"};
    json_t *result = json_pack("{s:s, s:s?, s:o, s:[], s:[], s:[], s:[], s:[]}", "kind",
                               KINDS[document->kind], "verdict", document->code, "heading",
                               as_title(document->headline, document->detail), "mistakes",
                               "reasons", "tables", "messages", "notes");
    if (document->line != 0) {
        set_fact(result, "line", json_of_size(document->line));
    }
    json_t *guesses = json_object_get(document->facts, "guesses");
    if (guesses) {
        set_fact(result, "guesses", json_incref(guesses));
    }
    if (document->trial) {
        set_fact(result, "counterexample", json_of_text(must_text(&document->trial->input)));
    }
    for (size_t i = 0; i < document->element_count; i++) {
        place_element(result, document, &document->elements[i]);
    }
    document_release(document);
    return result;
}
