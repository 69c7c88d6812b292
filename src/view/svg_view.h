/* Draws a scene's still frame as one SVG picture, of bounded size whatever the scene's. */
#ifndef PURI_SVG_VIEW_H
#define PURI_SVG_VIEW_H

#include "scene/scene.h"
#include "view/markup.h"

void render_svg(struct writer *out, struct heading heading, const struct scene *scene);

#endif
