/* Words, grids, and tables of a few values, which are grids by another spelling. */
#include "base/sizes.h"
#include "format/making.h"
#include "format/spelling.h"
#include "gen/terrain.h"
#include "memory/must.h"

enum { TINY_ALPHABET = 3, MOST_TABLE_VALUES = 26, TRIES = 20, LARGEST_WITH_MOTIF = 300 };

/* Which letter is a wall is not said, so any may be; but people mostly write the open one first,
 * and mean a wall by #. Those that are neither are absent, rare or common, by turns. */
static struct canvas paint(struct making *making, struct arena *arena, size_t rows, size_t columns,
                           const char *fillers) {
    struct random *random = making->random;
    const size_t count = strlen(fillers);
    const int wanted = making->order.style.terrain;
    int drawn =
        random_percent(random, 50) ? TERRAIN_RANDOM : (int)random_below(random, TERRAIN_TUNNEL + 1);
    enum terrain terrain = (enum terrain)(wanted ? wanted - 1 : drawn);
    char letters[LETTER_CODES];
    memcpy(letters, fillers, count + 1);
    bool is_plain = strchr(fillers, '.') || making->order.style.sizing == SIZES_LEAST;
    if (random_percent(random, is_plain ? 10 : 70) && making->order.style.sizing != SIZES_LEAST) {
        random_shuffle(random, letters, count, 1);
    } else if (strchr(letters, '.')) {
        *strchr(letters, '.') = letters[0];
        letters[0] = '.';
    }
    const bool is_turned = random_percent(random, 50);
    struct canvas canvas =
        canvas_new(arena, is_turned ? columns : rows, is_turned ? rows : columns, letters[0]);
    if (count > 1) {
        paint_terrain(&canvas, &(struct maker){random, arena, .size = 0}, terrain, letters[0],
                      letters[1]);
    }
    const size_t area = rows * columns;
    const size_t extras =
        random_percent(random, 60) ? smaller(count, random_size(random, 3, 4)) : count;
    for (size_t i = 2; i < extras && making->order.style.sizing != SIZES_LEAST; i++) {
        const size_t amounts[] = {0, 1, 1, 2, 3, area / 20, area / extras, area / extras};
        for (size_t left = amounts[random_below(random, COUNT_OF(amounts))]; left != 0; left--) {
            canvas.cells[random_below(random, area)] = letters[i];
        }
    }
    for (size_t i = 0, is_flipped = random_percent(random, 30); is_flipped && i < area / 2; i++) {
        char cell = canvas.cells[i];
        canvas.cells[i] = canvas.cells[area - 1 - i];
        canvas.cells[area - 1 - i] = cell;
    }
    making->walk.work += area / 4;
    return is_turned ? canvas_transposed(arena, &canvas) : canvas;
}

/* The terrain of the table whose row this is, painted when its first cell is asked for. */
static const char *table_row(struct making *making, const struct part *row, const char *letters,
                             size_t columns) {
    const struct slot *turn = &making->walk.slots[row->loop->number];
    struct manner *manner = &making->manners[row->number];
    const size_t rows = (size_t)turn->length;
    if (making->is_loose || making->order.tiny_width || rows > LONGEST_INPUT / columns) {
        return NULL;
    }
    if (turn->value == 0 && (row->letters || making->walk.slots[row->number].value == 0)) {
        arena_release(&manner->table_memory);
        const struct style *style = &making->order.style;
        bool has_terrain =
            !style->pattern && (style->terrain || random_percent(making->random, 40));
        manner->table = has_terrain
                            ? paint(making, &manner->table_memory, rows, columns, letters).grid
                            : (puri_grid){0};
    }
    bool fits = manner->table.rows == rows && manner->table.columns == columns;
    return fits ? grid_row(&manner->table, (size_t)turn->value) : NULL;
}

