/* The text of emoticons. Its instance is a size_t. */
#include "base/core.h"
#include "problems/emoticons/emoticons_rules.h"
#include "puri/emoticons.h"

static void read_input(struct reader *reader, void *instance) {
    *(size_t *)instance = (size_t)read_bounded(reader, &EMOTICONS_TARGET);
    read_line_end(reader);
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t seconds = 0;
    puri_status status = puri_emoticons_solve(*(const size_t *)instance, &seconds, error);
    return write_if_solved(out, status, (long long)seconds);
}

const struct core emoticons_core = {
    .slug = "emoticons",
    .number = "14226",
    .instance_size = sizeof(size_t),
    .read = read_input,
    .solve = write_answer,
};
