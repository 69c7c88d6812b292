/* Draws the crane at work above its boxes and, for a short list, a table of every state. */
#ifndef PURI_CRANE_PICTURE_H
#define PURI_CRANE_PICTURE_H

#include "problems/crane/tooling/crane_list.h"
#include "scene/scene.h"

/* With `is_stopped` it leaves one more frame open, for the caller to give the reason. */
void crane_draw_list(const puri_crane_row *row, struct crane_list list, bool is_stopped,
                     struct scene *scene);

#endif