long long table_cell(struct making *making, const struct part *item, struct range bounds) {
    static const char VALUES[MOST_TABLE_VALUES + 1] = "zyxwvutsrqponmlkjihgfedcba";
    const struct slot *turn = &making->walk.slots[item->parent->number];
    if (width_of(bounds) >= MOST_TABLE_VALUES) {
        return -1;
    }
    const char *row =
        table_row(making, item->parent, VALUES + MOST_TABLE_VALUES - 1 - width_of(bounds),
                  (size_t)turn->length);
    return row ? lesser(row[turn->value] - 'a', (long long)width_of(bounds)) : -1;
}

/* Perhaps changes a letter, or swaps two neighbours, which keeps every count right, as in ([)]. */
static void add_flaw(struct making *making, const char *list, char *word, size_t length) {
    const uint64_t flaw = choose(making, 4);
    size_t at = (size_t)choose(making, length - 1);
    if (flaw == 0) {
        word[at] = list[choose(making, strlen(list) - 1)];
    } else if (flaw <= 2 && length > 1) {
        at = smaller(at, length - 2);
        while (at != 0 && word[at] == word[at + 1]) {
            at--;
        }
        const char first = word[at];
        word[at] = word[at + 1];
        word[at + 1] = first;
    }
}

/* In some small inputs the words share a short motif, as a text and a pattern do. */
static bool has_motif(const struct making *making, const struct part *item) {
    return !item->grid && !making->order.tiny_width && !making->is_loose &&
           making->order.style.window != WINDOW_WHOLE && making->size <= LARGEST_WITH_MOTIF &&
           making->shared.place / 8 % 3 == 0 && item->rule != WORD_BALANCED &&
           item->rule != WORD_INFIX && !is_table_row(item);
}

static size_t motif_length(const struct making *making) {
    return (size_t[]){2, 2, 3, 4, 5, 5, 6, 7}[making->shared.place >> 32 & 7];
}

/* The motif comes first. More of it follows, whole or in part, and overlaps or nests. */
static void weave(struct making *making, const char *list, char *word, size_t length) {
    const size_t period = motif_length(making);
    const uint64_t bits = making->shared.place >> 35;
    const bool nests = choose(making, 2) == 0;
    for (size_t at = 0; at < length;) {
        const size_t first = at == 0 || nests ? 0 : (size_t)choose(making, period - 1);
        const size_t most = period - first;
        const bool is_cut = at != 0 && choose(making, 3) == 0;
        const size_t count =
            smaller(is_cut ? 1 + (size_t)choose(making, most - 1) : most, length - at);
        const size_t moved = nests ? (size_t)choose(making, smaller(at, period)) : 0;
        char *place = word + at - moved;
        memmove(place + count, place, moved);
        for (size_t i = 0; i < count; i++) {
            place[i] = list[(bits >> (first + i) & 1) % strlen(list)];
        }
        at += count;
    }
}

static void spell_word(struct making *making, const struct part *item, char *word, size_t length,
                       struct arena *arena) {
    const char *list = item->letters->list;
    const struct range letters = {0, (long long)strlen(list) - 1};
    making->manners[item->number].is_drawn &= random_percent(making->random, 30);
    struct manner *manner = manner_of(making, item);
    const char *row = is_table_row(item) ? table_row(making, item, list, length) : NULL;
    if (has_motif(making, item)) {
        weave(making, list, word, length);
    } else if (item->rule == WORD_INFIX) {
        spell_infix(making, item, word, length);
    } else if (item->rule == WORD_BALANCED ||
               (manner->pattern == PATTERN_BALANCED && !making->is_loose)) {
        spell_balanced(making, item, word, length, arena);
        if (item->rule != WORD_BALANCED) {
            add_flaw(making, list, word, length);
        }
    } else {
        for (size_t i = 0; i < length; i++) {
            word[i] = *(
                row ? row + i
                    : list + draw_value(making, manner, letters, (long long)i, (long long)length));
        }
    }
    if (item->rule == WORD_UNIQUE) {
        remove_repeats(item, word, length);
    }
    if (item->initials && !item->initials->has[(size_t)word[0]]) {
        word[0] = item->initials->list[choose(making, strlen(item->initials->list) - 1)];
    }
    /* Statements seldom mean a line to start or end with a space. */
    const char solid = list[list[0] == ' ' && list[1] != '\0'];
    word[0] = (char)(word[0] == ' ' ? solid : word[0]);
    word[length - 1] = (char)(word[length - 1] == ' ' ? solid : word[length - 1]);
}

