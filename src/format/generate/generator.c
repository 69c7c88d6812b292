#include "format/generate/generator.h"

enum { WORK_AT_START = 200000, WORK_PER_BYTE = 100 };

uint64_t choose(struct generator *generator, uint64_t last) {
    struct odometer *odometer = generator->options.odometer;
    if (!odometer || last == 0) {
        uint64_t drawn = last != 0 ? random_next(generator->random) : 0;
        if (last < UINT32_MAX) {
            return (drawn >> 32) * (last + 1) >> 32;
        }
        return last == UINT64_MAX ? drawn : drawn % (last + 1);
    }
    size_t at = odometer->count++;
    if (at >= MOST_CHOICES) {
        return 0;
    }
    uint64_t taken = at < odometer->fixed ? odometer->choices[at].taken : 0;
    odometer->choices[at].last = last;
    return odometer->choices[at].taken = taken < last ? taken : last;
}

bool has_work_left(const struct generator *generator) {
    size_t allowed = generator->options.tiny_width ? WORK_AT_START / 50 : WORK_AT_START;
    return generator->walk.work <
               allowed + WORK_PER_BYTE * (generator->out->length + generator->longest_loop) &&
           generator->walk.work < generator->options.most_work &&
           generator->out->length <= LONGEST_INPUT;
}
