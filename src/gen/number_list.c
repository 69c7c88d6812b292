#include "gen/number_list.h"

#include "memory/must.h"

int32_t *list_enumerate(struct arena *arena, uint64_t *index, size_t count, int32_t least,
                        int32_t greatest) {
    const uint64_t choices = (uint64_t)(greatest - least) + 1;
    uint64_t lists = 1;
    for (size_t i = 0; i < count; i++) {
        lists *= choices;
    }
    if (*index >= lists) {
        *index -= lists;
        return NULL;
    }
    int32_t *numbers = must_take(arena, count, sizeof *numbers);
    for (uint64_t rest = *index; count != 0; rest /= choices) {
        numbers[--count] = least + (int32_t)(rest % choices);
    }
    return numbers;
}