static bool is_fixed(const struct grid_rules *rules, size_t cell, size_t rows, size_t columns) {
    size_t row = cell / columns;
    size_t column = cell % columns;
    return (rules->corners && (cell == 0 || cell == rows * columns - 1)) ||
           (rules->border && (row == 0 || row == rows - 1 || column == 0 || column == columns - 1));
}

/* Marks go anywhere, but often at the far ends of the grid, or on an open cell. */
static void place_marks(struct making *making, const struct part *item, char *cells, size_t rows,
                        size_t columns, bool *is_taken) {
    const size_t area = rows * columns;
    const bool is_spread = !making->order.tiny_width && random_percent(making->random, 25);
    size_t placed = 0;
    for (const char *mark = item->letters->list; *mark != '\0'; mark++) {
        for (size_t left = item->grid->least[(size_t)*mark]; left != 0; left--, placed++) {
            size_t cell =
                is_spread && placed < 2 ? placed * (area - 1) : (size_t)choose(making, area - 1);
            size_t steps = 0;
            while (steps++ < area &&
                   (is_taken[cell] || is_fixed(item->grid, cell, rows, columns))) {
                cell = (cell + 1) % area;
            }
            if (steps <= area) {
                cells[cell] = *mark;
                is_taken[cell] = true;
            }
        }
    }
}

static char *draw_grid(struct making *making, const struct part *item, size_t rows, size_t columns,
                       struct arena *arena) {
    char fillers[LETTER_CODES] = "";
    for (const char *letter = item->letters->list; *letter != '\0'; letter++) {
        fillers[strlen(fillers)] = (char)(item->grid->is_exact[(size_t)*letter] ? '\0' : *letter);
    }
    fillers[0] = *(fillers[0] != '\0' ? fillers : item->letters->list);
    const size_t count = strlen(fillers);
    const bool is_even =
        making->order.tiny_width ||
        (making->order.style.pattern == PATTERN_RANDOM && !strchr(fillers, '.') && count > 2);
    char *cells = is_even ? must_take(arena, rows, columns)
                          : paint(making, arena, rows, columns, fillers).cells;
    const size_t used = making->order.tiny_width ? smaller(count, TINY_ALPHABET) : count;
    const size_t first = making->order.style.window == WINDOW_TOP ? count - used : 0;
    for (size_t i = 0; is_even && i < rows * columns; i++) {
        cells[i] = fillers[first + choose(making, used - 1)];
    }
    fix_cells(item->grid, cells, rows, columns);
    place_marks(making, item, cells, rows, columns, must_take(arena, rows, columns));
    return cells;
}

/* Adds or removes a counted letter, anywhere, until there is an amount that the conditions allow.
 */
static void fit_count(struct making *making, const struct part *item, const struct tally *tally,
                      char *letters, size_t length, long long before) {
    long long *total = &making->walk.totals[tally->number];
    const long long had = *total - before;
    long long change = 0;
    for (;
         *total < before || *total > before + (long long)length || !is_possible(making, item, NULL);
         *total = before + had + change) {
        change = change > 0 ? -change : 1 - change;
        if (change > (long long)length || !has_work_left(making)) {
            *total = before + had;
            return;
        }
    }
    const char *list = item->letters->list;
    const char other = list[list[0] == tally->letter && list[1] != '\0'];
    /* Each letter that could change does so with the chance that leaves the right amount. */
    long long candidates = change < 0 ? had : (long long)length - had;
    for (size_t i = 0; i < length && change != 0; i++) {
        if ((letters[i] == tally->letter) == (change < 0) &&
            random_between(making->random, 1, candidates--) <= greater(change, -change)) {
            letters[i] = (char)(change < 0 ? other : tally->letter);
            change += change < 0 ? 1 : -1;
        }
    }
}

