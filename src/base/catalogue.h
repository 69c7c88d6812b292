/* The Korean catalogue. It is compiled in because gettext at run time translates nothing unless a
 * Korean locale has been generated on the machine. */
#ifndef PURI_CATALOGUE_H
#define PURI_CATALOGUE_H

/* The phrase in Korean, or the phrase itself if the catalogue lacks it. */
const char *catalogue_korean(const char *phrase);

#endif
