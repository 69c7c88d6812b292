#include "cli/suggest.h"

#include "base/catalogue.h"
#include "base/sizes.h"
#include "cli/command.h"
#include "memory/must.h"
#include "os/terminal.h"
#include "problem/collections.h"
#include "problems/registry.h"
#include "text/edit_distance.h"
#include "text/language.h"

enum { MOST_SUGGESTIONS = 3 };

/* 0 for a name that holds what was typed. */
static size_t distance(const char *typed, const char *name) {
    return strcasestr(name, typed) ? 0 : edit_distance(typed, name);
}

static size_t distance_to_problem(const char *typed, const struct problem *problem) {
    if (strcasestr(problem->title, typed) || strstr(catalogue_korean(problem->title), typed)) {
        return 0;
    }
    return smaller(distance(typed, problem->name), distance(typed, problem->number));
}

void suggest_sources(unsigned sites, struct text number) {
    SCOPED(arena) arena = {0};
    const char *clone = sites == 0 || sites & BOJ ? clone_command(&arena) : NULL;
    if (clone) {
        complain(tr("To get some 7,000 of Baekjoon's problems: %s"), clone);
    }
    if (number.length != 0) {
        complain(tr("To set up a problem that no collection has: puri new %.*s --sample FILE"),
                 (int)number.length, number.bytes);
    }
}

void suggest_problems(const char *typed) {
    SCOPED(arena) arena = {0};
    /* Problems with neighbouring numbers have nothing in common. */
    if (cites_other_problem(typed)) {
        size_t total = 0;
        while (all_problems()[total]) {
            total++;
        }
        complain(tr("%s is not among the %zu problems that puri has. `puri list` shows them all."),
                 typed, total);
        const struct citation citation = citation_in(typed, &arena);
        suggest_sources(citation.sites, citation.number);
        return;
    }
    size_t least = SIZE_MAX;
    for (const struct problem *const *problem = all_problems(); *problem; problem++) {
        least = smaller(least, distance_to_problem(typed, *problem));
    }
    const char *names = "";
    size_t count = 0;
    for (const struct problem *const *problem = all_problems(); *problem; problem++) {
        if (distance_to_problem(typed, *problem) == least && count++ < MOST_SUGGESTIONS) {
            names = must_format(&arena, "%s%s%s (%s)", names, count > 1 ? ", " : "",
                                (*problem)->name, (*problem)->number);
        }
    }
    complain(tr("no problem is called \"%s\"; nearest: %s. `puri list` shows them all."), typed,
             names);
}

void suggest_commands(const char *typed) {
    const char *nearest = COMMANDS[0]->name;
    for (const struct command *const *command = COMMANDS; *command; command++) {
        if (distance(typed, (*command)->name) < distance(typed, nearest)) {
            nearest = (*command)->name;
        }
    }
    complain(tr("no command is called \"%s\"; nearest: %s. `puri --help` shows them all."), typed,
             nearest);
}
