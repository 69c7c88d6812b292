/* The problems, as the command-line tool sees them. */
#ifndef PURI_REGISTRY_H
#define PURI_REGISTRY_H

#include "judge/problem.h"

/* Ends with NULL. */
const struct problem *const *all_problems(void);

/* The judges that problems come from, as bits of a set. */
enum site { BOJ = 1, PROGRAMMERS = 2, OTHER_SITE = 4 };

/* By a word in small letters; 0 if it names none. */
unsigned site_called(struct text word, struct arena *arena);

/* A name that gives a number, as in "4179", "BOJ 4179", "4179번: 불!" or an address. */
struct citation {
    unsigned sites;
    struct text number; /* empty if the name is no citation */
    const char *title;  /* may be empty */
};

struct citation citation_in(const char *name, struct arena *arena);

/* A title or an address, spelt so that those which people would call the same are equal. */
char *without_gaps(struct text name, struct arena *arena);

/* These return NULL if there is no such problem. */

/* By slug, title, number or address, or by a number with its site or its title: "BOJ 4179",
 * "4179번: 불!". A file's name, such as 4179.py, names none. */
const struct problem *find_problem(const char *name);

/* By slug, or by title in either language, whatever its case, spaces, - and _. */
const struct problem *problem_titled(struct text title);

/* On one of `sites`, or on any if that is 0. */
const struct problem *problem_numbered(unsigned sites, struct text number);

/* Its page on its own site. */
const char *problem_address(const struct problem *problem, struct arena *arena);

/* Whether the name gives the number of a problem that puri does not have. */
bool cites_other_problem(const char *name);

#endif
