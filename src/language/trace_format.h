/* How a runtime or a sanitizer lays out its report of a crash. */
#ifndef PURI_TRACE_FORMAT_H
#define PURI_TRACE_FORMAT_H

#include <stdbool.h>

/* What shows that a report is the runtime's own, and not something that the program printed. */
enum proof {
    BY_PLACE, /* it names a line of the learner's file */
    BY_SIGNAL,
    BY_SANITIZER,
    BY_OPENING /* the runtime may have no lines to name */
};

/* Each pattern is tried on each line. Unless noted, its last group holds what it is named for. */
struct trace_format {
    enum proof proof;
    const char *opening; /* without one, the outermost frame opens a report, and a name ends it */
    const char *chained; /* opens a report within a report */
    const char *name;    /* in the first group */
    const char *message;
    const char *function;  /* of the next place */
    const char *place;     /* takes in a file's name and a line's number */
    const char *thread;    /* shows that a thread died, which the program may outlive */
    bool is_message_below; /* and never on the line that opens */
    bool is_folded;        /* frames have no places, and repeated ones are written once */
};

#endif