static bool record_letters(struct making *making, const struct part *item, char *letters,
                           size_t length) {
    struct walk *walk = &making->walk;
    const struct text text = {letters, length};
    struct checkpoint checkpoint;
    walk_save(walk, &checkpoint);
    bool is_new = walk_record(walk, item, word_value(text), text);
    for (unsigned i = 0; i < walk->description->tally_count && !is_possible(making, item, NULL);
         i++) {
        const struct tally *tally = &walk->description->tallies[i];
        if (tally->letter && item->feeds >> i & 1) {
            fit_count(making, item, tally, letters, length, checkpoint.tallies[i].total);
            walk_restore(walk, &checkpoint);
            is_new = walk_record(walk, item, word_value(text), text);
        }
    }
    if (is_new && is_possible(making, item, NULL)) {
        return true;
    }
    walk_restore(walk, &checkpoint);
    return false;
}

static bool draw_length(struct making *making, const struct part *item, long long *length) {
    struct range bounds = walk_bounds(&making->walk, item);
    bounds.low = greater(bounds.low, item->rule == WORD_INFIX);
    if (item->rule == WORD_UNIQUE) {
        bounds.high = lesser(bounds.high, (long long)strlen(item->letters->list));
    }
    if (bounds.low > bounds.high) {
        return false;
    }
    *length = item->is_size ? draw_size(making, item, bounds) : bounds.low;
    if (has_motif(making, item) && making->has_word && choose(making, 3) != 0) {
        *length = clamped((long long)motif_length(making), (struct range){bounds.low, *length});
    }
    const bool leans_to_balance =
        item->rule == WORD_FREE && making->order.style.pattern == PATTERN_BALANCED;
    if (!suits_parity(item, leans_to_balance ? WORD_BALANCED : item->rule, *length)) {
        *length = clamped(*length > bounds.low ? *length - 1 : *length + 1, bounds);
    }
    return fit_value(making, item, bounds, length);
}

static bool try_letters(struct making *making, const struct part *item, struct arena *arena) {
    long long rows = item->grid ? evaluate(&making->walk, item->grid->rows) : 1;
    long long columns = item->grid ? evaluate(&making->walk, item->grid->columns) : 0;
    if ((!item->grid && !draw_length(making, item, &columns)) || rows < 0 || columns < 0 ||
        times(rows, plus(columns, 1)) > LONGEST_INPUT - (long long)making->out->length) {
        return false;
    }
    const size_t area = (size_t)(rows * columns);
    making->longest_loop = larger(making->longest_loop, area);
    making->walk.work += 20 + 2 * area;
    if (!has_work_left(making)) {
        return false;
    }
    char *letters = item->grid && area != 0
                        ? draw_grid(making, item, (size_t)rows, (size_t)columns, arena)
                        : must_take(arena, area, 1);
    if (!item->grid && area != 0) {
        spell_word(making, item, letters, area, arena);
    }

    if (!record_letters(making, item, letters, area)) {
        return false;
    }
    if (item->grid) {
        put_grid(making->out, item, letters, (size_t)rows, (size_t)columns);
    } else {
        put_word(making->out, (struct text){letters, area});
        making->has_word = true;
    }
    return true;
}

bool make_letters(struct making *making, const struct part *item) {
    const bool was_loose = making->is_loose;
    bool is_made = false;
    for (int tries = making->order.odometer ? 1 : TRIES;
         !is_made && tries != 0 && has_work_left(making); tries--) {
        struct arena arena = {0};
        is_made = try_letters(making, item, &arena);
        arena_release(&arena);
        making->is_loose = true;
    }
    making->is_loose = was_loose;
    return is_made;
}
