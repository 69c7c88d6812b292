#include "problems/forklift/forklift_plain.h"

#include "grid/grid_text.h"
#include "problems/forklift/forklift_rules.h"

bool forklift_parse_request(struct text word, bool is_small, puri_forklift_request *request) {
    bool is_crane = word.length == 2 && word.bytes[0] == word.bytes[1];
    if ((word.length != 1 && !is_crane) || !forklift_is_in_case(word.bytes[0], is_small)) {
        return false;
    }
    *request = (puri_forklift_request){as_capital(word.bytes[0]), is_crane};
    return true;
}

const char *forklift_expectation(const struct reader *reader, char found, bool is_small,
                                 const char *what) {
    return !reader_is_strict(reader) && forklift_is_in_case(found, !is_small)
               ? N_("capitals only or small letters only (a and A could be different types)")
               : what;
}

/* Holds the grid read last to the case of its first letter, and returns whether that is small. */
static bool require_one_case(struct reader *reader, const puri_grid *storage) {
    const bool is_copy = reader_ok(reader) && storage->cells != reader->last_block;
    const bool is_small = is_copy && is_small_letter(*reader->last_block);
    for (const char *at = reader->last_block; is_copy && at < reader->at; at++) {
        if (forklift_is_in_case(*at, !is_small)) {
            reader_fail_at_letter(reader, at, forklift_expectation(reader, *at, is_small, ""));
            break;
        }
    }
    return is_small;
}

static void read_input(struct reader *reader, void *instance) {
    puri_forklift *forklift = instance;
    size_t rows = (size_t)read_bounded(reader, &FORKLIFT_ROWS);
    size_t columns = (size_t)read_bounded(reader, &FORKLIFT_COLUMNS);
    read_line_end(reader);
    forklift->storage = read_grid(reader, rows, columns, &FORKLIFT_GRID);
    const bool is_small = require_one_case(reader, &forklift->storage);
    size_t count = (size_t)read_bounded(reader, &FORKLIFT_REQUESTS);
    read_line_end(reader);
    puri_forklift_request *requests = reader_array(reader, count, sizeof *requests, 1);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        const struct text word = read_word(reader, FORKLIFT_REQUEST);
        if (!forklift_parse_request(word, is_small, &requests[i])) {
            reader_fail_expecting(
                reader, reader->last_word,
                forklift_expectation(reader, word.bytes[0], is_small, FORKLIFT_REQUEST));
        }
        read_line_end(reader);
    }
    forklift->request_count = count;
    forklift->requests = requests;
}

puri_status forklift_write_answer(const void *instance, struct writer *out, puri_error *error) {
    size_t containers_left = 0;
    puri_status status = puri_forklift_solve(instance, &containers_left, error);
    if (status == PURI_OK) {
        write_integer(out, (long long)containers_left, '\n');
    }
    return status;
}

const struct core forklift_plain = {
    .slug = "forklift",
    .number = "388353",
    .instance_size = sizeof(puri_forklift),
    .read = read_input,
    .solve = forklift_write_answer,
};
