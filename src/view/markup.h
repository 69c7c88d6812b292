/* A scene as SVG or as HTML, and what the two share. */
#ifndef PURI_MARKUP_H
#define PURI_MARKUP_H

#include "base/writer.h"
#include "scene/scene.h"
#include "view/answer.h"

/* What a picture is of. The titles may hold a user's text, with any bytes. */
struct heading {
    const char *title;
    const char *subtitle;
    struct answer answer;
};

/* The still frame as one picture, of bounded size whatever the scene's. */
void render_svg(struct writer *out, struct heading heading, const struct scene *scene);

/* One page that plays the scene and needs no other file. */
void render_html(struct writer *out, struct heading heading, const struct scene *scene);

/* Writes any bytes so that they are only text, in an element or in a quoted attribute. */
void write_escaped(struct writer *out, const char *text);

#endif
