/* A scene's frames in few bytes, for the page. page/page_story.js reads them back.
 *
 * The bytes are numbers, seven bits to a byte, lowest first, with the top bit set on all but the
 * last. A difference d is stored as 2d, or as -2d - 1 if it is negative. There are four lists,
 * each but the cells after its length:
 *
 *   texts    the index of a pattern, then the numbers that fill its gaps
 *   cells    as in the last frame: the look's rank in order of appearance, from 1, or for a new
 *            look 0, its style and its text
 *   frames   the differences in caption and in each panel's focus, then the list of changes, each
 *            with the look that its cell had before
 *   strokes  2 * the difference in cell from start to end, plus 1 if more follows: the difference
 *            from the last end to this start, the same for the first frame, the first frame
 *            without it plus 1 (0 if it stays), and 2 * style plus 1 for an arrow
 *
 * A change is 2 * the difference in cell, plus 1 if a new look follows: 2 * style, plus 1 if the
 * difference in text follows. Whatever is left out is as in the item before. */
#ifndef PURI_STORY_CODE_H
#define PURI_STORY_CODE_H

#include "base/writer.h"
#include "scene/scene.h"

/* Writes the bytes in base64, and adds to `patterns`, in which a line end marks each gap. */
void write_story_code(struct writer *out, const struct scene *scene, struct string_set *patterns);

#endif
