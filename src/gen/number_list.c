#include "gen/number_list.h"

#include "memory/must.h"

/* Finding each number's first copy is quadratic, and pays only once a list is short. */
enum { LONGEST_SEARCHED = 64 };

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

bool shrink_list_length(struct shrink *shrink, const int32_t **numbers, size_t *count) {
    struct span span;
    if (!shrink_span(shrink, *count, &span)) {
        return false;
    }
    *numbers = shrink_without(shrink, *numbers, count, sizeof **numbers, span);
    return true;
}

static bool is_first_of_several(const int32_t *numbers, size_t count, size_t index) {
    bool has_copy = false;
    for (size_t i = 0; i < count; i++) {
        if (i < index && numbers[i] == numbers[index]) {
            return false;
        }
        has_copy |= i > index && numbers[i] == numbers[index];
    }
    return has_copy;
}

bool shrink_list_equals(struct shrink *shrink, const int32_t **numbers, size_t count,
                        int32_t simplest) {
    for (size_t i = 0; i < count && count <= LONGEST_SEARCHED; i++) {
        const int32_t old = (*numbers)[i];
        long long simpler = old;
        if (is_first_of_several(*numbers, count, i) && shrink_number(shrink, &simpler, simplest)) {
            int32_t *copy = must_copy(shrink->arena, *numbers, count, sizeof *copy);
            for (size_t j = i; j < count; j++) {
                copy[j] = copy[j] == old ? (int32_t)simpler : copy[j];
            }
            *numbers = copy;
            return true;
        }
    }
    return false;
}

bool shrink_list_number(struct shrink *shrink, const int32_t **numbers, size_t count,
                        int32_t simplest) {
    for (size_t i = 0; i < count; i++) {
        long long simpler = (*numbers)[i];
        if (shrink_number(shrink, &simpler, simplest)) {
            int32_t *copy = must_copy(shrink->arena, *numbers, count, sizeof *copy);
            copy[i] = (int32_t)simpler;
            *numbers = copy;
            return true;
        }
    }
    return false;
}
