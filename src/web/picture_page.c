#include "web/picture_page.h"

#include "problems/registry.h"
#include "report/failing_case.h"
#include "report/picture_heading.h"
#include "text/language.h"
#include "tooling/tooling.h"
#include "view/html_view.h"

json_t *picture_page(const struct problem *problem, struct text input, struct text answer,
                     const struct trial *failure, struct string_list *notes) {
    void *instance = NULL;
    puri_error error;
    if (core_read(problem->core, input, REACH_DRAWING, notes->arena, &instance, &error) !=
        PURI_OK) {
        error.line = 0;
        string_list_format(notes, tr("It is too large to draw: %s"), error_wording(&error).text);
        return json_null();
    }
    answer.length -= answer.length != 0;
    struct pictured_case pictured = {problem, answer,
                                     .count = picture_count(problem->picture, instance)};
    struct scene scene = {0};
    if (failure) {
        pictured.index = draw_failure(problem, instance, failure, &scene);
    } else {
        problem->picture->draw(instance, 0, &scene);
    }
    if (pictured.count > 1) {
        string_list_format(notes, tr("The picture shows case %zu of %zu."), pictured.index + 1,
                           pictured.count);
    }
    struct writer out = {0};
    render_html(&out, heading_of(pictured, NULL, notes->arena), &scene);
    scene_release(&scene);
    return json_of_written(&out);
}
