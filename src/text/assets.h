/* The files compiled into the tool: problem texts, examples, plain solutions, function harnesses,
 * the page's script and style, and the sources that exported packages carry. */
#ifndef PURI_ASSETS_H
#define PURI_ASSETS_H

#include "base/annotations.h"
#include "base/text.h"

/* The file whose name, without its folder, the format spells; a NUL follows its bytes.
 * `bytes` is NULL if there is no such file. */
PRINTF_LIKE(1) struct text asset(const char *format, ...);

#endif
