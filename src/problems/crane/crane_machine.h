/* The crane and its boxes, carrying out any list of commands by the rules. */
#ifndef PURI_CRANE_MACHINE_H
#define PURI_CRANE_MACHINE_H

#include "base/reader.h"
#include "puri/crane.h"

/* What a box or the crane holds. */
struct crane_balls {
    size_t white;
    size_t black;
};

struct crane_machine {
    size_t box_count;
    struct crane_balls *boxes;
    struct crane_balls load;
    size_t position;
    size_t commands_done;
};

/* False if memory has run out. */
bool crane_machine_open(struct crane_machine *machine, const puri_crane_row *row,
                        struct arena *arena);

/* The command must be legal. */
void crane_machine_apply(struct crane_machine *machine, puri_crane_command command);

/* Reads the next command of a list and carries it out. False at the list's end, and at a command
 * that is misspelt or illegal, which is not carried out: `output->error` then says why. */
bool crane_machine_step(struct crane_machine *machine, struct reader *output,
                        puri_crane_command *command);

/* If not, `objection`, which may be NULL, says why. */
bool crane_machine_is_sorted(const struct crane_machine *machine, puri_error *objection);

/* After the last step: objects unless the row is sorted, in as few commands as possible. */
void crane_machine_judge(const struct crane_machine *machine, const puri_crane_row *row,
                         struct reader *output);

#endif
