/* What SVG and HTML share. */
#ifndef PURI_MARKUP_H
#define PURI_MARKUP_H

#include "base/writer.h"
#include "view/answer.h"

/* What a picture is of. The titles may hold a user's text, with any bytes. */
struct heading {
    const char *title;
    const char *subtitle;
    struct answer answer;
};

/* Writes any bytes so that they are only text, in an element or in a quoted attribute. */
void write_escaped(struct writer *out, const char *text);

#endif
