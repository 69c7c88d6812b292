#include "cli/mistake_report.h"

#include "memory/must.h"
#include "os/terminal.h"
#include "report/findings_wording.h"
#include "text/language.h"

void print_findings(const struct problem *problem, const struct report *report) {
    const struct findings *findings = &report->findings;
    struct arena arena = {0};
    struct string_list paragraphs = findings_paragraphs(problem, report, &arena);
    const struct mistake *named[] = {findings->mistake, findings->second_mistake};
    for (size_t i = 0; i < COUNT_OF(named) && named[i]; i++) {
        string_list_add(&paragraphs,
                        must_format(&arena, "- %s. %s", tr(named[i]->title), tr(named[i]->advice)));
    }
    fputs(paragraphs.count != 0 ? "\n" : "", stdout);
    for (const char **each = paragraphs.items; *each; each++) {
        print_wrapped(stdout, text_of(*each), strncmp(*each, "- ", 2) == 0 ? 2 : 0);
    }
    arena_release(&arena);
}

static json_t *mistake_json(const struct mistake *mistake) {
    return mistake ? json_pack("{s:s, s:s, s:s}", "id", mistake->id, "title", mistake->title,
                               "advice", mistake->advice)
                   : json_null();
}

void add_mistake_json(json_t *object, const struct findings *findings) {
    json_object_set_new(object, "mistake", mistake_json(findings->mistake));
    json_object_set_new(object, "second_mistake", mistake_json(findings->second_mistake));
}
