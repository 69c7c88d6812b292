#include "problems/forklift/forklift_plain.h"

#include "grid/grid_text.h"
#include "problems/forklift/forklift_rules.h"

bool forklift_parse_request(struct text word, puri_forklift_request *request) {
    bool is_crane = word.length == 2 && word.bytes[0] == word.bytes[1];
    if ((word.length != 1 && !is_crane) || !forklift_is_type(word.bytes[0])) {
        return false;
    }
    *request = (puri_forklift_request){word.bytes[0], is_crane};
    return true;
}

static void read_input(struct reader *reader, void *instance) {
    puri_forklift *forklift = instance;
    size_t rows = (size_t)read_bounded(reader, &FORKLIFT_ROWS);
    size_t columns = (size_t)read_bounded(reader, &FORKLIFT_COLUMNS);
    read_line_end(reader);
    forklift->storage = read_grid(reader, rows, columns, &FORKLIFT_GRID);
    size_t count = (size_t)read_bounded(reader, &FORKLIFT_REQUESTS);
    read_line_end(reader);
    puri_forklift_request *requests = reader_array(reader, count, sizeof *requests, 1);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        if (!forklift_parse_request(read_word(reader, FORKLIFT_REQUEST), &requests[i])) {
            reader_fail_expecting(reader, reader->last_word, FORKLIFT_REQUEST);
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
