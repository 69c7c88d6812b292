/* Draws a scene as text: compact, coloured only on a terminal, and complete without the colour. */
#ifndef PURI_TERMINAL_VIEW_H
#define PURI_TERMINAL_VIEW_H

#include "base/text.h"
#include "scene/scene.h"
#include "view/answer.h"

#include <stdio.h>

/* As much as the scene's telling asks for. Returns whether that had to be cut short. */
bool render_terminal(FILE *stream, struct answer answer, const struct scene *scene);

/* Prints the lines of `left` with a short form of the picture beside them, or below them where
 * there is no room. `left` is printed as it is, so it must be harmless; it may hold colour. */
void render_beside(FILE *stream, struct text left, const struct scene *scene);

#endif
