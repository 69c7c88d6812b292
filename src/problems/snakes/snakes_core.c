/* The text of snakes. Its instance is a struct snakes_board. */
#include "base/core.h"
#include "problems/snakes/snakes_track.h"
#include "puri/snakes.h"

/* The track so far, and where in the text each jump was given. */
struct survey {
    struct track track;
    const char *place_of[SNAKES_GOAL + 1];
};

static puri_snakes_jump read_jump(struct reader *reader, bool must_rise, struct survey *survey) {
    puri_snakes_jump jump = {.from = (unsigned)read_bounded(reader, &SNAKES_END)};
    const char *where = reader->last_word;
    jump.to = (unsigned)read_bounded(reader, &SNAKES_END);
    if (must_rise ? jump.to <= jump.from : jump.to >= jump.from) {
        reader_fail(reader, where, N_("expected %s, found one from %u to %u"),
                    must_rise ? N_("a ladder that leads up") : N_("a snake that leads down"),
                    jump.from, jump.to);
    }
    if (reader_is_strict(reader) && survey->track.is_far_end[jump.to]) {
        reader_fail(reader, reader->last_word,
                    N_("expected one ladder or snake to square %u, found a second"), jump.to);
    }
    if (reader_ok(reader) && track_add(&survey->track, jump, &reader->error) != PURI_OK) {
        reader_place_error(reader, where);
    }
    survey->place_of[jump.from] = where;
    read_line_end(reader);
    return jump;
}

static void read_input(struct reader *reader, void *instance) {
    const size_t ladders = (size_t)read_bounded(reader, &SNAKES_LADDERS);
    const size_t count = ladders + (size_t)read_bounded(reader, &SNAKES_SNAKES);
    read_line_end(reader);
    struct survey survey = {0};
    puri_snakes_jump *jumps = reader_array(reader, count, sizeof *jumps, 2);
    for (size_t i = 0; i < count && reader_ok(reader); i++) {
        jumps[i] = read_jump(reader, i < ladders, &survey);
    }
    const unsigned barrier = reader_ok(reader) ? track_barrier(&survey.track) : 0;
    if (barrier != 0) {
        track_refuse_barrier(barrier, &reader->error);
        reader_place_error(reader, survey.place_of[barrier]);
    }
    *(struct snakes_board *)instance = (struct snakes_board){count, jumps};
}

static puri_status write_answer(const void *instance, struct writer *out, puri_error *error) {
    const struct snakes_board *board = instance;
    size_t turns = 0;
    puri_status status = puri_snakes_solve(board->jumps, board->count, &turns, error);
    return write_if_solved(out, status, (long long)turns);
}

const struct core snakes_core = {
    .slug = "snakes",
    .number = "16928",
    .instance_size = sizeof(struct snakes_board),
    .read = read_input,
    .solve = write_answer,
};
