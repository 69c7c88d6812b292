#include "problems/forklift/forklift_arrays.h"

/* Moves past `word` if it comes next. */
static bool take(struct reader *reader, const char *word) {
    struct reader ahead = *reader;
    const size_t length = strlen(word);
    if (reader_is_exhausted(&ahead) || (size_t)(ahead.end - ahead.at) < length ||
        memcmp(ahead.at, word, length) != 0) {
        return false;
    }
    reader->at = ahead.at + length;
    return true;
}

bool forklift_opens_arrays(struct reader ahead) {
    return take(&ahead, "[") || take(&ahead, FORKLIFT_STORAGE_KEY) ||
           take(&ahead, FORKLIFT_REQUESTS_KEY) || take(&ahead, "solution");
}

static void pass_table_heading(struct reader *reader) {
    struct reader ahead = *reader;
    if (take(&ahead, FORKLIFT_STORAGE_KEY) && take(&ahead, FORKLIFT_REQUESTS_KEY)) {
        take(&ahead, "result");
        reader->at = ahead.at;
    }
}

/* A row of the table ends with the answer, on the same line. */
static void pass_result(struct reader *reader) {
    struct reader ahead = *reader;
    if (reader_is_at_line_end(&ahead)) {
        return;
    }
    read_integer(&ahead, "", 0, INT32_MAX);
    if (reader_ok(&ahead) && reader_is_at_line_end(&ahead)) {
        reader->at = ahead.at;
    }
}

/* An array without a name is the first argument that has not come yet. */
static void read_argument(struct reader *reader, json_t *arguments) {
    const bool has_storage = json_object_get(arguments, FORKLIFT_STORAGE_KEY) != NULL;
    const char *key = has_storage ? FORKLIFT_REQUESTS_KEY : FORKLIFT_STORAGE_KEY;
    if (json_object_size(arguments) == 0 && take(reader, FORKLIFT_REQUESTS_KEY)) {
        key = FORKLIFT_REQUESTS_KEY;
    } else {
        take(reader, key);
    }
    if (!take(reader, "=")) {
        take(reader, ":");
    }
    const bool has_more = !reader_is_exhausted(reader);
    if (!has_more || *reader->at != '[') {
        reader_fail_expecting(reader, has_more ? reader->at : reader->end,
                              key == FORKLIFT_STORAGE_KEY ? N_("the array storage")
                                                          : N_("the array requests"));
        return;
    }
    json_t *array = forklift_read_json(reader);
    if (array && json_object_set_new(arguments, key, array) != 0) {
        fail_no_memory(&reader->error);
    }
}

json_t *forklift_read_arrays(struct reader *reader) {
    json_t *arguments = json_object();
    if (!arguments) {
        fail_no_memory(&reader->error);
    }
    pass_table_heading(reader);
    const bool is_call = take(reader, "solution") && take(reader, "(");
    for (size_t i = 0; i < 2 && reader_ok(reader); i++) {
        read_argument(reader, arguments);
        if (i == 0 && !take(reader, ",")) {
            take(reader, ";");
        }
    }
    if (is_call) {
        take(reader, ")");
    }
    take(reader, ";");
    pass_result(reader);
    return arguments;
}
