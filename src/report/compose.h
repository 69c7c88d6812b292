/* From what a judging found to the document that tells it, for the tool and the page alike. */
#ifndef PURI_COMPOSE_H
#define PURI_COMPOSE_H

#include "report/document.h"
#include "report/subject.h"

/* In the current language. The report must outlast it. */
struct document compose_report(const struct subject *subject);

#endif
