/* A number decides, the one nearest to the file. Every other word can only raise a doubt. */
#include "problems/problem_of_path.h"

#include "memory/string_list.h"
#include "problems/registry.h"
#include "text/saved_text.h"

#include <stdlib.h>

enum { FEWEST_DIGITS = 4, WORDS_OF_A_TITLE = 3, FARTHEST_TITLE = 2 };

static const char DIGITS[] = "0123456789";
static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
static const char GAPS[] = " -_.,:#()[]";

/* Of files that lie beside a solution and are none. */
static const char HELPERS[] = " gen generator checker validator stress test tests util utils "
                              "template ";

/* What one name in a path says. */
struct clues {
    unsigned sites;
    const struct problem *numbered;
    const struct problem *rival; /* a second number's */
    struct text other; /* the last number that is none of the problems' but might be one */
    bool has_second_other;
    bool has_foreign_number;
    bool has_date;
    bool has_small_number;
    bool is_helper;
    bool has_joined_words; /* as in "1039.MinimumScore" */
    const char *rest;      /* what follows the problem's number; without one, all of the name */
};

/* A run of digits, of letters or of characters past ASCII; else one mark. */
static struct text word_at(const char *at) {
    size_t length = strspn(at, DIGITS) + strspn(at, LETTERS);
    if (length == 0) {
        while ((unsigned char)at[length] >= 0x80) {
            length++;
        }
    }
    return (struct text){at, length != 0 ? length : 1};
}

/* 2024, 0314, 240314 or 20240314. */
static bool may_be_date(struct text digits) {
    unsigned long number = strtoul(digits.bytes, NULL, 10);
    unsigned long month = number / 100 % 100;
    unsigned long day = number % 100;
    bool is_day = month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return digits.length % 2 == 0 && (is_day || number / 100 == 20);
}

static void note_number(struct clues *clues, struct text digits) {
    size_t zeros = strspn(digits.bytes, "0");
    const struct problem *problem =
        problem_numbered(0, (struct text){digits.bytes + zeros, digits.length - zeros});
    if (!problem && digits.length - zeros >= FEWEST_DIGITS) {
        clues->has_second_other |= clues->other.bytes != NULL;
        clues->other = (struct text){digits.bytes + zeros, digits.length - zeros};
    }
    if (problem && !clues->numbered) {
        clues->numbered = problem;
        clues->rest = digits.bytes + digits.length;
    } else if (problem) {
        clues->rival = problem != clues->numbered ? problem : clues->rival;
    } else if (digits.length < FEWEST_DIGITS) {
        clues->has_small_number = true;
    } else if (may_be_date(digits)) {
        clues->has_date = true;
    } else {
        clues->has_foreign_number = true;
    }
}

static struct clues clues_in(const char *spelling, struct arena *arena) {
    const char *name = comparable_name(text_of(spelling), arena);
    struct clues clues = {.rest = name};
    for (const char *at = spelling + strcspn(spelling, DIGITS); *at != '\0'; at++) {
        clues.has_joined_words |= is_small_letter(at[0]) && is_capital(at[1]);
    }
    for (struct text word; *name != '\0'; name += word.length) {
        word = word_at(name);
        if (strchr(DIGITS, *name)) {
            note_number(&clues, word);
        } else if (*name != ' ') {
            clues.sites |= site_called(word, arena);
            clues.is_helper |=
                strstr(HELPERS, must_format(arena, " %.*s ", (int)word.length, word.bytes)) != NULL;
        }
    }
    return clues;
}

static struct text title_in(const struct clues *clues) {
    const char *rest = clues->rest;
    rest += strncmp(rest, "번", strlen("번")) == 0 ? strlen("번") : 0;
    struct text title = text_of(rest + strspn(rest, GAPS));
    while (title.length != 0 && strchr(GAPS, title.bytes[title.length - 1])) {
        title.length--;
    }
    return title;
}

/* People leave a title's "!" out of a file's name. */
static const struct problem *problem_exclaimed(struct text title, struct arena *arena) {
    return problem_titled(text_of(must_format(arena, "%.*s!", (int)title.length, title.bytes)));
}

static bool is_title_of(const struct problem *problem, struct text title, struct arena *arena) {
    return problem_titled(title) == problem || problem_exclaimed(title, arena) == problem;
}

/* "1655. Title" and "1655-title-of-words", as browser extensions save them, but not "1655_kim". */
static bool has_title(const struct clues *clues) {
    size_t words = 0;
    for (const char *at = clues->rest; *at != '\0'; at++) {
        words += *at == '-' && at[1] != '\0' && strchr(LETTERS, at[1]);
    }
    return strncmp(clues->rest, ". ", 2) == 0 || words >= WORDS_OF_A_TITLE;
}

/* The names of a path, from the file's outwards. */
struct names {
    struct clues *clues;
    size_t count;
    unsigned sites; /* of the nearest name that has any */
    struct arena *arena;
};

/* As in "B", "B1" and "A_Recent_Actions". */
static bool opens_with_task_letter(const struct clues *clues) {
    const char *rest = clues->rest + strspn(clues->rest, GAPS);
    return strspn(rest, LETTERS) == 1 && *rest <= 'h';
}

static bool has_several_words(const struct clues *clues) {
    size_t words = 0;
    struct text title = title_in(clues);
    for (const char *at = title.bytes; at < title.bytes + title.length; at += word_at(at).length) {
        words += strchr(LETTERS, *at) || (unsigned char)*at >= 0x80;
    }
    return words > 1 || clues->has_joined_words;
}

