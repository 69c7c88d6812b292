#include "report/picture_heading.h"

#include "memory/must.h"
#include "text/language.h"
#include "text/text_lines.h"

const char *case_name(struct pictured_case pictured, struct arena *arena) {
    return must_format(arena, tr("Case %zu of %zu"), pictured.index + 1, pictured.count);
}

/* Where an input holds many cases, each has one line of the answer. */
struct answer answer_of(struct pictured_case pictured) {
    return (struct answer){
        has_many_answers(pictured.problem) ? tr("One right output:") : tr("Answer:"),
        pictured.count > 1 ? nth_line(pictured.answer, pictured.index + 1) : pictured.answer};
}

struct heading heading_of(struct pictured_case pictured, const char *file, struct arena *arena) {
    const char *subtitle = pictured.problem->source;
    if (file) {
        subtitle = must_format(arena, "%s · %s", subtitle, file);
    }
    if (pictured.count > 1) {
        subtitle = must_format(arena, "%s · %s", subtitle, case_name(pictured, arena));
    }
    return (struct heading){tr(pictured.problem->title), subtitle, answer_of(pictured)};
}
