/* Writes a scene as one page that plays it and needs no other file. */
#ifndef PURI_HTML_VIEW_H
#define PURI_HTML_VIEW_H

#include "scene/scene.h"
#include "view/markup.h"

void render_html(struct writer *out, struct heading heading, const struct scene *scene);

#endif
