/* What came of a hunt in the browser, or what kept it from beginning. */
#include "report/compose.h"
#include "report/render/page.h"
#include "text/language.h"
#include "web/web_hunt.h"

static struct document document_of(struct arena *arena) {
    const puri_error *fault =
        hunt.report.fault.status != PURI_OK ? &hunt.report.fault : &hunt.description_error;
    if (fault->status == PURI_OK && hunt.misfit.status == PURI_OK) {
        const struct invocation invocation = {
            must_format(arena, " %s", hunt.problem.words), .search = "",
            .program = must_format(arena, " %s", hunt.plan.programs[ACTOR_PROGRAM]->name)};
        return compose_report(
            &(struct subject){&hunt.plan, &hunt.report, invocation, .is_on_page = true});
    }
    struct document document = document_open(NULL, NULL);
    set_headline(&document, RESULT_UNDECIDED, tr("Nothing could be judged"));
    if (fault->status != PURI_OK) {
        say_format(&document, PART_PARAGRAPH, tr("In the description: %s"),
                   error_wording(fault).text);
    } else {
        say_format(&document, PART_PARAGRAPH, tr("The example does not fit the description: %s"),
                   error_wording(&hunt.misfit).text);
    }
    return document;
}

json_t *result_of_hunt(struct arena *arena) {
    struct document document = document_of(arena);
    return page_result(&document);
}
