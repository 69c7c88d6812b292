/* Answers a mistyped name with the nearest real ones. */
#ifndef PURI_SUGGEST_H
#define PURI_SUGGEST_H

#include "base/text.h"

/* Says where a problem that puri does not have may be had. The number may be empty. */
void suggest_sources(unsigned sites, struct text number);

void suggest_problems(const char *typed);
void suggest_commands(const char *typed);

#endif
