/* Grids, and tables of a few values, which are grids by another spelling. */
#include "base/sizes.h"
#include "format/check/grid_check.h"
#include "format/generate/generator.h"
#include "gen/terrain.h"
#include "memory/must.h"

enum { TINY_ALPHABET = 3, MOST_TABLE_VALUES = 26 };

/* Which letter is a wall is not said, so any may be; but people mostly write the open one first,
 * and mean a wall by #. Those that are neither are absent, rare or common, by turns. */
static struct canvas paint(struct generator *generator, struct arena *arena, size_t rows,
                           size_t columns, const char *fillers) {
    struct random *random = generator->random;
    const size_t count = strlen(fillers);
    const int wanted = generator->options.strategy.terrain;
    int drawn =
        random_percent(random, 50) ? TERRAIN_RANDOM : (int)random_below(random, TERRAIN_TUNNEL + 1);
    enum terrain terrain = (enum terrain)(wanted ? wanted - 1 : drawn);
    char letters[LETTER_CODES];
    memcpy(letters, fillers, count + 1);
    const bool is_least = generator->options.strategy.sizing == SIZES_LEAST;
    const bool may_vary = !generator->options.is_as_written && !is_least;
    if (may_vary && random_percent(random, strchr(fillers, '.') ? 10 : 70)) {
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
    for (size_t i = 2; i < extras && !is_least; i++) {
        const size_t amounts[] = {0, 1, 1, 2, 3, area / 20, area / extras, area / extras};
        for (size_t left = amounts[random_below(random, COUNT_OF(amounts))]; left != 0; left--) {
            canvas.cells[random_below(random, area)] = letters[i];
        }
    }
    for (size_t i = 0, is_flipped = may_vary && random_percent(random, 30);
         is_flipped && i < area / 2; i++) {
        char cell = canvas.cells[i];
        canvas.cells[i] = canvas.cells[area - 1 - i];
        canvas.cells[area - 1 - i] = cell;
    }
    generator->walk.work += area / 4;
    return is_turned ? canvas_transposed(arena, &canvas) : canvas;
}

const char *table_row(struct generator *generator, const struct part *row, const char *letters,
                      size_t columns) {
    const struct slot *loop_state = &generator->walk.slots[row->loop->number];
    struct distribution *distribution = &generator->distributions[row->number];
    const size_t rows = (size_t)loop_state->length;
    if (generator->is_relaxed || generator->options.tiny_width || rows > LONGEST_INPUT / columns) {
        return NULL;
    }
    if (loop_state->value == 0 && (row->letters || generator->walk.slots[row->number].value == 0)) {
        arena_release(&distribution->table_memory);
        const struct strategy *strategy = &generator->options.strategy;
        bool has_terrain =
            !strategy->pattern && (strategy->terrain || random_percent(generator->random, 40));
        distribution->table =
            has_terrain ? paint(generator, &distribution->table_memory, rows, columns, letters).grid
                        : (puri_grid){0};
    }
    bool fits = distribution->table.rows == rows && distribution->table.columns == columns;
    return fits ? grid_row(&distribution->table, (size_t)loop_state->value) : NULL;
}

long long table_cell(struct generator *generator, const struct part *item, struct range bounds) {
    static const char VALUES[MOST_TABLE_VALUES + 1] = "zyxwvutsrqponmlkjihgfedcba";
    const struct slot *loop_state = &generator->walk.slots[item->parent->number];
    if (width_of(bounds) >= MOST_TABLE_VALUES) {
        return -1;
    }
    const char *row =
        table_row(generator, item->parent, VALUES + MOST_TABLE_VALUES - 1 - width_of(bounds),
                  (size_t)loop_state->length);
    return row ? lesser(row[loop_state->value] - 'a', (long long)width_of(bounds)) : -1;
}

/* Marks go anywhere, but often at the far ends of the grid, or on an open cell. */
static void place_marks(struct generator *generator, const struct part *item, char *cells,
                        size_t rows, size_t columns, struct arena *arena) {
    const size_t area = rows * columns;
    char *taken = must_take(arena, area, 1);
    fix_cells(item->grid, taken, rows, columns);
    const bool is_spread = !generator->options.tiny_width && random_percent(generator->random, 25);
    size_t placed = 0;
    for (const char *mark = item->letters->list; *mark != '\0'; mark++) {
        size_t left = item->grid->least[(size_t)*mark];
        for (size_t cell = 0; left != 0 && cell < area; cell++) {
            left -= taken[cell] == *mark;
        }
        for (; left != 0; left--, placed++) {
            size_t cell =
                is_spread && placed < 2 ? placed * (area - 1) : (size_t)choose(generator, area - 1);
            size_t steps = 0;
            while (steps++ < area && taken[cell]) {
                cell = (cell + 1) % area;
            }
            if (steps <= area) {
                cells[cell] = taken[cell] = *mark;
            }
        }
    }
}

char *draw_grid(struct generator *generator, const struct part *item, size_t rows, size_t columns,
                struct arena *arena) {
    char fillers[LETTER_CODES] = "";
    for (const char *letter = item->letters->list; *letter != '\0'; letter++) {
        fillers[strlen(fillers)] = (char)(item->grid->is_exact[(size_t)*letter] ? '\0' : *letter);
    }
    fillers[0] = *(fillers[0] != '\0' ? fillers : item->letters->list);
    const size_t count = strlen(fillers);
    const bool is_even = generator->options.tiny_width ||
                         (generator->is_relaxed && choose(generator, 1)) ||
                         (generator->options.strategy.pattern == PATTERN_RANDOM &&
                          !strchr(fillers, '.') && count > 2);
    char *cells = is_even ? must_take(arena, rows, columns)
                          : paint(generator, arena, rows, columns, fillers).cells;
    const size_t used = generator->options.tiny_width ? smaller(count, TINY_ALPHABET) : count;
    const size_t first = generator->options.strategy.window == WINDOW_TOP ? count - used : 0;
    for (size_t i = 0; is_even && i < rows * columns; i++) {
        cells[i] = fillers[first + choose(generator, used - 1)];
    }
    fix_cells(item->grid, cells, rows, columns);
    place_marks(generator, item, cells, rows, columns, arena);
    return cells;
}
