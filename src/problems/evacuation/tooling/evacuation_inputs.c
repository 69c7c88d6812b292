/* The enumeration and the shrinking of evacuation_inputs.h. */
#include "problems/evacuation/tooling/evacuation_inputs.h"

#include "gen/canvas.h"

/* Small maps, with the person in one place. A ? stands for an open cell, a wall or a fire, and a !
 * for the last two. Below 3 by 3 the person is always on the border. */
static const struct pattern {
    size_t columns;
    const char *cells;
} PATTERNS[] = {
    {1, "P"},    {2, "P?"},        {2, "?P"},           {1, "P?"},           {1, "?P"},
    {3, "?P?"},  {1, "?P?"},       {2, "P???"},         {2, "?P??"},         {2, "??P?"},
    {2, "???P"}, {3, "!?!?P?!?!"}, {4, "#??#?P??#?.#"}, {3, "#?#??.?P?#?#"},
};

static size_t count_choices(char letter) {
    if (letter == '?') {
        return 3;
    }
    return letter == '!' ? 2 : 1;
}

/* Spells the pattern with its choices taken from the digits of `number`. */
static void spell(const char *pattern, uint64_t number, const struct evacuation_format *format,
                  char *cells) {
    const char symbols[] = {EVACUATION_WALL, format->fire, EVACUATION_OPEN};
    for (size_t i = 0; pattern[i] != '\0'; i++) {
        size_t choices = count_choices(pattern[i]);
        if (choices > 1) {
            cells[i] = symbols[number % choices];
        } else {
            cells[i] = pattern[i] == 'P' ? format->person : pattern[i];
        }
        number /= choices;
    }
}

bool enumerate_burning_map(uint64_t index, const struct evacuation_format *format,
                           struct arena *arena, puri_grid *map) {
    for (const struct pattern *each = PATTERNS; each < PATTERNS + COUNT_OF(PATTERNS); each++) {
        uint64_t count = 1;
        for (const char *letter = each->cells; *letter != '\0'; letter++) {
            count *= count_choices(*letter);
        }
        if (index < count) {
            struct canvas canvas =
                canvas_new(arena, strlen(each->cells) / each->columns, each->columns, '\0');
            spell(each->cells, index, format, canvas.cells);
            *map = canvas.grid;
            return true;
        }
        index -= count;
    }
    return false;
}
