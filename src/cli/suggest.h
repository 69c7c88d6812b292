/* Answers a mistyped name with the nearest real ones. */
#ifndef PURI_SUGGEST_H
#define PURI_SUGGEST_H

void suggest_problems(const char *typed);
void suggest_commands(const char *typed);

#endif
