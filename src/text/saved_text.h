/* Turns files as editors save them into what compilers and puri's readers take. Lines keep their
 * numbers. Each result but the first is a copy that ends with a NUL. */
#ifndef PURI_SAVED_TEXT_H
#define PURI_SAVED_TEXT_H

#include "base/arena.h"
#include "base/text.h"

/* UTF-16, as Notepad and PowerShell write it, becomes UTF-8; a byte-order mark is dropped. Any
 * other text is not copied. */
struct text without_byte_order(struct text saved, struct arena *arena);

/* A name in which spellings that look alike are the same: small letters, plain spaces, ASCII for
 * its full-width forms, and whole syllables for Hangul that macOS has taken apart. */
char *comparable_name(struct text name, struct arena *arena);

bool is_utf8(struct text text);

/* As without_byte_order, and in a file that is not UTF-8, such as CP949, each byte past ASCII is
 * spelt out as in _B0: a comment stays a comment, and different names stay different. */
struct text portable_source(struct text saved, struct arena *arena);

#endif
