/* Changes as few letters of a word or a grid as it takes to meet its conditions: on a named cell,
 * on how often a letter comes, and on how many different ones there are. */
#include "format/generate/generator.h"
#include "format/parse/numeral.h"

struct fitting {
    struct generator *generator;
    const struct part *item;
    char *letters;
    size_t length;
};

/* A mark of which there are only so many is moved to the cell, and not added. */
static void put_cell(const struct fitting *fitting, size_t index, char letter) {
    char *old = fitting->item->grid->is_exact[(size_t)letter]
                    ? memchr(fitting->letters, letter, fitting->length)
                    : NULL;
    if (old) {
        *old = fitting->letters[index];
    }
    fitting->letters[index] = letter;
}

/* Gives the cell the first letter that makes a failing condition hold. */
static void fit_cell(const struct fitting *fitting, const struct aggregate *cells) {
    struct walk *walk = &fitting->generator->walk;
    const struct part *item = fitting->item;
    struct lookahead lookahead = {.known = item->number + 1, .at = item};
    const long long index = index_of_cell(walk, cells, &lookahead);
    for (const struct condition *each = item->conditions; each && index >= 0; each = each->next) {
        long long *kept = &walk->accumulators[cells->number].values[index];
        const char *letter = item->letters->list;
        lookahead.place = each->place;
        while (estimate(walk, each->test, &lookahead).high == 0 && *letter != '\0') {
            *kept = (unsigned char)*letter++;
        }
        if (estimate(walk, each->test, &lookahead).high == 0) {
            *kept = (unsigned char)fitting->letters[index];
        } else if (*kept != fitting->letters[index]) {
            put_cell(fitting, (size_t)index, (char)*kept);
        }
    }
}

/* The least change to what the letters added to a total with which the conditions can hold, or 0.
 */
static long long nearest_change(const struct fitting *fitting, long long *total, long long before) {
    const long long had = *total;
    const long long most = (long long)fitting->length;
    long long change = 0;
    while (change <= most && has_work_left(fitting->generator)) {
        *total = had + change;
        if (*total >= before && *total <= before + most &&
            is_possible(fitting->generator, fitting->item, NULL)) {
            return change;
        }
        change = change > 0 ? -change : 1 - change;
    }
    return 0;
}

/* Each letter that could change does so with the chance that leaves the right amount. */
static void change_count(const struct fitting *fitting, char counted, long long had,
                         long long change) {
    const char *list = fitting->item->letters->list;
    const char other = list[list[0] == counted && list[1] != '\0'];
    long long candidates = change < 0 ? had : (long long)fitting->length - had;
    for (size_t i = 0; i < fitting->length && change != 0; i++) {
        if ((fitting->letters[i] == counted) == (change < 0) &&
            random_between(fitting->generator->random, 1, candidates--) <=
                greater(change, -change)) {
            fitting->letters[i] = (char)(change < 0 ? other : counted);
            change += change < 0 ? 1 : -1;
        }
    }
}

/* Lets in `wanted` letters besides those that came before. Any further one becomes one of those,
 * and the last letters become new ones if there are too few. */
static void change_different(const struct fitting *fitting, const struct accumulator *earlier,
                             size_t wanted) {
    char used[LETTER_CODES + 1] = "";
    size_t count = 0;
    for (; count < earlier->value_count; count++) {
        used[count] = (char)earlier->values[count];
    }
    for (size_t i = 0; i < fitting->length; i++) {
        char *letter = &fitting->letters[i];
        const char *unused =
            fitting->item->letters->list + strspn(fitting->item->letters->list, used);
        if (wanted == fitting->length - i && strchr(used, *letter) && *unused != '\0') {
            *letter = *unused;
        }
        if (!strchr(used, *letter) && wanted != 0) {
            used[count++] = *letter;
            wanted--;
        } else if (!strchr(used, *letter) && count != 0) {
            *letter = used[(size_t)*letter % count];
        }
    }
}

bool record_letters(struct generator *generator, const struct part *item, char *letters,
                    size_t length) {
    struct fitting fitting = {generator, item, .length = length};
    fitting.letters = letters;
    struct walk *walk = &generator->walk;
    const struct text text = {letters, length};
    struct checkpoint checkpoint;
    walk_save(walk, &checkpoint);
    bool is_new = walk_record(walk, item, word_value(text), text);
    /* Cells are put right first, since the counts depend on them. */
    for (unsigned step = 0, count = walk->description->aggregate_count;
         step < 2 * count && !is_possible(generator, item, NULL); step++) {
        const struct aggregate *aggregate = &walk->description->aggregates[step % count];
        struct accumulator *own = &walk->accumulators[aggregate->number];
        const bool is_count =
            aggregate->letter || (aggregate->kind == AGGREGATE_DIFFERENT && !aggregate->argument);
        if (!(item->feeds >> aggregate->number & 1) ||
            !(step < count ? aggregate->call != NULL : is_count)) {
            continue;
        }
        const long long had = own->total - checkpoint.totals[aggregate->number];
        const long long change =
            is_count ? nearest_change(&fitting, &own->total, own->total - had) : 0;
        if (aggregate->call) {
            fit_cell(&fitting, aggregate);
        }
        walk_restore(walk, &checkpoint);
        if (aggregate->letter) {
            change_count(&fitting, aggregate->letter, had, change);
        } else if (change != 0) {
            change_different(&fitting, own, (size_t)(had + change));
        }
        is_new = walk_record(walk, item, word_value(text), text);
    }
    if (is_new && is_possible(generator, item, NULL)) {
        return true;
    }
    walk_restore(walk, &checkpoint);
    return false;
}
