/* A report as the web page takes it: Result in web/core/core_api.ts. */
#ifndef PURI_RENDER_PAGE_H
#define PURI_RENDER_PAGE_H

#include "report/document.h"

/* Closes the document. */
json_t *page_result(struct document *document);

/* Sets "picture" to the page that `explain --html` writes, or else adds to "notes" why there is
 * none. It is of the failure, if there is one. Otherwise it is of the case at that index, and
 * "index" and "cases" say which of how many was drawn. */
void add_page_picture(json_t *object, const struct problem *problem, struct text input,
                      struct text answer, const struct trial *failure, size_t index);

#endif
