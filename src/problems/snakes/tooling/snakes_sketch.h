/* A board in the making. It is a plain value, so a copy is all that undoing takes. Its ends are
 * always distinct and its goal in reach. */
#ifndef PURI_SNAKES_SKETCH_H
#define PURI_SNAKES_SKETCH_H

#include "gen/shape.h"
#include "problems/snakes/snakes_track.h"

enum kind { SNAKE, LADDER, KIND_COUNT };

struct sketch {
    struct random *random;
    size_t room[KIND_COUNT]; /* how many more of each kind it may take */
    size_t count;
    puri_snakes_jump jumps[KIND_COUNT * SNAKES_MOST_OF_A_KIND];
    struct track track;
};

/* An empty board with room for the maker's size of each kind. */
struct sketch sketch_open(const struct maker *maker);

/* False, with nothing changed, if the jump has no room or would make the board illegal. */
bool sketch_add(struct sketch *sketch, long long from, long long to);

/* Tries a jump from `from`, at most `longest` squares long. */
bool sketch_add_from(struct sketch *sketch, long long from, enum kind kind, long long longest);

/* Tries a jump anywhere. */
bool sketch_add_any(struct sketch *sketch, enum kind kind, long long longest);

/* A copy without one jump. That may put the goal out of reach, and then there is none. */
bool sketch_without(const struct sketch *sketch, size_t index, struct sketch *rest);

size_t sketch_turns(const struct sketch *sketch);

/* Adds jumps that leave the answer as it is, until each kind has one and `attempts` are spent. */
void sketch_decorate(struct sketch *sketch, size_t attempts);

/* Decorates if a kind is still missing, and hands the jumps over in a random order. */
void sketch_finish(struct sketch *sketch, const struct maker *maker, struct snakes_board *board);

#endif