/* Whether something besides a problem would explain the number in that name. */
static bool may_be_chance(const struct names *names, size_t index) {
    const struct clues *own = &names->clues[index];
    bool is_contest_task =
        opens_with_task_letter(own) || (index != 0 && opens_with_task_letter(own - 1));
    bool is_another_sites = names->sites == 0 && (is_contest_task || has_several_words(own));
    bool is_in_date = index != 0 && (own->has_date || own->has_small_number);
    bool may_be = is_another_sites || is_in_date;
    for (size_t i = 0; i < index; i++) {
        may_be |= names->clues[i].has_date;
    }
    return may_be;
}

static struct path_reading read_number(const struct names *names, size_t index) {
    const struct clues *own = &names->clues[index];
    const struct problem *problem = own->numbered;
    const struct problem *rival = own->rival;
    bool is_titled = false;
    for (size_t i = 0; i < names->count && !rival; i++) {
        const struct clues *clues = &names->clues[i];
        if (clues->numbered && clues->numbered != problem) {
            rival = clues->numbered;
        } else if (i <= index && is_title_of(problem, title_in(clues), names->arena)) {
            is_titled = true;
        } else if (i <= index) {
            rival = problem_titled(title_in(clues));
        }
    }
    bool has_other_title = !is_titled && has_title(own);
    if (rival || own->has_foreign_number || (has_other_title && names->sites == 0) ||
        (!is_titled && (names->sites & OTHER_SITE))) {
        return (struct path_reading){.meaning = PATH_AMBIGUOUS, problem, rival};
    }
    bool is_likely =
        has_other_title || names->clues[0].is_helper || (!is_titled && may_be_chance(names, index));
    return (struct path_reading){.meaning = is_likely ? PATH_LIKELY : PATH_CERTAIN, problem, NULL};
}

/* Many problems share a title, so one alone is never certain. */
static struct path_reading read_titles(const struct names *names) {
    for (size_t i = 0; i < names->count && i <= FARTHEST_TITLE; i++) {
        struct text title = title_in(&names->clues[i]);
        const struct problem *problem = problem_titled(title);
        if (problem) {
            const struct problem *rival = problem_exclaimed(title, names->arena);
            return (struct path_reading){
                .meaning = rival ? PATH_AMBIGUOUS : PATH_LIKELY, problem, rival};
        }
        /* Years and days are problems' numbers too. */
        if (names->clues[i].has_date) {
            return (struct path_reading){.meaning = PATH_FOREIGN};
        }
    }
    return (struct path_reading){.meaning = PATH_SILENT};
}

static struct path_reading read_names(const struct names *names) {
    for (size_t i = 0; i < names->count; i++) {
        if (names->clues[i].numbered) {
            return read_number(names, i);
        }
        if (names->clues[i].has_foreign_number) {
            return (struct path_reading){.meaning = PATH_FOREIGN};
        }
    }
    return read_titles(names);
}

/* The nearest. What may be a date counts only in the name of the file or of its own folder. */
static void read_other_number(const struct names *names, struct path_reading *reading) {
    size_t index = 0;
    while (index + 1 < names->count && !names->clues[index].other.bytes) {
        index++;
    }
    struct clues *own = &names->clues[index];
    if (!own->other.bytes || own->has_second_other || names->sites & OTHER_SITE ||
        own->other.length >= sizeof reading->number || (index > 1 && !own->has_foreign_number)) {
        return;
    }
    memcpy(reading->number, own->other.bytes, own->other.length);
    own->rest = own->other.bytes + own->other.length;
    const bool may_be_day = own->has_date && index != 0 && !has_title(own);
    own->has_date = false;
    reading->sites = names->sites;
    reading->is_number_certain = !may_be_day && !names->clues[0].is_helper &&
                                 !may_be_chance(names, index) &&
                                 (names->sites != 0 || !has_title(own));
}

static struct string_list split_path(const char *path, struct arena *arena) {
    struct string_list parts = string_list_new(arena);
    char *rest = must_format(arena, "%s", path);
    for (const char *part; (part = strsep(&rest, "/"));) {
        string_list_add(&parts, part);
    }
    return parts;
}

/* Two letters among digits are too likely to be chance, as in a temporary folder's name. */
static unsigned sites_above(const char *folder, struct arena *arena) {
    const char *name = comparable_name(text_of(folder), arena);
    size_t shortest = strpbrk(name, DIGITS) ? 3 : 2;
    unsigned sites = 0;
    for (struct text word; *name != '\0'; name += word.length) {
        word = word_at(name);
        sites |= word.length >= shortest ? site_called(word, arena) : 0;
    }
    return sites;
}

struct path_reading problem_of_path(const char *above, const char *path) {
    SCOPED(arena) arena = {0};
    const char *dot = strrchr(path, '.');
    int length = (int)(dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    struct string_list parts = split_path(must_format(&arena, "%.*s", length, path), &arena);
    struct names names = {must_take(&arena, parts.count, sizeof *names.clues), parts.count,
                          .arena = &arena};
    for (size_t i = 0; i < parts.count; i++) {
        names.clues[i] = clues_in(parts.items[parts.count - 1 - i], &arena);
        names.sites = names.sites != 0 ? names.sites : names.clues[i].sites;
    }
    parts = split_path(above, &arena);
    while (names.sites == 0 && parts.count != 0) {
        names.sites = sites_above(parts.items[--parts.count], &arena);
    }
    struct path_reading reading = read_names(&names);
    if (!reading.problem) {
        read_other_number(&names, &reading);
    }
    return reading.problem && !problem_numbered(names.sites, text_of(reading.problem->number))
               ? (struct path_reading){.meaning = PATH_FOREIGN}
               : reading;
}
